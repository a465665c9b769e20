import type { DatasetCell } from '@objectsmith/spec';
import { formatDay, formatMoment, isDay } from '../../text/moments.js';
import { inCurrency } from '../../text/money.js';
import { LOCALE } from '../../words/language.js';

/** Writes a measure's figures in the reader's locale. */
export interface FigureFormat {
  /** Figures of one unit can share an axis. */
  unit: string;
  full: (value: DatasetCell) => string;
  /** For the ticks of an axis: `1.2K`. */
  brief: (value: number) => string;
}

interface Described {
  format?: string | undefined;
  currency?: string | undefined;
  scale?: number | undefined;
}

const SYMBOLS = { $: 'USD', '€': 'EUR', '£': 'GBP', '¥': 'JPY', '₹': 'INR' };

/**
 * A pattern such as `$0,0.00`, `0.0%` or `0.0a` says what to show, and the locale how. A percent field
 * holds 25 for a quarter, and a ratio 0.25.
 */
export function formatOf(measure: Described, isPercentage: boolean, locale = LOCALE): FigureFormat {
  const { format = '' } = measure;
  const unit = unitOf(measure, isPercentage);
  const full = new Intl.NumberFormat(locale, {
    ...unit,
    ...digitsOf(measure, unit),
    ...(/0\]? ?a/.test(format) && { notation: 'compact' }),
    signDisplay: 'negative',
  });
  const brief = new Intl.NumberFormat(locale, {
    ...unit,
    notation: 'compact',
    maximumSignificantDigits: 4,
  });
  return {
    unit: unit.currency ?? unit.style ?? '',
    full(value) {
      if (value === null) return '—';
      return typeof value === 'number' ? full.format(value) : formatText(String(value));
    },
    brief: (value) => brief.format(value),
  };
}

/** Writes a part of a whole, such as 0.25. */
export function shareFormat(options?: Intl.NumberFormatOptions): Intl.NumberFormat {
  return new Intl.NumberFormat(LOCALE, { style: 'percent', ...options });
}

/** The lowest or the highest of some dates or texts. */
function formatText(value: string): string {
  if (!isDay(value.slice(0, 10)) || Number.isNaN(Date.parse(value))) return value;
  return isDay(value) ? formatDay(value) : formatMoment(value);
}

function unitOf(
  { format = '', currency = '' }: Described,
  isPercentage: boolean,
): Intl.NumberFormatOptions {
  if (isPercentage) return { style: 'unit', unit: 'percent' };
  if (format.includes('%') || format === 'percent') return { style: 'percent' };
  if (/^[a-z]{3}$/i.test(currency)) return inCurrency(currency);
  const [, meant] = Object.entries(SYMBOLS).find(([symbol]) => format.includes(symbol)) ?? [];
  // A sign alone does not say whose dollar it is, so it stays a sign.
  return meant ? { ...inCurrency(meant), currencyDisplay: 'narrowSymbol' } : {};
}

function digitsOf(
  { format = '', scale }: Described,
  { style, currency }: Intl.NumberFormatOptions,
): Intl.NumberFormatOptions {
  const [pattern, sure = '', optional = ''] = /[0#][0#,]*(?:\.(0*)([[\]0#]*))?/.exec(format) ?? [];
  if (pattern !== undefined) {
    const most = Math.min(sure.length + optional.replace(/[[\]]/g, '').length, 20);
    return { minimumFractionDigits: Math.min(sure.length, most), maximumFractionDigits: most };
  }
  if (style === 'percent') return { maximumFractionDigits: 1 };
  if (scale === undefined) return currency ? {} : { maximumFractionDigits: 2 };
  const most = Math.min(scale, 20);
  return {
    maximumFractionDigits: most,
    ...(!currency && { minimumFractionDigits: most <= 2 ? most : 0 }),
  };
}
