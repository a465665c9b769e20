import { ObjectsmithError } from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import { newId, validationFailed, type Snapshot } from '@objectsmith/engine';
import type { CoreParts, Handlers, RouteRequest } from '@objectsmith/feature';
import { MEMBERS } from '@objectsmith/identity';
import { LIMITS, type Share, type SHARING_ROUTES } from '@objectsmith/spec';
import { restamp } from '../stamps.js';
import { SHARES, type ShareRow } from '../tables.js';
import { shareable, type Shared, type ShareRequest } from './shareable.js';

export function shareHandlers(parts: CoreParts): Handlers<keyof typeof SHARING_ROUTES> {
  const { environment, engine } = parts;

  /** The record is locked, so changes to its shares take turns. */
  function change<Result>(
    request: ShareRequest,
    work: (store: Transaction, shared: Shared, snapshot: Snapshot) => Promise<Result>,
  ): Promise<Result> {
    return environment.write(
      async (store, snapshot) => {
        const shared = await shareable(parts, { store, snapshot, lock: 'change' }, request);
        return work(store, shared, snapshot);
      },
      { brief: true, party: environment.partyOf(request.caller) },
    );
  }

  return {
    async listShares(request) {
      const store = environment.database.readerFor(environment.partyOf(request.caller));
      const shared = await shareable(parts, { store, snapshot: environment.current }, request);
      const rows = await store.table(SHARES).find(shared, { orderBy: ['createdAt', 'id'] });
      return { data: rows.map((row) => shareOf(row, request.params.object)) };
    },
    grantShare(request) {
      const { caller, params, body } = request;
      return change(request, async (store, shared, snapshot) => {
        if (body.accessLevel === 'edit') {
          const query = { where: { id: params.id }, fields: ['id'], may: 'edit' as const };
          const page = await engine.recordsIn(caller, store, snapshot).find(params.object, query);
          if (page.records.length === 0) {
            const message = 'You cannot edit this record, so you can share it only for reading.';
            throw new ObjectsmithError('PERMISSION_DENIED', message);
          }
        }
        return shareOf(await grant(store, shared, caller.userId, body), params.object);
      });
    },
    revokeShare: (request) =>
      change(request, async (store, shared) => {
        const share = await store.table(SHARES).first({ ...shared, id: request.params.shareId });
        if (!share) {
          throw new ObjectsmithError('RESOURCE_NOT_FOUND', 'This record has no such share.');
        }
        await store.table(SHARES).delete({ id: share.id });
        await restamp(store, share);
        return null;
      }),
  };
}

/** A member has one share of a record at most, so a second grant changes the first. */
async function grant(
  store: Transaction,
  shared: Shared,
  grantedBy: string,
  { recipientId: userId, accessLevel, reason }: RouteRequest<'grantShare'>['body'],
): Promise<ShareRow> {
  const { organizationId } = shared;
  // It would outlast the ownership or the scope by which they gave it.
  if (userId === grantedBy) {
    const message = 'You cannot share a record with yourself.';
    throw validationFailed([{ field: 'recipientId', code: 'invalid_value', message }]);
  }
  // Kept until the commit, so that someone who is leaving just now loses this share too.
  if (!(await store.table(MEMBERS).first({ organizationId, userId }, { lock: 'keep' }))) {
    const message = '"recipientId" must be the id of a member of the record\'s organization.';
    throw validationFailed([{ field: 'recipientId', code: 'reference_not_found', message }]);
  }
  const shares = store.table(SHARES);
  const held = await shares.first({ ...shared, userId });
  if (!held && (await shares.count(shared)) >= LIMITS.sharesPerRecord) {
    const message = `A record has at most ${LIMITS.sharesPerRecord} shares. Use a sharing rule for more.`;
    throw new ObjectsmithError('INVALID_REQUEST', message);
  }
  const row = {
    ...(held ?? { ...shared, id: newId(), userId, createdAt: new Date().toISOString() }),
    accessLevel,
    reason: reason === undefined ? (held?.reason ?? null) : reason,
    grantedBy,
    missingSince: null,
  };
  await shares.put(row);
  await restamp(store, row);
  return row;
}

function shareOf(row: ShareRow, object: string): Share {
  return {
    id: row.id,
    object_name: object,
    record_id: row.recordId,
    recipient_type: 'user',
    recipient_id: row.userId,
    access_level: row.accessLevel,
    source: 'manual',
    granted_by: row.grantedBy,
    reason: row.reason,
    created_at: row.createdAt,
  };
}
