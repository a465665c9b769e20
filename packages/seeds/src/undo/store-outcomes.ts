import { isRefusal, type ObjectsmithError } from '@objectsmith/core';
import type { ColumnEntry, SqlValue } from '@objectsmith/driver-sql';
import { encodeValue, typeOfColumn } from '@objectsmith/engine';
import type { CommitContext } from '@objectsmith/metadata-protocol';
import type { JsonObject } from '@objectsmith/spec';
import { SEED_CAUSE, seedWriter } from '../seed-writer.js';
import { STAMPS } from '../stored-table.js';
import type { Outcome } from './retrace.js';

type Refusals = Map<Outcome, ObjectsmithError>;

/** Stores all the outcomes or, if today's rules refuse some, none. Gives the refusals. */
export async function storeOutcomes(
  context: CommitContext,
  outcomes: readonly Outcome[],
): Promise<Refusals> {
  const promisedIds = new Set(
    outcomes.flatMap(({ subject, from, to }) => (!from && to ? [subject.write.recordId] : [])),
  );
  const refused = new Error('Refused');
  let refusals: Refusals = new Map();
  try {
    await context.store.savepoint(async () => {
      // Deletes go last, so that they find no lookup which is about to be put back.
      let pending = outcomes.toSorted((a, b) => Number(!a.to) - Number(!b.to));
      // One may need a unique value that another gives up, or that a child has gone first.
      for (; ; pending = [...refusals.keys()]) {
        refusals = new Map();
        for (const outcome of pending) {
          await storeOutcome(context, outcome, promisedIds).catch((error: unknown) => {
            if (!isRefusal(error)) throw error;
            // It went with its parent.
            if (outcome.to || error.code !== 'RECORD_NOT_FOUND') refusals.set(outcome, error);
          });
        }
        if (refusals.size === 0) return;
        if (refusals.size === pending.length) throw refused;
      }
    });
  } catch (error) {
    if (error !== refused) throw error;
  }
  return refusals;
}

async function storeOutcome(
  context: CommitContext,
  { subject: { table, write }, from, to }: Outcome,
  promisedIds: ReadonlySet<string>,
): Promise<void> {
  const { engine, environment } = context.services;
  const organizationId = write.organizationId ?? environment.tenancy.defaultOrganizationId;
  const records = seedWriter(context, table.snapshot, organizationId, {
    load: { promisedIds },
    restores: true,
  });
  const target = { object: table.entry.object, id: write.recordId };
  if (!to) return from ? records.delete(target) : undefined;

  const values: JsonObject = {};
  const retired = new Map<string, SqlValue>();
  const columns: ColumnEntry[] = [];
  for (const [fieldId, { value }] of Object.entries(table.difference(from, to)[1] ?? {})) {
    const [field, column] = [table.field(fieldId), table.latest.get(fieldId)];
    if (field && (table.isGiven(fieldId) || STAMPS.includes(fieldId))) values[field.name] = value;
    else if (!field && column) {
      retired.set(column.column, encodeValue(value, typeOfColumn(column)));
      columns.push(column);
    }
  }
  if (!from) await records.create(target.object, { ...values, id: target.id });
  else if (Object.keys(values).length > 0) await records.update(target, values);
  if (retired.size === 0) return;
  // A retired field may return, so it gets its value back too.
  await engine.rewrite(
    context.store,
    { table: table.entry, columns, actor: context.actor, cause: SEED_CAUSE },
    [[[target.id, retired]]],
  );
}
