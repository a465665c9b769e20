import { chunks, ObjectsmithError } from '@objectsmith/core';
import { column, oneOf, type SqlValue } from '@objectsmith/driver-sql';
import { LIMITS, own, type Json, type JsonObject } from '@objectsmith/spec';
import type { ReadContext } from '../record-context.js';
import { membersOf } from '../values/field-values.js';
import type { Shape } from './shape.js';

/** About what a field's name and punctuation take in an answer. */
const FIELD_BYTES = 24;

/**
 * Puts records in place of their ids. The id stays where the caller may not read its record.
 * A record is read once and may be shown many times, so what counts is the size of the answer.
 */
export async function expandRecords(
  context: ReadContext,
  records: readonly JsonObject[],
  shape: Shape,
): Promise<void> {
  let bytes = 0;

  async function expand(times: Map<JsonObject, number>, { expansions }: Shape): Promise<void> {
    for (const { field, shape: inner } of expansions) {
      if (!inner) continue;
      const holders = [...times].filter(([record]) => Object.hasOwn(record, field.name));
      const wanted = new Map<SqlValue, number>();
      for (const [record, count] of holders) {
        for (const id of membersOf(own(record, field.name) ?? null, field) as string[]) {
          wanted.set(id, (wanted.get(id) ?? 0) + count);
        }
      }

      const { projection } = inner;
      const found = new Map<Json | undefined, JsonObject>();
      const shown = new Map<JsonObject, number>();
      for (const batch of chunks([...wanted.keys()], LIMITS.records)) {
        const where = oneOf(column('id'), batch);
        for (const row of await context.store.records.select(projection.source, { where })) {
          const [id, record] = [projection.stored(row, 'id'), projection.record(row, context.now)];
          const count = wanted.get(id) ?? 0;
          if ((bytes += count * sizeOf(record)) > LIMITS.expandBytes) throw tooLarge();
          found.set(id, record);
          shown.set(record, count);
        }
      }
      await expand(shown, inner);

      const resolve = (id: Json): Json =>
        Array.isArray(id) ? id.map(resolve) : (found.get(id) ?? id);
      for (const [record] of holders) record[field.name] = resolve(record[field.name] ?? null);
    }
  }

  if (shape.expansions.length > 0) await expand(new Map(records.map((each) => [each, 1])), shape);
}

function sizeOf(value: Json): number {
  if (typeof value === 'string') return value.length;
  if (typeof value !== 'object' || value === null) return 0;
  return Object.values(value).reduce<number>(
    (sum, member) => sum + FIELD_BYTES + sizeOf(member),
    0,
  );
}

function tooLarge(): ObjectsmithError {
  return new ObjectsmithError(
    'INVALID_REQUEST',
    `"expand" adds at most ${LIMITS.expandBytes / 1024 / 1024} MB to an answer. Ask for fewer records or fields.`,
  );
}
