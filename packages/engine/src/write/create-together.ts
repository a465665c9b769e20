import { AnswerBudget, groupBy, present } from '@objectsmith/core';
import { column, oneOf } from '@objectsmith/driver-sql';
import type { JsonObject } from '@objectsmith/spec';
import type { Policy } from '../access/policy.js';
import { hasHooks } from '../hooks/hooks-at.js';
import { ruledLinksOf } from '../model/ruled-rollups.js';
import { writtenProjection } from '../read/projection.js';
import type { WriteContext } from '../record-context.js';
import { LookupBatch } from './check-lookups.js';
import { admissionOf, draftRecord, type NewRecord } from './create-record.js';
import { readsItsPeers } from './follow-lookups.js';
import type { RecordDraft } from './record-draft.js';
import { insertRows } from './row-writer.js';
import { demandAllowed, type Written } from './store-draft.js';

const ID = column('id');

/**
 * Creates records with every check of a single create, in a few statements for all of them. Gives nothing, and stores
 * nothing, if hooks or rules have to see each in turn. A refusal does not say which record it is for.
 * Without `readsBack`, a record in the answer may hold only its id.
 */
export async function createTogether(
  context: WriteContext,
  object: string,
  records: readonly JsonObject[],
  readsBack: boolean,
): Promise<Written[] | undefined> {
  const { schema, policies } = context;
  const policy = policies.of(schema.serve(object));
  const { model } = policy;
  if (
    hasHooks(context, model, 'create') ||
    ruledLinksOf(model, schema).length > 0 ||
    readsItsPeers(model, schema)
  ) {
    return undefined;
  }
  const [made, lookups] = [[] as NewRecord[], new LookupBatch()];
  for (const data of records) made.push(await draftRecord(context, policy, data, lookups));
  await lookups.check(context);
  await insertRows(
    context,
    model,
    made.map(({ draft }) => draft),
  );
  for (const [standing, own] of groupBy(made, (each) => each.standing)) {
    await demandAllowed(
      own.map(({ draft }) => draft),
      admissionOf(standing),
    );
  }
  const isWorkedOut = [...model.allFields.values()].some(({ storage }) => !storage);
  const stored = readsBack || isWorkedOut ? await readAll(context, policy, made) : undefined;
  return made.map(({ draft }) => {
    const id = draft.get('id') as string;
    const record = stored?.(id);
    if (record ?? !isShort(draft)) {
      new AnswerBudget().spend(record ?? Object.fromEntries(draft.values));
    }
    return { id, record: readsBack && record ? record : { id }, warnings: draft.warnings };
  });
}

/** Whether all of a record's values are too short to add up to the largest answer. */
function isShort({ values }: RecordDraft): boolean {
  for (const value of values.values()) {
    if (
      typeof value === 'string' ? value.length > 1000 : typeof value === 'object' && value !== null
    ) {
      return false;
    }
  }
  return true;
}

async function readAll(
  { store, policies, now }: WriteContext,
  policy: Policy,
  made: readonly NewRecord[],
): Promise<(id: string) => JsonObject> {
  const projection = writtenProjection(policy, policies);
  const ids = made.map(({ draft }) => draft.get('id') as string);
  const rows = await store.records.select(projection.source, { where: oneOf(ID, ids) });
  const byId = new Map(rows.map((row) => [projection.stored(row, 'id'), row]));
  return (id) => projection.record(present(byId.get(id), 'the new record'), now);
}
