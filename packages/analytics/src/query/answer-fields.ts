import { Day } from '@objectsmith/core';
import type { Grouper, Plain } from '@objectsmith/engine';
import { dimensionTypeOf, isList, type DatasetField, type Measure } from '@objectsmith/spec';
import { fieldOfMeasure } from '../definition/members.js';
import type { Axis } from './axes.js';
import type { Amount } from './derive.js';
import { periodDays, periodName, periodsOver, type Span } from './periods.js';

/** A dimension as an answer describes it. `values` are those of all its rows, and `span` is what the filters hold a date to. */
export function dimensionField(
  axis: Axis,
  values: readonly Plain[],
  span: Span | undefined,
): DatasetField {
  const { dimension, field: path, period, options } = axis;
  const { field, rules } = axis.end;
  return {
    name: dimension.name,
    type: dimensionTypeOf(rules),
    label: dimension.label ?? axis.label ?? dimension.name,
    role: 'dimension',
    field: path,
    options: rules.options?.map(({ value, color }) => ({
      value,
      label: options.get(value) ?? value,
      color: typeof color === 'string' ? color : undefined,
    })),
    reference: field.reference,
    isList: isList(rules) || undefined,
    granularity: period,
    periods: periodsOf(axis, values, span),
  };
}

function periodsOf(
  { period }: Axis,
  values: readonly Plain[],
  span: Span | undefined,
): DatasetField['periods'] {
  if (!period) return undefined;
  const days = values.flatMap((value) => (typeof value === 'string' ? [Date.parse(value)] : []));
  if (span && span.from <= span.to) days.push(+span.from, +span.to);
  if (days.length === 0) return [];
  const [from, to] = [days.reduce((a, b) => Math.min(a, b)), days.reduce((a, b) => Math.max(a, b))];
  return periodsOver({ from: new Day(from), to: new Day(to) }, period)?.map((first) => ({
    value: periodName(first, period),
    ...periodDays(first, period),
  }));
}

/** A measure as an answer describes it. `amounts` are all of its figures, and `declared` is its own currency. */
export function measureField(
  measure: Measure,
  amounts: readonly Amount[],
  declared: string,
  grouper: Grouper,
): Omit<DatasetField, 'role'> {
  const { name, label = name, aggregate, format, derived } = measure;
  const field = fieldOfMeasure(measure);
  const rules = field === undefined ? undefined : grouper.describe(field).rules;
  const isCount = !derived && aggregate?.startsWith('count');
  const named = new Set(amounts.map(({ currency }) => currency).filter(Boolean));
  const isMixed = amounts.some((amount) => amount.isMixed);
  const [currency = declared] = named;
  return {
    name,
    type: rules && (aggregate === 'min' || aggregate === 'max') ? dimensionTypeOf(rules) : 'number',
    label,
    format,
    currency: named.size <= 1 && /^[A-Z]{3}$/.test(currency) ? currency : undefined,
    field,
    scale: isCount ? 0 : aggregate === 'avg' ? undefined : rules?.scale,
    mixesCurrencies: isMixed || undefined,
  };
}
