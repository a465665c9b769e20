import { ObjectsmithError, parseTimestamp, present } from '@objectsmith/core';
import { column, oneOf } from '@objectsmith/driver-sql';
import type { JsonObject } from '@objectsmith/spec';
import type { Policy } from '../access/policy.js';
import type { Standing } from '../access/standing.js';
import type { ObjectModel } from '../model/object-model.js';
import { byId, recordNotFound } from '../read/get-record.js';
import { fullProjection, writtenProjection } from '../read/projection.js';
import type { WriteContext } from '../record-context.js';
import { RecordDraft } from './record-draft.js';

/** A stored record, and optionally the `updated_at` that it must still have. */
export interface Target {
  object: string;
  id: string;
  ifMatch?: string;
}

/** Loads and locks a record that the caller may change. One that it may not even read is not found. */
export async function loadForWrite(
  context: WriteContext,
  { object, id, ifMatch }: Target,
  operation: 'edit' | 'delete',
): Promise<{ draft: RecordDraft; policy: Policy; standing: Standing }> {
  const policy = context.policies.of(context.schema.serve(object));
  policy.demand(operation);
  const projection = fullProjection(policy, context.policies, operation, () => ({
    // An API key may write what it cannot read.
    guard: context.policies.ofUser(policy.model).rows('read'),
    extra: [{ kind: 'test', predicate: policy.rows(operation) }],
  }));
  const lock = operation === 'edit' ? 'change' : 'delete';
  const [row] = await context.store.records.select(projection.source, { ...byId(id), lock });
  if (!row) throw recordNotFound(policy.model);
  if (row.at(-1) !== 1) {
    throw new ObjectsmithError(
      'PERMISSION_DENIED',
      `You cannot ${operation} this record of "${object}".`,
    );
  }

  const previous = projection.whole(row, context.now);
  if (ifMatch !== undefined && parseTimestamp(ifMatch)?.toISOString() !== previous.updated_at) {
    throw new ObjectsmithError(
      'CONCURRENT_UPDATE',
      'The record has changed since you read it. Read it again.',
    );
  }
  const standing = present(policy.standingIn(previous.organization_id), "the record's standing");
  return { draft: new RecordDraft(policy.model, context, previous), policy, standing };
}

/** Reads all of a record for the engine's own use, whoever may read it. */
export async function loadWhole(
  context: WriteContext,
  model: ObjectModel,
  id: string,
): Promise<JsonObject> {
  return present(await findWhole(context, model, id), 'the record');
}

/** Loads a record for the engine's own upkeep, unless a hook has deleted it meanwhile. */
export async function loadForUpkeep(
  context: WriteContext,
  model: ObjectModel,
  id: string,
): Promise<RecordDraft | undefined> {
  const record = await findWhole(context, model, id);
  return record && new RecordDraft(model, context, record);
}

/** The same for many records, a few at a time where they are large. */
export async function* loadAllForUpkeep(
  context: WriteContext,
  model: ObjectModel,
  ids: readonly string[],
): AsyncGenerator<RecordDraft[]> {
  const { policies, store, now } = context;
  const projection = writtenProjection(policies.of(model), policies);
  const source = { ...projection.source, guard: oneOf(column('id'), ids) };
  for await (const rows of store.records.scan(source)) {
    yield rows.map(([, ...row]) => new RecordDraft(model, context, projection.whole(row, now)));
  }
}

/** The same as `loadWhole`, for a record that may be gone. */
export async function findWhole(
  { policies, store, now }: WriteContext,
  model: ObjectModel,
  id: string,
): Promise<JsonObject | undefined> {
  const projection = writtenProjection(policies.of(model), policies);
  const [row] = await store.records.select(projection.source, byId(id));
  return row && projection.whole(row, now);
}
