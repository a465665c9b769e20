import { isWalled, ObjectsmithError } from '@objectsmith/core';
import { and, column, compare } from '@objectsmith/driver-sql';
import type { Handled, RouteRequest } from '@objectsmith/feature';
import { changesOf, changesSince, unindexed } from '../log/find-changes.js';
import { LoggedTable } from '../log/logged-table.js';
import { numberChanges } from '../log/number-changes.js';
import { isAdminOf, momentOf, read, type Parts, type Reading } from '../parts.js';
import { LOG, type ChangeRow } from '../tables.js';
import { goBack } from './go-back.js';
import type { Outcome } from './outcome.js';
import { Reversal } from './reversal.js';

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
  const to = momentOf(request.body.to, 'to');
  if (to > new Date().toISOString()) {
    throw new ObjectsmithError(
      'INVALID_REQUEST',
      `${to} is in the future. A moment without an offset is read as UTC.`,
    );
  }

  /** On a server, the changes that commit from now on get later rounds. They count as made after the rewind. */
  let lastRound = 0;

  function later({ store, since }: Reading): AsyncIterable<ChangeRow[]> {
    if (to < since) {
      throw new ObjectsmithError(
        'NOT_IN_HISTORY',
        `The history begins at ${since}, and does not cover ${to}.`,
        { since },
      );
    }
    return changesSince(store, {
      organizationId,
      since: to,
      matching: and(
        compare(column('at'), '>', to),
        unindexed(compare(column('round'), '<=', lastRound)),
      ),
    });
  }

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
    async size() {
      await numberChanges(environment.database);
      return read(parts, caller, async (reading) => {
        lastRound = (await reading.store.table(LOG).first())?.lastRound ?? 0;
        let size = 0;
        for await (const changes of later(reading)) {
          for (const change of changes) size += change.size;
        }
        return size;
      });
    },
    run: (comeback) =>
      new Reversal(comeback, {
        changes: () => later(comeback.writing),
        tableIds: tableIdsIn(comeback.writing),
        async among(entries) {
          const changeOf = await changesOf(comeback.writing.store, entries);
          return (entry) => {
            const { at = '', round = null } = changeOf(entry) ?? {};
            return at > to && round !== null && round <= lastRound;
          };
        },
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
