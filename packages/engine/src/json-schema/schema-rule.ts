import { isRefusal, parseJson } from '@objectsmith/core';
import { definitionOf, rulesOf, type ItemRow } from '@objectsmith/registry';
import { fieldTraits, type Json, type JsonObject, type JsonPath } from '@objectsmith/spec';
import { knownField } from '../model/object-model.js';
import type { RecordDraft } from '../write/record-draft.js';
import { misfitOf } from './misfit-of.js';

/** Why a record breaks a `json_schema` rule, if it does. An empty field breaks none. */
export async function schemaBreach(
  draft: RecordDraft,
  { field, schema }: { field: string; schema: JsonObject },
): Promise<string | undefined> {
  const value = draft.get(field);
  if (value === null || value === '') return undefined;
  const { isText } = fieldTraits(knownField(draft.model, field));
  const misfit = await misfitOf(
    schema,
    isText ? documentIn(value) : value,
    draft.organizationId,
  ).catch((error: unknown) => draft.giveUp(field, error));
  if (!misfit) return undefined;
  // What a write leaves alone may be hidden from its caller, with the keys in it.
  return `"${field}" does not fit its schema${draft.changed(field) ? `: ${misfit}` : ''}.`;
}

/** A text that spells an object or a list stands for that. */
function documentIn(value: Json): Json {
  if (typeof value !== 'string' || !/^\s*[[{]/.test(value)) return value;
  try {
    return parseJson(value, 'It', 'INVALID_REQUEST', 'wholeAsText');
  } catch (error) {
    if (isRefusal(error)) return value;
    throw error;
  }
}

/** The schemas in an object's rules. */
export function schemasIn(row: ItemRow | undefined): { schema: JsonObject; path: JsonPath }[] {
  return [...rulesOf(definitionOf(row, 'object') ?? { fields: {} })].flatMap(([rule, path]) =>
    rule.type === 'json_schema' ? { schema: rule.schema, path: [...path, 'schema'] } : [],
  );
}
