import { remember } from '@objectsmith/core';
import { Fault, type ValueRules } from '@objectsmith/engine';
import { fieldTraits, sameJson, type Json } from '@objectsmith/spec';
import { SCALAR_LENGTH, type CellReader } from './cell-kinds.js';
import { cellReader } from './cell-reader.js';
import { readDate } from './read-date.js';
import { currencyIn } from './read-number.js';

// A stored text has no file around it, and nobody gives options for it. Where it can be read in two
// ways, the other texts of its field decide, as the other cells of a column do in an import.

type Way = 0 | 1;

/** The first has the decimal point and the day first; the second, the comma and the month. */
type Readers = Record<Way, CellReader>;

const known = new WeakMap<ValueRules, Readers>();

function readersOf(field: ValueRules): Readers {
  return remember(known, field, () => [
    cellReader(field, { isCsv: true, decimal: 'point', dateOrder: 'dmy' }),
    cellReader(field, { isCsv: true, decimal: 'comma', dateOrder: 'mdy' }),
  ]);
}

function hasTwoWays(field: ValueRules): boolean {
  const { holds, calendar } = fieldTraits(field);
  return holds === 'number' || calendar !== null;
}

function currencyOf(text: string, field: ValueRules): string | undefined {
  return fieldTraits(field).holds === 'number' && text.length <= SCALAR_LENGTH
    ? currencyIn(text.trim())
    : undefined;
}

/** What the texts of a field, all of them, say about how they are written. */
export class Habits {
  /** The ways that are the only ones for some text. */
  readonly ways = new Set<Way>();
  readonly currencies = new Set<string>();

  note(text: string, field: ValueRules): void {
    const { 0: first, 1: second } = readersOf(field);
    const [failsFirst, failsSecond] = [first(text) instanceof Fault, second(text) instanceof Fault];
    if (failsFirst !== failsSecond) this.ways.add(failsFirst ? 1 : 0);
    const currency = failsFirst && failsSecond ? undefined : currencyOf(text, field);
    if (currency !== undefined) this.currencies.add(currency);
  }
}

/** The value that a stored text spells for a field. `habits` is asked only where the text leaves a doubt. */
export function readStoredText(
  text: string,
  field: ValueRules,
  habits: () => Habits,
): Json | Fault {
  const readers = readersOf(field);
  const first = readers[0](text);
  if (!hasTwoWays(field)) return first;
  const second = readers[1](text);
  if (first instanceof Fault && second instanceof Fault) return first;
  if (currencyOf(text, field) !== undefined && habits().currencies.size > 1) {
    return new Fault('several_currencies', 'must have all its amounts in one currency');
  }
  if (first instanceof Fault) return second;
  if (second instanceof Fault || sameJson(first, second)) return first;

  const [way, other] = habits().ways;
  if (way === undefined ? isUsual(text, field) : other === undefined) return way ? second : first;
  const doubt = fieldTraits(field).calendar ? '03/04/2024' : '1,234';
  return new Fault('ambiguous_text', `must not be open to two readings, as ${doubt} is`);
}

/** What reading a text for a field takes for granted, if anything. An import warns of the same. */
export function assumptionIn(
  text: string,
  field: ValueRules,
  habits: () => Habits,
): { topic: string; how: string } | undefined {
  const { calendar } = fieldTraits(field);
  if (!hasTwoWays(field) || text.length > SCALAR_LENGTH) return undefined;
  if (calendar ? /^\d{4}-\d\d-\d\d$/.test(text) : !/\D\d{3}(?!\d)/.test(text)) return undefined;
  const [first, second] = [readersOf(field)[0](text), readersOf(field)[1](text)];
  const isOpen = !(first instanceof Fault || second instanceof Fault || sameJson(first, second));
  if (isOpen && habits().ways.size === 0) {
    return calendar
      ? { topic: 'order', how: 'day first' }
      : { topic: 'mark', how: 'with the point as its decimal mark' };
  }
  const reading = calendar && (readDate(text.trim(), 'dmy') ?? readDate(text.trim(), 'mdy'));
  if (reading?.assumed === 'serial') {
    return { topic: 'serial', how: "as a spreadsheet's days since 1900" };
  }
  if (reading?.assumed) return { topic: 'century', how: 'as a year from 1930 to 2029' };
  return reading?.time && !reading.zone ? { topic: 'zone', how: 'as UTC' } : undefined;
}

/** Whether an import takes the first way when nothing speaks for either: 1.234 needs three decimals, 1,234 must not allow them, and no locale puts the month first between dots. */
function isUsual(text: string, field: ValueRules): boolean {
  return fieldTraits(field).holds === 'number'
    ? /\d[,，]\d/.test(text) === (field.scale ?? 3) < 3
    : /^\s*\d+\. ?\d+\./.test(text);
}
