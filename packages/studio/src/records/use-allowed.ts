import { useQuery } from '@tanstack/react-query';
import { idOf, type Model } from '../fields/model.js';
import { client } from '../server/client.js';
import { useWorkspace } from '../session/workspace.js';

/** Of some records, the ids of those that the user may edit, or delete. Sharing and row rules decide that for each. */
export function useAllowed(
  { name }: Model,
  may: 'edit' | 'delete',
  ids: readonly string[],
): string[] {
  const workspace = useWorkspace();
  const isSettled =
    workspace.may('modifyAllRecords', name) && workspace.isAdmin && !workspace.spansOrganizations;
  const isPossible =
    workspace.spansOrganizations ||
    workspace.may(may === 'edit' ? 'allowEdit' : 'allowDelete', name);
  const { data = [], isError } = useQuery({
    queryKey: ['allowed', name, may, ids],
    async queryFn() {
      const allowed: string[] = [];
      const query = { where: { id: { $in: [...ids] } }, may, fields: ['id'] };
      for await (const record of client.records(name).all(query)) allowed.push(idOf(record));
      return allowed;
    },
    enabled: isPossible && !isSettled && ids.length > 0,
    placeholderData: (previous) => previous,
    meta: { live: true },
  });
  // Where the question fails, the write itself gets the answer.
  return isPossible ? ids.filter((id) => isSettled || isError || data.includes(id)) : [];
}
