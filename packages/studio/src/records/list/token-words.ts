import { LANGUAGE } from '../../words/language.js';
import { t } from '../../words/t.js';

type Unit = Intl.RelativeTimeFormatUnit;

const NAMED = new Intl.RelativeTimeFormat(LANGUAGE, { numeric: 'auto' });
const COUNTED = new Intl.RelativeTimeFormat(LANGUAGE);

const DAYS = ['yesterday', 'today', 'tomorrow'];
const PERIODS = ['last', 'current', 'next'];

/** A date token, without its braces, in words: "3_days_ago" is "3 days ago". */
export function tokenWords(token: string): string {
  if (token === 'now') return NAMED.format(0, 'second');
  if (DAYS.includes(token)) return NAMED.format(DAYS.indexOf(token) - 1, 'day');
  const [, count, unit, way] =
    /^(\d{1,9})_(minute|hour|day|week|month|quarter|year)s?_(ago|from_now)$/.exec(token) ?? [];
  if (unit) return COUNTED.format(Number(count) * (way === 'ago' ? -1 : 1), unit as Unit);
  const [, which = '', span, edge] =
    /^(last|current|next)_(week|month|quarter|year)_(start|end)$/.exec(token) ?? [];
  if (!span) return token.replaceAll('_', ' ');
  const period = NAMED.format(PERIODS.indexOf(which) - 1, span as Unit);
  return edge === 'start' ? t('{period} start', { period }) : t('{period} end', { period });
}
