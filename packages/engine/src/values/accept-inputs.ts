import { column, oneOf } from '@objectsmith/driver-sql';
import {
  fieldTraits,
  holdsFiles,
  isList,
  own,
  type FieldDefinition,
  type FileValue,
  type Json,
  type JsonObject,
} from '@objectsmith/spec';
import { getRecord } from '../read/get-record.js';
import type { WriteContext } from '../record-context.js';
import { FILE_NOT_FOUND } from '../write/take-files.js';
import { validationFailed, type FieldError } from '../write/validation-failed.js';
import { acceptValue, boundsFault, isBlank, membersOf } from './field-values.js';
import { OPAQUE } from './kinds/opaque.js';
import { localized } from './localized.js';
import { Fault } from './value-kind.js';

/** Something that a caller is asked for, and that is like a field without being stored. */
export type Input = Omit<FieldDefinition, 'name'> & { name: string };

/**
 * A caller's values for some inputs, each checked as its field would be, and with the defaults. A lookup or a file has to be
 * one that the caller may read, so code with more permissions can trust it. What is left out stays out.
 */
export async function acceptInputs(
  context: WriteContext,
  inputs: readonly Input[],
  given: JsonObject,
): Promise<JsonObject> {
  const names = new Set(inputs.map(({ name }) => name));
  const errors = Object.keys(given)
    .filter((name) => !names.has(name))
    .map((name) => errorAt(name, new Fault('unknown_field', 'is not asked for')));
  const accepted = new Map<string, Json>();
  for (const input of inputs) {
    const { name, defaultValue, required } = input;
    const sent = Object.hasOwn(given, name) ? own(given, name) : defaultValue;
    const value = await accept(context, input, sent ?? null);
    if (value instanceof Fault) errors.push(errorAt(name, value));
    else if (required && isBlank(value)) {
      errors.push(errorAt(name, new Fault('required', 'is required')));
    } else if (sent !== undefined) accepted.set(name, value);
  }
  if (errors.length > 0) throw validationFailed(errors);
  return Object.fromEntries(accepted);
}

function errorAt(field: string, { code, message }: Fault): FieldError {
  return { field, code, message: `"${field}" ${message}.` };
}

async function accept(context: WriteContext, input: Input, sent: Json): Promise<Json | Fault> {
  const value = acceptValue(localized(sent, input, context.policies.zoneIn(null)), input);
  if (value instanceof Fault || isBlank(value)) return value;
  // A secret's own kind leaves its bounds to whoever stores it, and this one is not stored.
  if (fieldTraits(input).isSecret) return OPAQUE.check(value as never, input) ?? value;
  const members = membersOf(value, input);
  if (holdsFiles(input)) return describeFiles(context, input, members as FileValue[]);
  const { reference } = input;
  if (!reference || (await areReadable(context, reference, members as string[]))) return value;
  return new Fault('reference_not_found', `must be the id of an existing record of "${reference}"`);
}

async function areReadable(
  { schema, policies, store }: WriteContext,
  object: string,
  ids: string[],
): Promise<boolean> {
  const target = schema.serve(object);
  const source = { table: target.table, columns: [column('id')] };
  const rows = await store.records.select(
    { ...source, guard: policies.of(target).rows('read') },
    { where: oneOf(column('id'), ids) },
  );
  return rows.length === new Set(ids).size;
}

/** What a caller says of a file counts for its id alone. */
async function describeFiles(
  context: WriteContext,
  input: Input,
  named: readonly FileValue[],
): Promise<Json | Fault> {
  const files: FileValue[] = [];
  for (const { id } of named) {
    const file = await context.files?.describe(id, {
      transaction: context.store,
      snapshot: context.schema.snapshot,
      access: context.access,
      read: (object, recordId, field) => getRecord(context, object, recordId, { fields: [field] }),
    });
    if (!file) return FILE_NOT_FOUND;
    files.push(file);
  }
  const value = isList(input) ? files : (files[0] ?? null);
  return boundsFault(value, input) ?? value;
}
