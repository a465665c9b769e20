import { isWalled, ObjectsmithError } from '@objectsmith/core';
import type { Handled, RouteRequest } from '@objectsmith/feature';
import { LoggedTable } from '../log/logged-table.js';
import { isAdminOf, pastMomentOf, type Parts, type Reading } from '../parts.js';
import { goBack } from './go-back.js';
import type { Outcome } from './outcome.js';
import { Reversal } from './reversal.js';
import { Stretch } from './stretch.js';

/** Takes back every change that an organization has made after a moment. */
export function rewindChanges(
  parts: Parts,
  request: RouteRequest<'rewindChanges'>,
): Promise<Handled<'rewindChanges'>> {
  const { environment } = parts;
  const { caller } = request;
  const organizationId = environment.accessOf(caller).active?.organizationId ?? '';
  if (!isAdminOf(environment.accessOf(caller), organizationId)) {
    throw new ObjectsmithError(
      'PERMISSION_DENIED',
      'Only an admin of the organization may rewind it.',
    );
  }
  const { objects } = request.body;
  const to = pastMomentOf(request.body.to, 'to');
  const later = new Stretch(({ since }) => {
    if (to >= since) return { organizationId, from: new Date(Date.parse(to) + 1).toISOString() };
    throw new ObjectsmithError(
      'NOT_IN_HISTORY',
      `The history begins at ${since}, and does not cover ${to}.`,
      { since },
    );
  });

  /** Behind a wall, the records that all organizations share are not one's to move. */
  function tableIdsIn({ snapshot, records }: Reading): Set<string> {
    const isOwn = (name: string): boolean =>
      !isWalled(environment.tenancy.posture) || snapshot.registry.object(name)?.tenanted !== false;
    const shared = objects?.find((name) => !isOwn(records.describe(name).name));
    if (shared !== undefined) {
      throw new ObjectsmithError(
        'INVALID_REQUEST',
        `All organizations share "${shared}", so it is not rewound.`,
      );
    }
    const names =
      objects ??
      snapshot.registry
        .objects()
        .map(({ name }) => name)
        .filter(isOwn);
    return new Set(names.map((name) => LoggedTable.named(snapshot, name).entry.id));
  }

  return goBack(parts, request, {
    cause: { kind: 'rewind', subject: to },
    coversHooks: () => true,
    size: () => later.measure(parts, caller),
    run: async (comeback) =>
      new Reversal(comeback, {
        ...(await later.in(comeback.writing)),
        tableIds: tableIdsIn(comeback.writing),
        check: refuseConflict,
      }).run(),
    conclude(plan, _writing, isForced) {
      if (isForced || plan.objects.length === 0) return {};
      throw new ObjectsmithError(
        'DESTRUCTIVE_CHANGE',
        `This takes back all that has been written since ${to}. Look at the plan, and send "force".`,
        { plan },
      );
    },
  });
}

/** A rewind gives that moment's records, or nothing. It meets an edit only if that has come while it runs. */
function refuseConflict(
  { name: object }: LoggedTable,
  id: string,
  { conflicts: [conflict] }: Outcome,
): void {
  if (!conflict) return;
  const { reason, fields } = conflict;
  const clause =
    reason === 'unfit'
      ? `then had a value in "${fields.join('" and "')}" that today's type cannot hold. Undo the conversion, or leave the object out`
      : 'was written while the rewind ran. Send it again';
  throw new ObjectsmithError('CHANGE_CONFLICT', `The record ${id} of "${object}" ${clause}.`, {
    object,
    id,
    fields,
  });
}
