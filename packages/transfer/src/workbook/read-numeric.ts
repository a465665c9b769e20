import { cellKindOf } from '@objectsmith/cells';
import {
  DAY_MS,
  decimalsOf,
  digitsOf,
  isStorable,
  keepsDigits,
  momentOf,
  roundTo,
  tidy,
} from '@objectsmith/core';
import type { ValueRules } from '@objectsmith/engine';
import { fieldTraits, LIMITS } from '@objectsmith/spec';
import { shownBy, showsDate, type NumberFormat } from './number-format.js';
import { DAYS_TO_1904, readingOf } from './serial-dates.js';

/** A cell that holds a number, which its format may show as a date, a code or a percentage. */
export interface NumericCell {
  /** As the file spells it. */
  text: string;
  format: NumberFormat;
  isResult: boolean;
  is1904: boolean;
}

/** What a cell gives its field: a number, or text that reads in one way only. */
export interface Reading {
  value: string | number;
  /** Why it cannot be used. This goes on from the field's name. */
  fault?: string;
  /** The number that the cell holds, where `value` has fewer digits. */
  roundedFrom?: number;
}

/** The digits that the format "General" shows. */
const GENERAL_DIGITS = 10;

const CUT_OFF =
  'is a number with more digits than a spreadsheet keeps, so its last ones may be wrong. Format the column as text, and enter it again';

/** Reads a numeric cell for a field, or for none as it is shown. */
export function readNumeric(cell: NumericCell, field: ValueRules | undefined): Reading {
  // A formula's result has noise beyond the digits that a spreadsheet shows.
  const value = cell.isResult ? tidy(Number(cell.text)) : Number(cell.text);
  const { kind } = cell.format;
  if (!Number.isFinite(value)) return { value: cell.text };
  if (showsDate(cell.format)) {
    const days = value + (cell.is1904 && kind !== 'duration' ? DAYS_TO_1904 : 0);
    return { value: asDate(Number(cell.text), cell, field) ?? shownBy(cell.format, days) };
  }
  const traits = field && fieldTraits(field);
  if (field && traits?.holds === 'number') return asNumber(value, cell, field);
  if (field && cellKindOf(field).form === 'json' && keepsDigits(cell.text)) {
    return { value: String(value) };
  }
  // Five digits are read as days since 1900.
  const isSerial = traits?.calendar && value >= 10_000 && value < 100_000;
  return isSerial
    ? { value: String(value + (cell.is1904 ? DAYS_TO_1904 : 0)) }
    : asText(value, cell);
}

function asDate(
  serial: number,
  { format, is1904 }: NumericCell,
  field: ValueRules | undefined,
): string | undefined {
  const traits = field && fieldTraits(field);
  const hasDay = format.kind === 'day';
  if (traits?.kind === 'time' && !hasDay && serial >= 0) {
    if (format.kind === 'duration' && serial >= 1) return undefined;
    const seconds = Math.round((serial * DAY_MS) / 1000) % (DAY_MS / 1000);
    return new Date(seconds * 1000).toISOString().slice(11, 19);
  }
  if (!hasDay || !traits?.calendar) return undefined;
  const reading = readingOf(serial, is1904, format.decimals > 0 ? 1 : 1000);
  if (!reading) return shownBy({ pattern: 'yyyy-mm-dd' }, serial);
  if (traits.calendar === 'day') return reading.toISOString().slice(0, 10);
  if (format.timeZone === undefined) return reading.toISOString().replace(/(\.000)?Z$/, '');
  const moment = momentOf(reading, format.timeZone);
  return isStorable(moment) ? moment.toISOString() : undefined;
}

function asNumber(held: number, cell: NumericCell, field: ValueRules): Reading {
  const { text, format, isResult } = cell;
  // The reader of numbers refuses these, as it does in CSV.
  if (text.length > LIMITS.numberDigits && !isResult && !keepsDigits(text)) return { value: text };
  const isPercent = format.kind === 'percent';
  if (isPercent && !fieldTraits(field).isPercentage) return { value: shownBy(format, held) };

  // A field that ends at 1 holds fractions.
  const isScaled = isPercent && field.max !== 1;
  const value = isScaled ? tidy(held * 100) : held;
  const { scale = Infinity } = field;
  if (decimalsOf(value) <= scale) return { value };
  if (decimalsOf(tidy(value)) <= scale) return { value: tidy(value) };
  const shownDecimals =
    format.kind === 'general' || format.kind === 'scientific'
      ? decimalsOf(isResult ? Number(value.toPrecision(GENERAL_DIGITS)) : value)
      : format.decimals + (isPercent && !isScaled ? 2 : 0);
  return shownDecimals <= scale ? { value: roundTo(value, scale), roundedFrom: value } : { value };
}

function asText(value: number, { text, format }: NumericCell): Reading {
  if (Math.abs(value) >= 10 ** LIMITS.numberDigits) {
    // Spreadsheets keep 15 digits, and JavaScript a few more. Only digits beyond those were written whole.
    const isWhole = Number.isSafeInteger(value)
      ? digitsOf(String(value)).length > LIMITS.numberDigits
      : /^-?\d+$/.test(text) && !text.endsWith('0');
    if (!isWhole) return { value: text, fault: CUT_OFF };
    return { value: Number.isSafeInteger(value) ? String(value) : text };
  }
  const plain = String(tidy(value));
  if (format.kind === 'general' || format.kind === 'scientific') return { value: plain };
  const shown = shownBy(format, value);
  // "General" within a longer format gives a long code an exponent too.
  if (/\dE\+\d/.test(shown)) return { value: plain };
  const hidesDigits = /\d|^$/.test(shown) && !digitsOf(shown).includes(digitsOf(plain));
  return hidesDigits ? { value: shown, roundedFrom: value } : { value: shown };
}
