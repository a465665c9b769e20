import { AnswerTooLarge, chunks, type AnswerBudget } from '@objectsmith/core';
import { BoundedRows, column, oneOf, type SqlValue } from '@objectsmith/driver-sql';
import { LIMITS, own, type Json, type JsonObject } from '@objectsmith/spec';
import type { ReadContext } from '../record-context.js';
import { membersOf } from '../values/field-values.js';
import type { Shape } from './shape.js';

/**
 * Puts records in place of their ids. The id stays where the caller may not read its record.
 * A record is read once and may be shown many times, so what counts is the size of the answer.
 */
export async function expandRecords(
  context: ReadContext,
  records: readonly JsonObject[],
  shape: Shape,
  budget: AnswerBudget,
): Promise<void> {
  async function expand(times: Map<JsonObject, number>, { expansions }: Shape): Promise<void> {
    for (const { field, shapes } of expansions) {
      if (shapes.length === 0) continue;
      const holders = [...times].filter(([record]) => Object.hasOwn(record, field.name));
      const wanted = new Map<SqlValue, number>();
      for (const [record, count] of holders) {
        for (const id of membersOf(own(record, field.name) ?? null, field) as string[]) {
          wanted.set(id, (wanted.get(id) ?? 0) + count);
        }
      }

      const found = new Map<Json | undefined, JsonObject>();
      for (const inner of shapes) {
        const missing = [...wanted].filter(([id]) => !found.has(id));
        for (const record of await read(inner, new Map(missing))) found.set(record.id, record);
      }

      const resolve = (id: Json): Json =>
        Array.isArray(id) ? id.map(resolve) : (found.get(id) ?? id);
      for (const [record] of holders) record[field.name] = resolve(record[field.name] ?? null);
    }
  }

  /** `wanted` says how often each record will be shown. */
  async function read(inner: Shape, wanted: Map<SqlValue, number>): Promise<Iterable<JsonObject>> {
    const { projection } = inner;
    const shown = new Map<JsonObject, number>();
    for (const batch of chunks([...wanted.keys()], LIMITS.records)) {
      const [where, maxBytes] = [oneOf(column('id'), batch), budget.left];
      const rows = await context.store.records.select(projection.source, { where, maxBytes });
      if (new BoundedRows(maxBytes).addAll(rows).isFull) throw new AnswerTooLarge();
      for (const row of rows) {
        const record = projection.record(row, context.now);
        const count = wanted.get(projection.stored(row, 'id')) ?? 0;
        budget.spend(record, count);
        shown.set(record, count);
      }
    }
    await expand(shown, inner);
    return shown.keys();
  }

  if (shape.expansions.length > 0) await expand(new Map(records.map((each) => [each, 1])), shape);
}
