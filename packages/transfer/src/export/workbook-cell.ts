import { DAY_MS, decimalsOf, momentOf, readingAt } from '@objectsmith/core';
import type { ValueRules } from '@objectsmith/engine';
import { fieldTraits, guardFormula, isVirtual, LIMITS, type Json } from '@objectsmith/spec';
import { serialOf } from '../workbook/serial-dates.js';
import { spell } from './csv-cell.js';
import { STYLE } from './workbook-parts.js';

/** A value as a sheet holds it. No cell is a formula. */
export interface WorkbookCell {
  style: number;
  value: string | number | boolean;
}

const DAY = /^\d{4}-\d\d-\d\d$/;
const MOMENT = /^\d{4}-\d\d-\d\dT[\d:.]{12}Z$/;

/** A value as a cell that reads back as the same value. Times are those of a zone. */
export function workbookCell(value: Json, field: ValueRules, timeZone: string): WorkbookCell {
  if (typeof value === 'boolean') return { style: STYLE.general, value };
  if (typeof value === 'number') {
    // "General" would show a long number with an exponent.
    const decimals = Math.max(field.scale ?? 0, decimalsOf(value));
    return {
      style: decimals > LIMITS.numberDigits ? STYLE.general : STYLE.number + decimals,
      value,
    };
  }
  const date = typeof value === 'string' ? dateCell(value, field, timeZone) : undefined;
  if (date) return date;
  const text = spell(value, field);
  const isLiteral = text !== text.trim() || text !== guardFormula(text);
  return { style: isLiteral ? STYLE.literal : STYLE.text, value: text };
}

/** Nothing for a date that a sheet cannot hold, or a time that its zone's clocks show twice. Those stay text. */
function dateCell(text: string, field: ValueRules, timeZone: string): WorkbookCell | undefined {
  const { kind, calendar } = fieldTraits(field);
  if (kind === 'time') {
    return { style: STYLE.time, value: Date.parse(`1970-01-01T${text}Z`) / DAY_MS };
  }
  if ((!calendar && !isVirtual(field)) || !(DAY.test(text) || MOMENT.test(text))) return undefined;
  const date = new Date(text);
  const serial = serialOf(date);
  if (serial === undefined) return undefined;
  if (DAY.test(text)) return { style: STYLE.day, value: serial };

  const reading = readingAt(date, timeZone);
  const value = +momentOf(reading, timeZone) === +date ? serialOf(reading) : undefined;
  const style = date.getUTCMilliseconds() === 0 ? STYLE.moment : STYLE.exactMoment;
  return value === undefined ? undefined : { style, value };
}

const ENTITIES = new Map([
  ['&', '&amp;'],
  ['<', '&lt;'],
  ['>', '&gt;'],
  ['\r', '&#13;'],
]);

/** What XML has to escape or cannot hold, and an underscore that would be read as such an escape. */
const UNFIT = /[&<>]|[^\t\n -\uFFFD]|_(?=x[\dA-Fa-f]{4})/g;

/** A cell at a place such as `B3`. */
export function cellXml(place: string, { style, value }: WorkbookCell): string {
  if (typeof value !== 'string') {
    const type = typeof value === 'boolean' ? ' t="b"' : '';
    return `<c r="${place}" s="${style}"${type}><v>${Number(value)}</v></c>`;
  }
  const text = value.replace(
    UNFIT,
    (character) =>
      ENTITIES.get(character) ??
      `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );
  const space = /^\s|\s$|\n/.test(value) ? ' xml:space="preserve"' : '';
  return `<c r="${place}" s="${style}" t="inlineStr"><is><t${space}>${text}</t></is></c>`;
}
