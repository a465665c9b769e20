import { remember } from '@objectsmith/core';
import { Fault, isBlank, membersOf, parseValue, type ValueRules } from '@objectsmith/engine';
import {
  asText,
  fieldTraits,
  holdsFiles,
  isList,
  TEXT_FIELD,
  type FileValue,
  type Json,
} from '@objectsmith/spec';
import { Habits, readStoredText } from './stored-text.js';

const NO_HABITS = new Habits();
const NAMES: ValueRules = { ...TEXT_FIELD, multiple: true };
const NO_FILE = new Fault('invalid_type', 'must be empty to become a field of files');

/**
 * A stored value as one of another type. Text is read as an import reads it, and a lookup stays the
 * text that names its record. The new field's bounds are not checked here.
 */
export function convertValue(
  value: Json,
  from: ValueRules,
  to: ValueRules,
  habits: () => Habits = () => NO_HABITS,
): Json | Fault {
  if (value === null) return null;
  const { holds, isText, structure } = fieldTraits(to);
  if (holdsFiles(to)) {
    if (holdsFiles(from)) return eachMember(value, from, to, (member) => member);
    return isBlank(value) ? null : NO_FILE;
  }
  if (holdsFiles(from) && holds !== 'any') {
    const names = (membersOf(value, from) as FileValue[]).map(({ name }) => name);
    return convertValue(names, NAMES, to, habits);
  }
  const isTyped = fieldTraits(from).isText;
  if (holds === 'any' && !(isTyped && typeof value === 'string')) {
    return structure ? parseValue(value, to) : value;
  }
  if (isText && !isList(to)) {
    const text = isList(from) && Array.isArray(value) ? value.map(asText) : [asText(value)];
    // A record's name may hold a comma.
    const separator = fieldTraits(from).kind === 'reference' ? '; ' : ', ';
    return text.length === 0 ? null : parseValue(text.join(separator), to);
  }

  const read = (member: Json, field: ValueRules): Json | Fault => {
    if (member === null) return null;
    if (isText && !isList(field)) return asText(member);
    if (holds === typeof member && holds !== 'string') return member;
    const text = asText(typeof member === 'boolean' && holds === 'number' ? +member : member);
    if (text.trim() === '') return null;
    // A stored number is no spreadsheet's count of days.
    return fieldTraits(to).calendar && typeof member !== 'string'
      ? text
      : readStoredText(text, field, habits);
  };
  const whole =
    isTyped && typeof value === 'string' ? read(value, to) : eachMember(value, from, to, read);
  return whole instanceof Fault ? whole : parseValue(whole, to);
}

const singles = new WeakMap<ValueRules, ValueRules>();

/** A field whose values are the members of a list's. */
function memberOf(field: ValueRules): ValueRules {
  const { count, needs } = fieldTraits(field);
  const type = count === 'many' ? (needs === 'options' ? 'select' : 'text') : field.type;
  return remember(singles, field, () => ({ ...field, type, multiple: false }));
}

function eachMember(
  value: Json,
  from: ValueRules,
  to: ValueRules,
  read: (member: Json, field: ValueRules) => Json | Fault,
): Json | Fault {
  const isSeveral = Array.isArray(value) && (isList(from) || isList(to));
  const members = (isSeveral ? value : [value]).map((member) => read(member, memberOf(to)));
  const fault = members.find((member) => member instanceof Fault);
  if (fault) return fault;
  if (!isList(to)) {
    return members.length > 1
      ? new Fault('several_values', 'must hold one value, and holds several')
      : (members[0] ?? null);
  }
  const kept = (members as Json[]).filter((member) => member !== null);
  return kept.length === 0 && !isSeveral ? null : kept;
}
