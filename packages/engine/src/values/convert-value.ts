import { asText, FIELD_KINDS, isList, type Json } from '@objectsmith/spec';
import { kindOf, parseValue } from './field-values.js';
import { Fault, type ValueRules } from './value-kind.js';

/** A stored value as one of another type. The new field's bounds are not checked here. */
export function convertValue(value: Json, from: ValueRules, to: ValueRules): Json | Fault {
  if (value === null) return null;
  const kind = FIELD_KINDS[to.type];
  if (isList(to)) {
    const members = (Array.isArray(value) ? value : [value]).map((member) =>
      convertOne(member, to),
    );
    const kept = members.filter((member) => member !== null);
    return kept.length === 0 && !Array.isArray(value) ? null : parseValue(kept, to);
  }
  if (kind === 'json' || !isList(from) || !Array.isArray(value)) {
    return parseValue(convertOne(value, to), to);
  }
  if (value.length <= 1) return parseValue(convertOne(value[0] ?? null, to), to);
  if (kind === 'text') return parseValue(value.map(asText).join(', '), to);
  return new Fault('several_values', 'must hold one value, and holds several');
}

function convertOne(value: Json, to: ValueRules): Json {
  const kind = FIELD_KINDS[to.type];
  if (value === null || kind === 'json') return value;
  if (kind === 'text') return asText(value);
  if (kind === 'number' && typeof value === 'boolean') return Number(value);

  const text = asText(value).trim();
  if (text === '') return null;
  const options = kind === 'option' ? (to.options ?? []) : [];
  const option =
    options.find((each) => each.value === text) ??
    options.find((each) =>
      [each.value, each.label].some((name) => name?.toLowerCase() === text.toLowerCase()),
    );
  return option?.value ?? kindOf(to).fromText?.(text, to) ?? text;
}
