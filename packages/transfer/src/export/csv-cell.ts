import { cellKindOf, fileCell } from '@objectsmith/cells';
import type { ValueRules } from '@objectsmith/engine';
import { guardFormula, holdsFiles, isList, type FileValue, type Json } from '@objectsmith/spec';

/** A member of a list that needs no JSON around it to be read back. */
const PLAIN_MEMBER = /^[^\s[,;|](?:[^\r\n,;|]*[^\s,;|])?$/;

/** Text in a JSON field that cannot be mistaken for JSON. */
const PROSE = /^[\p{L}\d][^\r\n]* [^\r\n]*\S$/u;

/** A value as a CSV cell that is inert in a spreadsheet and reads back as the same value. */
export function csvCell(value: Json, field: ValueRules): string {
  if (value === null) return '';
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  const text = guardFormula(spell(value, field));
  return /[",;|\t\r\n]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** A value as text that reads back as the same value. */
export function spell(value: Json, field: ValueRules): string {
  if (holdsFiles(field)) return ([value].flat() as FileValue[]).map(fileCell).join('; ');
  const isJson = cellKindOf(field).form === 'json';
  if (typeof value === 'string') {
    const isBare = !isJson || (!/[\r\n]/.test(value) && PROSE.test(value.slice(0, 200)));
    return isBare ? value : JSON.stringify(value);
  }
  const isPlainList =
    isList(field) &&
    !isJson &&
    Array.isArray(value) &&
    value.length > 0 &&
    value.every((member) => typeof member === 'string' && PLAIN_MEMBER.test(member));
  return isPlainList ? (value as string[]).join('; ') : JSON.stringify(value);
}
