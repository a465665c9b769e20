import { remember } from '@objectsmith/core';
import { fold } from './fold.js';

const LOCALES = 'en en-GB de de-AT fr es pt it nl sv da nb fi pl cs ro tr ru uk el id'.split(' ');

/** The names of months and weekdays, long and short, alone and inside a date. */
function collect(): { months: Map<string, Set<number>>; weekdays: Set<string> } {
  const months = new Map<string, Set<number>>();
  const weekdays = new Set<string>();
  for (const locale of LOCALES) {
    for (const width of ['long', 'short'] as const) {
      for (const more of [{}, { day: 'numeric', weekday: width } as const]) {
        const format = new Intl.DateTimeFormat(locale, { month: width, timeZone: 'UTC', ...more });
        for (let month = 0; month < 12; month++) {
          for (const { type, value } of format.formatToParts(Date.UTC(2024, month, 1))) {
            if (type === 'weekday') weekdays.add(fold(value));
            if (type === 'month') remember(months, fold(value), () => new Set()).add(month + 1);
          }
        }
      }
    }
  }
  // Excel's German, which is not Unicode's.
  months.set('mrz', new Set([3]));
  return { months, weekdays };
}

let words: ReturnType<typeof collect> | undefined;

/** The month that a word names, unless languages disagree on it. */
export function monthNamed(word: string): number | undefined {
  const [month, other] = (words ??= collect()).months.get(fold(word)) ?? [];
  return other === undefined ? month : undefined;
}

/** Whether a word in a date adds nothing to it: a weekday, or one that joins its parts. */
export function isFiller(word: string): boolean {
  return (
    /^(of|de|del|den|the|г|р|r)$/i.test(word) || (words ??= collect()).weekdays.has(fold(word))
  );
}
