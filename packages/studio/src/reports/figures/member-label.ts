import type { DatasetCell, DatasetField, Granularity } from '@objectsmith/spec';
import { formatDay } from '../../text/moments.js';
import { LOCALE } from '../../words/language.js';
import { t } from '../../words/t.js';

const MONTH = new Intl.DateTimeFormat(LOCALE, { month: 'short', year: 'numeric', timeZone: 'UTC' });
const NUMBER = new Intl.NumberFormat(LOCALE, { maximumFractionDigits: 15 });

/** What to call one value of a dimension. `shown` is the server's label for it. */
export function memberLabel(dimension: DatasetField, key: DatasetCell, shown: DatasetCell): string {
  if (key === null) return t('(none)');
  if (key === '') return t('(blank)');
  if (typeof key === 'boolean') return key ? t('Yes') : t('No');
  if (typeof shown === 'number') return NUMBER.format(shown);
  const text = String(shown ?? key);
  if (dimension.reference !== undefined && text === key) {
    return t('Record {id}', { id: text.slice(-6) });
  }
  return dimension.granularity ? periodLabel(dimension.granularity, text) : text;
}

function periodLabel(granularity: Granularity, period: string): string {
  const [year = '', part = ''] = period.split(/-[WQ]0?/);
  switch (granularity) {
    case 'day':
      return formatDay(period);
    case 'week':
      return t('Week {week}, {year}', { week: part, year });
    case 'month':
      return MONTH.format(new Date(`${period}-01`));
    case 'quarter':
      return t('Q{quarter} {year}', { quarter: part, year });
    case 'year':
      return period;
  }
}
