import { ObjectsmithError } from '@objectsmith/core';
import type { Handled, RouteRequest } from '@objectsmith/feature';
import { LoggedTable } from '../log/logged-table.js';
import { loggedIn } from '../log/recorder.js';
import { isAdminOf, read, type Parts } from '../parts.js';
import { demandChange } from '../reads/list-changes.js';
import { goBack, refuseConflicts } from './go-back.js';
import { Reversal } from './reversal.js';

/** Takes back one change, as a merge with what has been written since. */
export function undoChange(
  parts: Parts,
  request: RouteRequest<'undoChange'>,
): Promise<Handled<'undoChange'>> {
  const { id } = request.params;
  return goBack(parts, request, {
    cause: { kind: 'undo', subject: id },
    // Hooks may have written what a member must not, such as an audit trail: see `settleLeftovers`.
    coversHooks: (access) => isAdminOf(access, access.active?.organizationId ?? ''),
    size: async () =>
      (await read(parts, request.caller, (reading) => demandChange(reading, id))).reduce(
        (sum, { size }) => sum + size,
        0,
      ),
    async run(comeback) {
      const { snapshot, access } = comeback.writing;
      const changes = await demandChange(comeback.writing, id);
      for (const { counts, organizationId } of changes) {
        for (const [tableId, , isAside] of counts) {
          const removed = LoggedTable.live(snapshot, tableId)
            ? undefined
            : snapshot.storage.tables.get(tableId);
          if (!removed || (isAside && !isAdminOf(access, organizationId))) continue;
          const subject = { object: removed.object, id: '', isKnown: false };
          comeback.conflicts.add(
            subject,
            [],
            () => 'stays as it is, since its object has been removed',
          );
        }
      }
      const homes = changes.map(({ organizationId }) => organizationId);
      await new Reversal(comeback, {
        changes: () => [changes],
        among: () =>
          Promise.resolve(
            ({ changeId, organizationId }) => changeId === id && homes.includes(organizationId),
          ),
      }).run();
    },
    conclude(plan, { store }, isForced) {
      refuseConflicts(plan, isForced);
      if (loggedIn(store).size > 0) return {};
      throw new ObjectsmithError('NOTHING_TO_UNDO', 'Nothing of this change is left to undo.');
    },
  });
}
