import { DAY_MS, firstDayOf, isStorable, movedBy, utcDay, type Day } from '@objectsmith/core';
import type { DaySteps } from '@objectsmith/engine';
import { LIMITS, type DatasetSelection, type Granularity } from '@objectsmith/spec';
import { invalidQuery } from './invalid-query.js';
import { periodsOver, type Span } from './periods.js';

type Kind = NonNullable<DatasetSelection['compareTo']>['kind'];

/** A span of days, and the earlier one that it is compared with. */
export class Comparison {
  readonly earlier: Span;
  readonly #shift: { unit: 'day' | 'month'; count: number };

  constructor(
    readonly span: Span,
    kind: Kind,
  ) {
    const [{ from }, end] = [span, movedBy(span.to, 'day', 1)];
    const monthOf = (day: Day): number => day.getUTCFullYear() * 12 + day.getUTCMonth();
    const isWholeMonths = from.getUTCDate() === 1 && end.getUTCDate() === 1;
    if (kind === 'previousYear') this.#shift = { unit: 'month', count: -12 };
    else if (isWholeMonths) this.#shift = { unit: 'month', count: monthOf(from) - monthOf(end) };
    else this.#shift = { unit: 'day', count: (+from - +end) / DAY_MS };
    // Only a whole February gains the leap day of the year before. The leap day alone is compared with the 28th.
    const to = isWholeMonths
      ? movedBy(this.#before(end), 'day', -1)
      : movedBy(span.to, this.#shift.unit, this.#shift.count);
    const first = this.#before(from);
    this.earlier = { from: +from === +span.to ? to : first, to };
    if (!isStorable(this.earlier.from) || !isStorable(this.earlier.to)) {
      throw invalidQuery('The earlier period would lie before the year 1.');
    }
  }

  /** For the days of the earlier span: the first day of the bucket that each is compared with. */
  steps(unit: Granularity): DaySteps {
    const { from } = this.span;
    const firsts = periodsOver(this.span, unit);
    if (!firsts) {
      throw invalidQuery(
        `A comparison has at most ${LIMITS.datasetPeriods} periods. Choose longer ones, or a shorter range.`,
      );
    }
    const steps = firsts.flatMap((first): DaySteps => {
      const start = first <= from ? this.earlier.from : this.#before(first);
      const [after, next] = [movedBy(start, 'day', 1), this.#before(movedBy(first, unit, 1))];
      // One day is never compared with several: the end of a longer month has no row.
      const rest: DaySteps = unit === 'day' && after < next ? [[utcDay(after), null]] : [];
      return [[utcDay(start), utcDay(first)], ...rest];
    });
    return steps.length > 0 ? steps : [[utcDay(from), null]];
  }

  /** The day that stands for another. For one that a month lacks, that is the first of the next. */
  #before(day: Day): Day {
    const { unit, count } = this.#shift;
    const moved = movedBy(day, unit, count);
    const exists = unit === 'day' || moved.getUTCDate() === day.getUTCDate();
    return exists ? moved : movedBy(firstDayOf(moved, 'month'), 'month', 1);
  }
}
