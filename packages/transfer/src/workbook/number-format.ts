import { currencyIn } from '@objectsmith/cells';
import { ImportOptionsSchema } from '@objectsmith/spec';
import { format, getFormatInfo, isValidFormat, tokenize, type FormatInfo } from 'numfmt';

/** What a cell's number format says about its number. */
export interface NumberFormat {
  pattern: string;
  /** A `day` may have a time too, and a `duration` counts hours beyond a day. With `general`, the number is shown as it is. */
  kind: 'general' | 'number' | 'scientific' | 'percent' | 'day' | 'time' | 'duration';
  /** The decimals that it shows, of the number or of its seconds. */
  decimals: number;
  currency: string | undefined;
  /** The time zone that it names after a time, as an export's does. */
  timeZone: string | undefined;
}

/** Excel takes no longer format. */
const PATTERN_LENGTH = 255;

/** Reads a format. One that cannot be read shows the number as it is. */
export function numberFormat(given: string): NumberFormat {
  const pattern = given.length <= PATTERN_LENGTH && isValidFormat(given) ? given : 'General';
  const info = getFormatInfo(pattern);
  const { isDate, maxDecimals } = info;
  const tokens = tokenize(pattern);
  const last = tokens.at(-1);
  const words = isDate && last?.type === 'STRING' ? last.value.trim() : '';
  return {
    pattern,
    kind: tokens.some((token) => token.type === 'DURATION') ? 'duration' : kindOf(pattern, info),
    decimals: isDate ? (/s\]?\.(0+)/i.exec(pattern)?.[1]?.length ?? 0) : maxDecimals,
    currency: isDate ? undefined : currencyIn(format(pattern, 1).trim()),
    timeZone: words === '' ? undefined : ImportOptionsSchema.shape.timeZone.safeParse(words).data,
  };
}

function kindOf(pattern: string, { type, isDate }: FormatInfo): NumberFormat['kind'] {
  if (type === 'text' || /^(general)?$/i.test(pattern)) return 'general';
  const own = ['scientific', 'percent', 'time'] as const;
  return own.find((kind) => kind === type) ?? (isDate ? 'day' : 'number');
}

/** Whether a format shows its number as a date or a time. */
export function showsDate({ kind }: NumberFormat): boolean {
  return kind === 'day' || kind === 'time' || kind === 'duration';
}

/** A number as its cell shows it. */
export function shownBy({ pattern }: Pick<NumberFormat, 'pattern'>, value: number): string {
  return format(pattern, value, { throws: false }).trim();
}
