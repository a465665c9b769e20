import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { client } from '../server/client.js';
import { useWorkspace } from '../session/workspace.js';
import { t } from '../words/t.js';
import { titleOf, USERS } from './model.js';

/** The title of a record of which only the id is at hand. One that cannot be read is told by the end of its id. */
export function RecordTitle({ object, id }: { object: string; id: string }): ReactNode {
  const model = useWorkspace().model(object);
  const { data, isPending } = useQuery({
    queryKey: ['title', object, id],
    async queryFn() {
      if (!model) return null;
      const fields = [model.titleField?.name ?? 'id'];
      const [record] = (await client.records(object).list({ where: { id }, fields, count: false }))
        .records;
      return record ? titleOf(model, record) : null;
    },
    staleTime: 60_000,
  });
  if (isPending) return '…';
  return (
    data ??
    (model === USERS
      ? t('Someone who is not a member')
      : `${model?.label ?? t('Record')} ${id.slice(-6)}`)
  );
}
