import { tidy } from '@objectsmith/core';
import type { ValueRules } from '@objectsmith/engine';
import { fieldTraits } from '@objectsmith/spec';
import { plainDigits } from './fold.js';

export type DecimalMark = 'point' | 'comma';

/** The codes of ISO 4217, such as `EUR`. */
export const CURRENCY_CODES: readonly string[] = Intl.supportedValuesOf('currency');

const CODES = CURRENCY_CODES.join('|');
const WORDS = 'kr\\.?|Fr\\.|zł|Kč|Ft|lei|Rs\\.?|Rp|RM|R|руб\\.?|р\\.|грн|лв\\.?|円|元|원';
const CURRENCY = `[A-Z]{0,3}\\p{Sc}|${CODES}|${WORDS}`;
const PRICED = new RegExp(`^([-+(]?) ?(${CURRENCY}) ?|(?<=[\\d)-]) ?(${CURRENCY})(\\)?)$`, 'u');

/** Groups of three, or of two as in India, with one separator throughout. */
function pattern(mark: string, separator: string): RegExp {
  const by = `[${separator} '’]`;
  const grouped = `[1-9]\\d{0,2}(?<by>${by})\\d{3}(?:\\k<by>\\d{3})*|[1-9]\\d?(?:${separator}\\d\\d)+${separator}\\d{3}`;
  return new RegExp(
    `^(?=[${mark}]?\\d)(?<whole>\\d*|${grouped})(?:[${mark}٫](?<part>\\d*))?(?<power>e[+-]?\\d{1,3})?$`,
    'i',
  );
}

const PATTERNS = { point: pattern('.', ','), comma: pattern(',', '\\.') };

/** The currency that a cell names. */
export function currencyIn(cell: string): string | undefined {
  if (/^[\d.,-]*$/.test(cell)) return undefined;
  const [, , before, after] = PRICED.exec(plainDigits(cell)) ?? [];
  return before ?? after;
}

/** The number that a cell spells with one decimal mark, as spreadsheets show it. */
export function readNumber(cell: string, mark: DecimalMark, field: ValueRules): number | undefined {
  if (/^-?\d{1,15}$/.test(cell)) return Number(cell) + 0;
  // Only before three digits could a point also part thousands.
  if (/^-?\d{1,15}\.(?:\d\d?|\d{4,15})$/.test(cell)) {
    return mark === 'point' ? Number(cell) + 0 : undefined;
  }
  const text = plainDigits(cell);
  let bare = text.replace(PRICED, '$1$4').replace(/(?<=\d[.,])-{1,2}$/, '');
  // An accounting format shows zero as a dash beside the currency.
  if (bare === '-' && text !== '-') return 0;
  const isPercent = /^%|%$/.test(bare);
  if (isPercent && !fieldTraits(field).isPercentage) return undefined;
  if (isPercent) bare = bare.replace(/^% ?| ?%$/, '');

  const negative = /^\((.*)\)$|^-(.*)$|^(.*)-$/.exec(bare);
  const digits = negative ? negative.slice(1).join('') : bare.replace(/^\+/, '');
  const groups = PATTERNS[mark].exec(digits.trim())?.groups;
  if (!groups) return undefined;
  const { whole = '', part = '', power = '' } = groups;
  // A number with an exponent is never grouped.
  if (power && /\D/.test(whole)) return undefined;
  const value = Number(`${negative ? '-' : ''}0${whole.replace(/\D/g, '')}.${part}0${power}`) + 0;
  if (!Number.isFinite(value)) return undefined;
  // A field that ends at 1 holds fractions.
  return isPercent && field.max === 1 ? tidy(value / 100) : value;
}
