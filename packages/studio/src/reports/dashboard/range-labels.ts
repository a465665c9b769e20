import type { DateRangeName } from '@objectsmith/spec';
import type { Choice } from '../../ui/select.js';
import { t } from '../../words/t.js';

const LABELS: Record<DateRangeName, string> = {
  today: t('Today'),
  yesterday: t('Yesterday'),
  last_7_days: t('Last 7 days'),
  last_30_days: t('Last 30 days'),
  last_90_days: t('Last 90 days'),
  this_week: t('This week'),
  last_week: t('Last week'),
  this_month: t('This month'),
  last_month: t('Last month'),
  this_quarter: t('This quarter'),
  last_quarter: t('Last quarter'),
  this_year: t('This year'),
  last_year: t('Last year'),
};

export const RANGE_CHOICES: Choice[] = Object.entries(LABELS).map(([value, label]) => ({
  value,
  label,
}));
