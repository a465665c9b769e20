import { chunks, isRefusal, present } from '@objectsmith/core';
import type { Operand } from '@objectsmith/driver-sql';
import { asText, LIMITS } from '@objectsmith/spec';
import { readableBehind } from '../access/reach.js';
import { knownField } from '../model/object-model.js';
import type { Hop } from '../model/schema.js';
import type { SeenTerms } from '../query/seen-terms.js';
import { findRecords } from '../read/find-records.js';
import type { ReadContext } from '../record-context.js';

/** How the records behind a lookup get their names: in the statement or, for a formula that has no SQL, after it. */
export type Namer =
  | { nameOf(id: Operand): Operand; read?: never }
  | { nameOf?: never; read(ids: readonly string[]): Promise<Map<string, string>> };

/** There is none where the name is hidden from the caller. */
export function namerOf(
  context: ReadContext,
  terms: SeenTerms,
  lookup: Hop,
  nameField: string,
): Namer | undefined {
  const { policies, schema } = context;
  const model = schema.known(present(lookup.field.reference, 'the target of a lookup'));
  const standings = policies.of(model).permitted('read');
  if (standings.some(({ hidden }) => hidden.has(nameField))) return undefined;
  const named = { model, field: knownField(model, nameField) };
  const where = readableBehind(lookup, named, policies);
  if (where === false) return undefined;
  try {
    const value = terms.of([named], 'INVALID_FIELD').operand;
    return { nameOf: (through) => ({ kind: 'linked', through, table: model.table, where, value }) };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { read: (ids) => readNames(context, named, ids) };
  }
}

async function readNames(
  context: ReadContext,
  { model, field }: Hop,
  ids: readonly string[],
): Promise<Map<string, string>> {
  const names = new Map<string, string>();
  for (const some of chunks(ids, LIMITS.records)) {
    const { records } = await findRecords({ ...context, wholePages: true }, model.name, {
      where: { id: { $in: some } },
      fields: ['id', field.name],
      limit: some.length,
      count: false,
    });
    for (const record of records) {
      names.set(asText(record.id ?? null), asText(record[field.name] ?? null));
    }
  }
  return names;
}
