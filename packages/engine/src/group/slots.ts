import { Day, ObjectsmithError, spanOf, UTC } from '@objectsmith/core';
import {
  choice,
  compare,
  constant,
  not,
  nothing,
  type ColumnType,
  type Operand,
  type SqlValue,
} from '@objectsmith/driver-sql';
import { fieldTraits, isList, type DateUnit } from '@objectsmith/spec';
import { testedBy, type Term } from '../query/term.js';
import { columnTypeOf } from '../values/field-values.js';
import type { DaySteps, Plain } from './group-query.js';
import { dayInZone, PERIODS, stepwise, yearOutside } from './periods.js';

/** A column of the statement that rows are grouped by. */
export interface Slot {
  operand: Operand;
  column: ColumnType;
  /** The operand gives a list, and the slot one member of it. */
  isList?: boolean;
  decode(stored: SqlValue): Plain;
  /** Present where its operand holds only for some years. This gives the year of a record in any other. */
  stray?: Slot;
}

/** The zone that cuts days, and the years whose offsets a statement brings. */
export interface Zoning {
  timeZone: string;
  years: readonly number[];
}

/** A term's values as a filter tells them apart: emptied text is none, and an address has no case. */
export function plainOperand({ operand, ...term }: Term): Operand {
  if (!fieldTraits(term.rules).isText) return operand;
  return atItsEnd(operand, (text) =>
    choice(not(compare(text, '=', '')), testedBy({ ...term, operand: text })),
  );
}

export function valueSlot(term: Term): Slot {
  if (isList(term.rules)) {
    return { operand: term.operand, column: 'text', isList: true, decode: (stored) => stored };
  }
  return {
    operand: plainOperand(term),
    column: columnTypeOf(term.rules),
    decode: (stored) => term.decode(stored) as Plain,
  };
}

export function periodSlot(term: Term, unit: DateUnit, { timeZone, years }: Zoning): Slot {
  const period = PERIODS[unit];
  const isZoned = calendarOf(term) === 'moment' && timeZone !== UTC;
  return {
    operand: atItsEnd(term.operand, (date) =>
      period.mark(isZoned ? dayInZone(date, timeZone, years) : date),
    ),
    column: period.column,
    decode: (stored) => (stored === null ? null : period.firstDay(stored)),
    ...(isZoned && { stray: keySlot(term, (moment) => yearOutside(moment, years)) }),
  };
}

export function stepSlot(term: Term, steps: DaySteps, timeZone: string): Slot {
  const isMoment = calendarOf(term) === 'moment';
  const bounds = steps.map(([day, value]): [string, Operand] => [
    isMoment ? spanOf(new Day(day), timeZone)[0] : day,
    value === null ? nothing('text') : constant(value),
  ]);
  return keySlot(term, (date) => stepwise(date, bounds));
}

function keySlot({ operand }: Term, work: (value: Operand) => Operand): Slot {
  return { operand: atItsEnd(operand, work), column: 'key', decode: (stored) => stored };
}

function calendarOf({ name, rules }: Term): 'day' | 'moment' {
  const { calendar } = fieldTraits(rules);
  if (calendar && !isList(rules)) return calendar;
  throw new ObjectsmithError('INVALID_FIELD', `"${name}" holds no date, so it has no periods.`);
}

/** Works on a value behind its lookups, which are then followed once, however often it is named. */
function atItsEnd(operand: Operand, work: (value: Operand) => Operand): Operand {
  return operand.kind === 'linked'
    ? { ...operand, value: atItsEnd(operand.value, work) }
    : work(operand);
}
