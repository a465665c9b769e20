import { asText, isList, fieldTraits, type Json } from '@objectsmith/spec';
import { parseValue } from './field-values.js';
import { kindOf } from './kinds/kind-of.js';
import { Fault, type ValueRules } from './value-kind.js';

/** A stored value as one of another type. The new field's bounds are not checked here. */
export function convertValue(value: Json, from: ValueRules, to: ValueRules): Json | Fault {
  if (value === null) return null;
  const kind = kindOf(to);
  const convertOne = (member: Json): Json => (member === null ? null : kind.convert(member, to));
  if (isList(to)) {
    const members = (Array.isArray(value) ? value : [value]).map(convertOne);
    const kept = members.filter((member) => member !== null);
    return kept.length === 0 && !Array.isArray(value) ? null : parseValue(kept, to);
  }
  const { holds, isText } = fieldTraits(to);
  if (holds === 'any' || !isList(from) || !Array.isArray(value)) {
    return parseValue(convertOne(value), to);
  }
  if (value.length <= 1) return parseValue(convertOne(value[0] ?? null), to);
  if (isText) return parseValue(value.map(asText).join(', '), to);
  return new Fault('several_values', 'must hold one value, and holds several');
}
