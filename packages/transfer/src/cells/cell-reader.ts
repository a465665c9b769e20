import { parseDateTime } from '@internationalized/date';
import { groupBy, isStorable } from '@objectsmith/core';
import { acceptValue, Fault, type ValueRules } from '@objectsmith/engine';
import { FIELD_KINDS, isJsonObject, isList, LIMITS, type Json } from '@objectsmith/spec';
import { quoted } from '../files/unreadable.js';
import { fold } from './fold.js';
import { openCell } from './open-cell.js';
import { readBoolean } from './read-boolean.js';
import { readMoment, type DateOrder, type ClockReading } from './read-moment.js';
import { readNumber, type DecimalMark } from './read-number.js';
import { readTime } from './read-time.js';

/** No number, date or truth value is longer. The bound keeps their patterns quick. */
export const SCALAR_LENGTH = 80;

/** How one column spells its values. */
export interface Spelling {
  isCsv: boolean;
  decimal: DecimalMark;
  dateOrder: DateOrder;
  /** Absent for UTC. */
  timeZone: string | undefined;
}

/** Gives a cell's value as its field stores it. A lookup stays the text that names its record. */
export type CellReader = (cell: Json) => Json | Fault;

/** The reader of a column's cells. */
export function cellReader(field: ValueRules, spelling: Spelling): CellReader {
  const readOne = memberReader(field, spelling);
  return (cell) => {
    const value = openCell(cell, field, spelling.isCsv);
    if (value === null || value instanceof Fault) return value;
    if (!isList(field) || !Array.isArray(value)) return readOne(value);
    if (value.length > LIMITS.records) return acceptValue(value, field);
    const members = value.map(readOne);
    return members.find((member) => member instanceof Fault) ?? (members as Json[]);
  };
}

function memberReader(field: ValueRules, spelling: Spelling): CellReader {
  const { decimal, dateOrder, timeZone } = spelling;
  switch (FIELD_KINDS[field.type]) {
    case 'number': {
      const example = decimal === 'comma' ? '1234,5' : '1234.5';
      const read = scalar(`a number such as ${example}`, (text) =>
        readNumber(text, decimal, field),
      );
      return (value) => (typeof value === 'number' ? value : read(value));
    }
    case 'boolean':
      return scalar('true or false', readBoolean);
    case 'date':
      return scalar('a date such as 2024-03-10', (text) => readMoment(text, dateOrder)?.day);
    case 'datetime':
      return scalar('a timestamp such as 2024-03-10 13:45', (text) =>
        timestampOf(readMoment(text, dateOrder), timeZone),
      );
    case 'time':
      return scalar(
        'a time such as 13:45:00',
        (text) => /^(.*)\.000$/.exec(readTime(text) ?? '')?.[1],
      );
    case 'option':
      return optionReader(field);
    case 'reference':
      return (value) => {
        const text = readText(isJsonObject(value) ? (value.id ?? value) : value);
        return typeof text === 'string' ? text.trim() || null : text;
      };
    case 'text':
      return readText;
    default:
      return (value) => value;
  }
}

function scalar(what: string, read: (text: string) => Json | undefined): CellReader {
  return (value) => {
    const text = typeof value === 'string' ? value.trim() : JSON.stringify(value);
    return (
      (text.length > SCALAR_LENGTH ? undefined : read(text)) ??
      new Fault('invalid_type', `must be ${what}, and is ${quoted(text)}`)
    );
  };
}

/** A JSON number stands for its digits, unless parsing has lost some. */
function readText(value: Json): Json | Fault {
  const isExact = typeof value === 'number' && Math.abs(value) <= Number.MAX_SAFE_INTEGER;
  return acceptValue(isExact ? String(value) : value, { type: 'text' });
}

/** In a zone, an hour that comes twice is the first, and one that is skipped moves forward. */
function timestampOf(
  moment: ClockReading | undefined,
  timeZone: string | undefined,
): string | undefined {
  if (!moment) return undefined;
  const reading = `${moment.day}T${moment.time ?? '00:00'}`;
  const date =
    timeZone === undefined || moment.zone
      ? new Date(reading + (moment.zone ?? 'Z'))
      : parseDateTime(reading).toDate(timeZone);
  return isStorable(date) ? date.toISOString() : undefined;
}

/** An option by its value, by its label, or by either as people vary them. What is none is the engine's to judge. */
function optionReader({ type, options = [] }: ValueRules): CellReader {
  const names = options.flatMap(({ value, label = value }) =>
    [value, label].map((name) => ({ name, value })),
  );
  // "A+" and "A-" differ only in what `fold` drops.
  const loose = (name: string): string => fold(name) + (/-\s*$|^\s*-/.test(name) ? '-' : '');
  const values = new Set(options.map(({ value }) => value));
  const byName = groupBy(names, ({ name }) => name);
  const byLooseName = groupBy(names, ({ name }) => loose(name));
  return (value) => {
    const text = readText(value);
    // A tag is free text, so only a suggestion's exact label is taken for it.
    if (typeof text !== 'string' || values.has(text)) return text;
    const found = byName.get(text) ?? (type === 'tags' ? [] : byLooseName.get(loose(text))) ?? [];
    const matches = [...new Set(found.map((option) => option.value))];
    if (matches.length <= 1) return matches[0] ?? text;
    return new Fault(
      'ambiguous_option',
      `has several options called ${quoted(text)}; give one of the values ${matches.join(', ')}`,
    );
  };
}
