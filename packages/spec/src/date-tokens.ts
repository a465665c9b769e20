import { own } from './json.js';
import { didYouMean } from './nearest-name.js';

const PERIODS = ['week', 'month', 'quarter', 'year'] as const;

/** A length of the calendar. */
export type DateUnit = 'day' | (typeof PERIODS)[number];

/** What a date token stands for, counted from the present. */
export type DateToken =
  | { kind: 'moment'; minutes: number }
  /** With an `edge`, the first or last day of the period that it comes to. */
  | { kind: 'day'; unit: DateUnit; count: number; edge?: 'start' | 'end' };

const NAMED: Record<string, DateToken> = {
  now: { kind: 'moment', minutes: 0 },
  today: { kind: 'day', unit: 'day', count: 0 },
  yesterday: { kind: 'day', unit: 'day', count: -1 },
  tomorrow: { kind: 'day', unit: 'day', count: 1 },
  ...Object.fromEntries(
    Object.entries({ last: -1, current: 0, next: 1 }).flatMap(([which, count]) =>
      PERIODS.flatMap((unit) =>
        (['start', 'end'] as const).map((edge): [string, DateToken] => [
          `${which}_${unit}_${edge}`,
          { kind: 'day', unit, count, edge },
        ]),
      ),
    ),
  ),
};

const UNITS = ['minute', 'hour', 'day', ...PERIODS] as const;
const COUNTED = /^(\d{1,6})_([a-z]+?)s?_(ago|from_now)$/;

/** What stands between the braces of a value such as `{today}`, whether or not that is a token. */
export function bracedWord(value: unknown): string | undefined {
  return typeof value === 'string' ? /^\{([^{}]{1,100})\}$/.exec(value)?.[1] : undefined;
}

/** The token that a value is, such as `{today}`, `{3_days_ago}` or `{last_month_end}`. */
export function parseDateToken(value: unknown): DateToken | undefined {
  const word = bracedWord(value);
  if (word === undefined) return undefined;
  const [, digits, name, direction] = COUNTED.exec(word) ?? [];
  const unit = UNITS.find((each) => each === name);
  if (!unit) return own(NAMED, word);
  const count = direction === 'ago' ? -Number(digits) : Number(digits);
  if (unit !== 'minute' && unit !== 'hour') return { kind: 'day', unit, count };
  return { kind: 'moment', minutes: unit === 'hour' ? count * 60 : count };
}

/** Says that a word in braces is no date token, and what to write. */
export function unknownDateToken(word: string): string {
  const digits = /^\d{1,6}/.exec(word)?.[0] ?? '1';
  const counted = UNITS.flatMap((unit) =>
    ['ago', 'from_now'].map((direction) => `${digits}_${unit}s_${direction}`),
  );
  const hint =
    didYouMean(word, [...Object.keys(NAMED), ...counted]).replace(/"(.*)"/, '"{$1}"') ||
    ' Use one such as {today}, {3_days_ago} or {current_month_start}.';
  return `"{${word}}" is not a date token.${hint}`;
}
