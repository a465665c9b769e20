import { ObjectsmithError } from '@objectsmith/core';
import type { Handled, RouteRequest } from '@objectsmith/feature';
import { reachesTable } from '@objectsmith/spec';
import { read, type Parts } from '../parts.js';
import { demandChange } from '../reads/list-changes.js';
import { goBack } from './go-back.js';
import { Reversal } from './reversal.js';
import { noteRemovedObjects, undoing } from './undoing.js';

/** Takes back one change, as a merge with what has been written since. */
export function undoChange(
  parts: Parts,
  request: RouteRequest<'undoChange'>,
): Promise<Handled<'undoChange'>> {
  const { id } = request.params;
  return goBack(parts, request, {
    ...undoing(id, 'Nothing of this change is left to undo.'),
    undoneAt: async (reading) => (await demandChange(reading, id))[0]?.at,
    size: async () =>
      (await read(parts, request.caller, (reading) => demandChange(reading, id))).reduce(
        (sum, { size }) => sum + size,
        0,
      ),
    async run(comeback) {
      const changes = await demandChange(comeback.writing, id);
      const counts = changes.flatMap((change) => change.counts);
      if (
        counts.some(([table, , isAside]) => !isAside && !reachesTable(request.caller.key, table))
      ) {
        throw new ObjectsmithError(
          'PERMISSION_DENIED',
          'This change also wrote objects that this API key is not for.',
        );
      }
      noteRemovedObjects(comeback, changes);
      const homes = changes.map(({ organizationId }) => organizationId);
      await new Reversal(comeback, {
        changes: () => [changes],
        among: () =>
          Promise.resolve(
            ({ changeId, organizationId }) => changeId === id && homes.includes(organizationId),
          ),
      }).run();
    },
  });
}
