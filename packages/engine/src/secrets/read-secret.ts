import { ObjectsmithError } from '@objectsmith/core';
import { fieldTraits } from '@objectsmith/spec';
import { storedTerm } from '../query/term.js';
import { byId, recordNotFound } from '../read/get-record.js';
import type { ReadContext } from '../record-context.js';

/** A secret in plain, of a record that the caller may read. No route and no body leads here. */
export async function readSecret(
  { policies, schema, store, sealer }: ReadContext,
  { object, id }: { object: string; id: string },
  name: string,
): Promise<string | null> {
  const policy = policies.of(schema.serve(object));
  policy.demand('read');
  const field = policy.field(name, policy.permitted('read'));
  if (!fieldTraits(field).isSecret) {
    const message = `"${name}" is no secret. Read it with the rest of its record.`;
    throw new ObjectsmithError('INVALID_FIELD', message, { field: name });
  }
  const source = {
    table: policy.model.table,
    columns: [storedTerm(field).operand],
    guard: policy.rows('read'),
  };
  const [row] = await store.records.select(source, byId(id));
  if (!row) throw recordNotFound(policy.model);
  return typeof row[0] === 'string' ? sealer.open(row[0]) : null;
}
