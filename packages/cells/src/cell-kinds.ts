import { groupBy, isStorable, keepsDigits, momentOf, roundTo, UTC } from '@objectsmith/core';
import { acceptValue, Fault, type ValueRules } from '@objectsmith/engine';
import { isJsonObject, fieldTraits, LIMITS, type FieldKind, type Json } from '@objectsmith/spec';
import { readFileCell } from './file-cell.js';
import { fold, plainDigits } from './fold.js';
import { quoted } from './quoted.js';
import { readBoolean } from './read-boolean.js';
import { readDate, type ClockReading, type DateOrder } from './read-date.js';
import { readNumber, type DecimalMark } from './read-number.js';
import { readTime } from './read-time.js';

/** No number, date or truth value is longer. The bound keeps their patterns quick. */
export const SCALAR_LENGTH = 80;

/** How one column spells its values. */
export interface Spelling {
  isCsv: boolean;
  decimal: DecimalMark;
  dateOrder: DateOrder;
  /** Whether a number with too many decimals is rounded. */
  round?: boolean;
  /** The zone of timestamps that name none. Absent for UTC. */
  timeZone?: string | undefined;
}

/** Gives a cell's value as its field stores it. A lookup stays the text that names its record. */
export type CellReader = (cell: Json) => Json | Fault;

/** How the values of one field kind stand in a file. */
interface CellKind {
  /**
   * Commas can part a list of `words`, whereas a record's `name` may hold one. Where a `scalar` is
   * due, "n/a" and its like are blank. A cell of `json` is parsed.
   */
  form: 'words' | 'name' | 'scalar' | 'json';
  /** The reader of a single value: an opened cell, or a member of its list. */
  reader(field: ValueRules, spelling: Spelling): CellReader;
}

const TOO_PRECISE = 'has more digits than a number holds';

const COMPUTED: CellKind = { form: 'scalar', reader: () => (value) => value };

const CELL_KINDS: Record<FieldKind, CellKind> = {
  text: {
    form: 'words',
    reader:
      ({ type }) =>
      (value) =>
        readText(value, type),
  },
  signature: { form: 'words', reader: () => (value) => readText(value) },
  secret: { form: 'words', reader: () => (value) => readText(value) },
  structured: { form: 'json', reader: () => (value) => value },
  vector: { form: 'json', reader: () => (value) => value },
  number: { form: 'scalar', reader: numberReader },
  boolean: { form: 'scalar', reader: () => scalar('true or false', readBoolean) },
  day: {
    form: 'scalar',
    reader: (_, { dateOrder }) =>
      scalar('a date such as 2024-03-10', (text) => readDate(text, dateOrder)?.day),
  },
  moment: {
    form: 'scalar',
    reader: (_, { dateOrder, timeZone = UTC }) =>
      scalar('a timestamp such as 2024-03-10 13:45', (text) =>
        timestampOf(readDate(text, dateOrder), timeZone),
      ),
  },
  time: {
    form: 'scalar',
    reader: () =>
      scalar('a time such as 13:45:00', (text) => /^(.*)\.000$/.exec(readTime(text) ?? '')?.[1]),
  },
  option: { form: 'words', reader: optionReader },
  reference: { form: 'name', reader: () => readRecordName },
  attachment: { form: 'name', reader: () => readFileCell },
  json: { form: 'json', reader: () => (value) => value },
  formula: COMPUTED,
  summary: COMPUTED,
};

/** How a field's values stand in a file. */
export function cellKindOf(field: ValueRules): CellKind {
  return CELL_KINDS[fieldTraits(field).kind];
}

function numberReader(field: ValueRules, { decimal, round }: Spelling): CellReader {
  const example = decimal === 'comma' ? '1234,5' : '1234.5';
  const read = scalar(`a number such as ${example}`, (text) => readNumber(text, decimal, field));
  return (cell) => {
    const value = typeof cell === 'number' ? cell : read(cell);
    if (typeof value !== 'number') return value;
    if (round) return field.scale === undefined ? value : roundTo(value, field.scale);
    const isLong =
      typeof cell === 'string' && (cell.length > LIMITS.numberDigits || /e-/i.test(cell));
    return isLong && !keepsDigits(plainDigits(cell), value)
      ? new Fault('max_scale', `${TOO_PRECISE}: ${quoted(cell)}`, TOO_PRECISE)
      : value;
  };
}

function readRecordName(value: Json): Json | Fault {
  const text = readText(isJsonObject(value) ? (value.id ?? value) : value);
  return typeof text === 'string' ? text.trim() || null : text;
}

function scalar(what: string, read: (text: string) => Json | undefined): CellReader {
  return (value) => {
    const text = typeof value === 'string' ? value.trim() : JSON.stringify(value);
    return (
      (text.length > SCALAR_LENGTH ? undefined : read(text)) ??
      new Fault('invalid_type', `must be ${what}, and is ${quoted(text)}`, `must be ${what}`)
    );
  };
}

/** A JSON number stands for its digits, unless parsing has lost some. */
function readText(value: Json, type: ValueRules['type'] = 'text'): Json | Fault {
  const isExact = typeof value === 'number' && Math.abs(value) <= Number.MAX_SAFE_INTEGER;
  return acceptValue(isExact ? String(value) : value, { type });
}

function timestampOf(spelt: ClockReading | undefined, timeZone: string): string | undefined {
  if (!spelt) return undefined;
  const reading = new Date(`${spelt.day}T${spelt.time ?? '00:00'}${spelt.zone ?? 'Z'}`);
  const date = spelt.zone || !isStorable(reading) ? reading : momentOf(reading, timeZone);
  return isStorable(date) ? date.toISOString() : undefined;
}

/** An option by its value, by its label, or by either as people vary them. What is none is the engine's to judge. */
function optionReader(field: ValueRules): CellReader {
  const { options = [] } = field;
  const isClosed = fieldTraits(field).needs === 'options';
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
    const found = byName.get(text) ?? (isClosed ? byLooseName.get(loose(text)) : []) ?? [];
    const matches = [...new Set(found.map((option) => option.value))];
    if (matches.length <= 1) return matches[0] ?? text;
    return new Fault(
      'ambiguous_option',
      `has several options called ${quoted(text)}; give one of the values ${matches.join(', ')}`,
      'must be a text that only one option has',
    );
  };
}
