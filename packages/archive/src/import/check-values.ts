import { acceptValue, Fault, isBlank, parseValue, type ValueRules } from '@objectsmith/engine';
import { own, sameJson, type Json, type JsonObject } from '@objectsmith/spec';
import { damaged } from '../container/read-archive.js';
import type { FittedField, FittedObject } from './fit-object.js';
import type { Problems } from './problems.js';

/** The longest id that every database holds. */
const ID_LENGTH = 128;

/** Notes the values that a field here would not take, although it did where they come from. */
export function checkValues(
  { object, fields }: FittedObject,
  records: readonly JsonObject[],
  problems: Problems,
): void {
  for (const record of records) {
    const { id, created_at: created, updated_at: updated } = record;
    if (typeof id !== 'string' || id.length > ID_LENGTH || !id || !created || !updated) {
      throw damaged(`a record of "${object.name}" lacks its id or its times`);
    }
    for (const field of fields) {
      const fault = faultOf(field, own(record, field.name) ?? null);
      if (fault === undefined) continue;
      const rule = `"${object.name}.${field.name}" ${fault}`;
      problems.add(`${rule}. The first record that breaks this is ${id}.`, rule);
    }
  }
}

function faultOf({ definition, archived, holds }: FittedField, value: Json): string | undefined {
  if (!archived || holds === 'withheld') return undefined;
  if (definition.required && !archived.isRequired && isBlank(value)) return 'is required here';
  const fault = misfit(value, definition);
  if (fault === undefined || parseValue(value, definition) instanceof Fault) return fault;
  const { type, multiple } = definition;
  // A stored value may be older than its field's bounds.
  return misfit(value, { type, multiple, ...archived.bounds }) === undefined ? fault : undefined;
}

function misfit(value: Json, rules: ValueRules): string | undefined {
  const accepted = acceptValue(value, rules);
  if (accepted instanceof Fault) return `${accepted.rule} here`;
  return sameJson(accepted, value) ? undefined : 'would alter a value here, as by rounding it';
}
