import type { FieldTraits, Json, JsonObject } from '@objectsmith/spec';
import { asText, isObject, memberOf } from '../../text/json.js';
import { NOTATION } from '../../text/numbers.js';
import { readJson } from '../../text/read-json.js';

export type Structure = FieldTraits['structure'];

/** One value, with the text that stands for it. A cell that nobody types in keeps its value exactly. */
export interface Cell {
  text: string;
  /** Absent where its row lacks the key. */
  value: Json | undefined;
  /** It held text, so what is typed in it is text too, even if that is all digits. */
  isText: boolean;
}

export interface Row {
  /** Its key, in an object or a map. */
  name: string;
  cells: Cell[];
}

/** Structured JSON as a table. An object has a row for each member, and one column. */
export interface Sheet {
  columns: string[];
  rows: Row[];
}

/** A larger value is handled as JSON. */
const MOST_CELLS = 2000;

/** Absent for a value that is too large, or of another structure. */
export function sheetOf(value: Json, structure: Structure): Sheet | undefined {
  if (typeof value !== 'object') return undefined;
  const members = Object.entries(value ?? {}).map(
    ([name, member]) => [name, structure === 'object' ? { value: member } : member] as const,
  );
  if (!members.every((entry): entry is [string, JsonObject] => isObject(entry[1]))) {
    return undefined;
  }
  const keys = members.flatMap(([, member]) => Object.keys(member));
  const columns = structure === 'object' ? ['value'] : [...new Set(keys)];
  if (members.length * Math.max(columns.length, 1) > MOST_CELLS) return undefined;
  const holdsText = columns.map((key) =>
    members.some(([, member]) => typeof memberOf(member, key) === 'string'),
  );
  const rows = members.map(([name, member]) => ({
    name,
    cells: columns.map((key, at) => {
      const held = memberOf(member, key);
      const isText = typeof held === 'string' || (held === undefined && holdsText[at] === true);
      return {
        text: typeof held === 'number' ? NOTATION.write(held) : asText(held),
        value: held,
        isText,
      };
    }),
  }));
  return { columns, rows };
}

/** A sheet without rows is no value. */
export function valueOfSheet({ columns, rows }: Sheet, structure: Structure): Json {
  const objectOf = ({ cells }: Row): JsonObject =>
    Object.fromEntries(
      cells.flatMap(({ value }, at) => (value === undefined ? [] : [[columns[at] ?? '', value]])),
    );
  if (rows.length === 0) return null;
  if (structure === 'list') return rows.map(objectOf);
  return Object.fromEntries(
    rows.map((row) => [
      row.name,
      structure === 'map' ? objectOf(row) : (row.cells[0]?.value ?? null),
    ]),
  );
}

export function emptyCell(isText = false): Cell {
  return { text: '', value: undefined, isText };
}

/** A cell after some typing. What is not JSON, such as 007, is text. */
export function typedInto({ isText }: Cell, text: string): Cell {
  if (text === '') return emptyCell(isText);
  try {
    return { text, value: isText ? text : readCell(text), isText };
  } catch {
    return { text, value: text, isText };
  }
}

/** JSON, but a number has the reader's decimal mark. With any other mark it is text, as 192.168.100.200 has to be. */
function readCell(text: string): Json {
  if (!/^\s*-?[\d.,]+(e[+-]?\d+)?\s*$/i.test(text)) return readJson(text, 'values');
  const parts = text.split(NOTATION.decimal);
  return parts.some((part) => /[.,]/.test(part)) ? text : readJson(parts.join('.'), 'values');
}
