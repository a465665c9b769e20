import { ObjectsmithError } from '@objectsmith/core';
import { LoggedTable } from '../log/logged-table.js';
import { loggedIn } from '../log/recorder.js';
import { isAdminOf } from '../parts.js';
import type { ChangeRow } from '../tables.js';
import type { Comeback } from './comeback.js';
import { refuseConflicts, type Way } from './go-back.js';

/** What every undo has in common, however many changes it takes back. `ifNothing` is its refusal when none is left. */
export function undoing(subject: string, ifNothing: string): Omit<Way<object>, 'size' | 'run'> {
  return {
    cause: { kind: 'undo', subject },
    // Hooks may have written what a member or a key must not, such as an audit trail: see `settleLeftovers`.
    coversHooks: (access) =>
      isAdminOf(access, access.active?.organizationId ?? '') && !access.key?.objects,
    conclude(plan, { store }, isForced) {
      refuseConflicts(plan, isForced);
      if (loggedIn(store).size > 0) return {};
      throw new ObjectsmithError('NOTHING_TO_UNDO', ifNothing);
    },
  };
}

/** What some changes wrote to objects that have been removed since cannot be taken back. */
export function noteRemovedObjects(
  { writing: { snapshot, access }, conflicts }: Comeback,
  changes: readonly ChangeRow[],
): void {
  for (const { counts, organizationId } of changes) {
    for (const [tableId, , isAside] of counts) {
      const removed = LoggedTable.live(snapshot, tableId)
        ? undefined
        : snapshot.storage.tables.get(tableId);
      if (!removed || (isAside && !isAdminOf(access, organizationId))) continue;
      const subject = { object: removed.object, id: '', isKnown: false };
      conflicts.add(subject, [], () => 'stays as it is, since its object has been removed');
    }
  }
}
