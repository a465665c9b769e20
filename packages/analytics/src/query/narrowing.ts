import { parseTimestamp, utcDay, type Clock, type Filter } from '@objectsmith/core';
import { DATE_RANGES, own, type DatasetSelection } from '@objectsmith/spec';
import { boundsOn } from './bounds.js';
import { Comparison } from './comparison.js';
import { withoutToken } from './conditions.js';
import { invalidQuery } from './invalid-query.js';
import type { Span } from './periods.js';

/** The records of this period, and of the earlier one if they are compared. */
export interface Narrowing {
  current: Filter[];
  earlier?: { field: string; comparison: Comparison; conditions: Filter[] };
}

/** A `dateRange` as a condition. */
export function rangeCondition(
  field: string,
  range: string | readonly [string, string],
  clock: Clock,
): Filter {
  const ends = typeof range === 'string' ? (own(DATE_RANGES, range) ?? [range, range]) : range;
  const value = ends.map((end) => {
    const date = withoutToken(end, clock);
    if (typeof date === 'string' && parseTimestamp(date)) return date;
    const names = Object.keys(DATE_RANGES).join(', ');
    throw invalidQuery(
      `"${end.slice(0, 100)}" is no date or date token. A "dateRange" is two of those, or one of ${names}.`,
    );
  });
  return { kind: 'condition', field, operator: '$between', value };
}

/** Every bound on the compared date moves. `candidates` are the dates that may be that one, the likeliest first. */
export function narrowingOf(
  conditions: Filter[],
  compareTo: DatasetSelection['compareTo'],
  candidates: readonly string[],
  clock: Clock,
): Narrowing {
  if (!compareTo) return { current: conditions };
  for (const field of candidates) {
    const { span, isWhole, others } = boundsOn(field, conditions, clock);
    if (!span) continue;
    if (!isWhole) {
      throw invalidQuery(`"compareTo" compares whole days. Give "${field}" dates, and no times.`);
    }
    const comparison = new Comparison(span, compareTo.kind);
    const within = ({ from, to }: Span): Filter[] => [
      ...others,
      { kind: 'condition', field, operator: '$between', value: [utcDay(from), utcDay(to)] },
    ];
    // Bounds that contradict each other leave no period, so there is no earlier one either.
    const earlier = within(span.from > span.to ? span : comparison.earlier);
    return { current: within(span), earlier: { field, comparison, conditions: earlier } };
  }
  throw invalidQuery(
    '"compareTo" needs a period. Give a date its "dateRange" in "timeDimensions", or a first and a last day in the filter.',
  );
}
