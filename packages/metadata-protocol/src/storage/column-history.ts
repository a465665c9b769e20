import type { ColumnEntry } from '@objectsmith/driver-sql';

/** A column and those that it was converted from, newest first, as far as none is purged. */
export function ancestryOf(column: ColumnEntry, all: readonly ColumnEntry[]): ColumnEntry[] {
  const from = all.find(({ id }) => id === column.conversion?.from);
  return from ? [column, ...ancestryOf(from, all)] : [column];
}

/** A time in which people wrote a field, or in which an expression did. */
export interface Period {
  first: ColumnEntry;
  last: ColumnEntry;
}

/** The periods that led up to a column, newest first. */
export function periodsOf(column: ColumnEntry, all: readonly ColumnEntry[]): Period[] {
  const periods: Period[] = [];
  for (const each of ancestryOf(column, all)) {
    const period = periods.at(-1);
    if (period?.last.shape.computed === each.shape.computed) period.first = each;
    else periods.push({ first: each, last: each });
  }
  return periods;
}

/** Whether an expression has ever written a column's field. */
export function wasEverComputed({ fieldId }: ColumnEntry, all: readonly ColumnEntry[]): boolean {
  return all.some((column) => column.fieldId === fieldId && column.shape.computed);
}

/** Whether two columns of one field lie in the same period. */
export function sharePeriod(a: ColumnEntry, b: ColumnEntry, all: readonly ColumnEntry[]): boolean {
  return (
    !wasEverComputed(a, all) || periodsOf(a, all)[0]?.first.id === periodsOf(b, all)[0]?.first.id
  );
}

/** The column in which a field last arrived. */
export function arrivalColumnOf(
  { fieldId }: ColumnEntry,
  all: readonly ColumnEntry[],
): ColumnEntry | undefined {
  return all.findLast((each) => each.fieldId === fieldId && each.arrival);
}
