import { objectPermission, ObjectsmithError, present, type Caller } from '@objectsmith/core';
import { and, column, or, type Store } from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import type { CoreParts } from '@objectsmith/feature';
import { is } from '../organization/groups.js';
import { scopeOpenings } from '../scope-openings.js';
import type { ShareRow } from '../tables.js';
import { whyUnshareable } from './share-openings.js';

/** What all the shares of one record have in common. */
export type Shared = Pick<ShareRow, 'organizationId' | 'tableId' | 'recordId' | 'recordCreatedAt'>;

/** One caller's request about the shares of one record. */
export interface ShareRequest {
  caller: Caller;
  params: { object: string; id: string };
}

/**
 * A record whose shares the caller may see and change: as its owner, by `modifyAllRecords`, or by a `writeScope` that
 * takes in its owner. With `lock`, it stays as it is until the transaction ends.
 */
export async function shareable(
  { engine, environment }: CoreParts,
  { store, snapshot, lock }: { store: Store; snapshot: Snapshot; lock?: 'change' },
  { caller, params: { object: name, id } }: ShareRequest,
): Promise<Shared> {
  await engine.recordsIn(caller, store, snapshot).get(name, id, { fields: ['id'] });
  const definition = snapshot.registry.object(name);
  const fault = definition ? whyUnshareable(definition) : 'A system record cannot be shared.';
  if (!definition || fault) throw new ObjectsmithError('INVALID_REQUEST', String(fault));

  const { id: tableId, table } = present(snapshot.storage.tableOf(name), 'the table');
  const columns = ['organization_id', 'created_at', 'owner_id'].map((each) => column(each));
  const [row] = await store.records.select(
    { table, columns, guard: true },
    { where: is('id', id), lock },
  );
  const [organizationId = '', recordCreatedAt = '', ownerId] = (row ?? []) as string[];
  const { scope, user } = environment.accessOf(caller, snapshot);
  const part = scope.find((each) => each.organizationId === organizationId);
  if (!part || !user) {
    throw new ObjectsmithError('RECORD_NOT_FOUND', `There is no record of "${name}" with that id.`);
  }

  const object = { ...definition, tableId };
  const { modifyAllRecords, allowEdit } = objectPermission(part, object);
  const asker = { object, userId: user.id, part, organizationIds: [organizationId] };
  const covered = allowEdit && or(...scopeOpenings(asker, 'edit').map(({ link }) => link));
  if (
    modifyAllRecords ||
    ownerId === user.id ||
    (await store.records.exists(table, and(is('id', id), covered)))
  ) {
    return { organizationId, tableId, recordId: id, recordCreatedAt };
  }
  throw new ObjectsmithError(
    'PERMISSION_DENIED',
    `Sharing this record of "${name}" takes owning it, "modifyAllRecords", or a "writeScope" that covers its owner.`,
  );
}
