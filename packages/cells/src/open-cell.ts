import { isRefusal, parseJson } from '@objectsmith/core';
import { Fault, type ValueRules } from '@objectsmith/engine';
import { isList, fieldTraits, unguardFormula, type Json } from '@objectsmith/spec';
import { cellKindOf } from './cell-kinds.js';
import { fold } from './fold.js';

/** What stands for "no value" where a number, a date or a truth value is due. */
const PLACEHOLDER = /^(?:n\/?a|n\.a\.|null|none|nan|\\N|[-–—]{1,2})?$/i;

/** A cell without the spelling of its format: null if it is blank, a list if its field holds one. */
export function openCell(cell: Json, field: ValueRules, isCsv: boolean): Json | Fault {
  const holdsList = isList(field);
  const value = typeof cell === 'string' ? openText(cell, field, isCsv, holdsList) : cell;
  if (!holdsList) return value;
  return value === null || Array.isArray(value) || value instanceof Fault ? value : [value];
}

function openText(
  cell: string,
  field: ValueRules,
  isCsv: boolean,
  holdsList: boolean,
): Json | Fault {
  const { form } = cellKindOf(field);
  if (!isCsv && (fieldTraits(field).isText || form === 'json') && !holdsList) return cell;
  const text = isCsv ? unguardFormula(cell) : cell;
  if (form === 'scalar' ? PLACEHOLDER.test(text.trim()) : text === '') return null;
  if (form === 'json') return fromJson(text);
  if (!holdsList) return text;

  const listed = text.startsWith('[') ? fromJson(text) : undefined;
  if (Array.isArray(listed)) return listed;
  const isOneOption = field.options?.some(({ label = '' }) => fold(label) === fold(text));
  if (isOneOption) return text;
  // A comma may be part of a name, a number or a date.
  const commasSplit = form === 'words' && !/[;|\n]/.test(text);
  return text
    .split(commasSplit ? ',' : /[;|\n]/)
    .map((member) => member.trim())
    .filter(Boolean);
}

/** Text that does not start as a JSON object or list does is a value by itself. */
function fromJson(text: string): Json | Fault {
  try {
    return parseJson(text, 'It', 'INVALID_REQUEST', 'text');
  } catch (error) {
    if (!isRefusal(error)) throw error;
    const reason = error.message.slice(3, -1);
    return /^\s*[[{]/.test(text) ? new Fault('invalid_json', reason, 'must be valid JSON') : text;
  }
}
