import type { Granularity } from '@objectsmith/spec';
import type { ChartKind } from '../reports/questions/question.js';
import { labelOf } from '../text/words.js';
import type { Choice } from '../ui/select.js';
import { t } from '../words/t.js';

export function listed<Value extends string>(labels: Record<Value, string>): Choice<Value>[] {
  return Object.entries<string>(labels).map(([value, label]) => ({ value: value as Value, label }));
}

/** Datasets, dimensions or measures, for a select. */
export function byName(items: readonly { name: string; label?: string }[] = []): Choice[] {
  return items.map((item) => ({ value: item.name, label: labelOf(item) }));
}

export const CHARTS = listed<ChartKind>({
  column: t('chart::Columns'),
  bar: t('Bars'),
  line: t('chart::Line'),
  area: t('Area'),
  pie: t('Pie'),
  donut: t('Donut'),
  funnel: t('Funnel'),
});

export const PERIODS = listed<Granularity>({
  day: t('By day'),
  week: t('By week'),
  month: t('By month'),
  quarter: t('By quarter'),
  year: t('By year'),
});

export const DIRECTIONS = listed({ asc: t('Ascending'), desc: t('Descending') });
