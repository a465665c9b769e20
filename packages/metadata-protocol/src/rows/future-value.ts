import type { ColumnEntry, SqlValue } from '@objectsmith/driver-sql';
import { decodeValue, Fault, isBlank, typeOfColumn } from '@objectsmith/engine';
import type { ResolvedField } from '@objectsmith/registry';
import { sameJson, type Json } from '@objectsmith/spec';
import { ancestryOf, periodsOf, sharePeriod, wasEverComputed } from '../storage/column-history.js';
import type { ColumnBinding } from '../storage/table-binding.js';
import type { RowClues } from './clues.js';
import { columnConverter, renamesBetween, rulesOf, targetOf } from './convert-column.js';

/** One row as it is stored. */
export interface RowValues {
  /** What a column holds, or a field that has none of its own in the storage map. */
  valueIn: (place: ColumnEntry | ResolvedField) => Json;
  createdAt: string;
  updatedAt: string;
  clues: RowClues;
}

/** A column's value as JSON. */
export function decoderOf(entry: ColumnEntry): (stored: SqlValue) => Json {
  const type = typeOfColumn(entry);
  return (stored) => decodeValue(stored, type);
}

/** A field's value in a row under its new type, and the columns that this is worked out from. */
export interface Converter {
  reads: ColumnEntry[];
  convert: (row: RowValues) => Json | Fault;
}

/**
 * How a field's latest value becomes one of its new type. When the field returns to a column that it
 * had before, a row that nobody edited since keeps exactly what that column holds. `all` has the
 * table's columns, with those that the change adds.
 */
export function converterOf(binding: ColumnBinding, all: readonly ColumnEntry[]): Converter {
  const { field, earlier, entry } = binding;
  const latest = binding.workedOut?.entry ?? binding.source;
  if (!latest) return { reads: [], convert: () => null };
  if (latest.id === entry.id) return { reads: [latest], convert: (row) => row.valueIn(latest) };
  if (!earlier) {
    const convert = columnConverter(latest, entry.shape, field, [entry.conversion?.renames]);
    return { reads: [latest], convert: (row) => convert(row.valueIn(latest), row.clues) };
  }

  const returning = (column: ColumnEntry): Converter['convert'] => {
    const [forward, backward] = [replayer(earlier, column, all), replayer(column, earlier, all)];
    const renames = renamesBetween(column, earlier, all);
    const back = columnConverter(column, entry.shape, field, renames);
    const isMerged = renames.length > 0 && column.shape.list && entry.shape.list;
    // A record may have been renamed since, or have got a twin.
    const goesByName = targetOf(earlier.shape) !== targetOf(column.shape);
    return (row) => {
      const [old, value] = [row.valueIn(earlier), row.valueIn(column)];
      const isUnedited =
        (goesByName && old !== null && isUnwrittenSince(earlier, row)) ||
        sameValue(forward(old, row), value) ||
        sameValue(backward(value, row), old);
      if (isUnedited) return old;
      if (!Array.isArray(old) || !Array.isArray(value) || !isMerged) return back(value, row.clues);
      // In a list that has been edited, the members that stayed still tell merged options apart.
      const members = value.map((member) => {
        const olds = old.filter((each) => sameValue(forward([each], row), [member]));
        return olds.length > 0 ? olds : back([member], row.clues);
      });
      return (
        members.find((each) => each instanceof Fault) ?? [...new Set((members as Json[][]).flat())]
      );
    };
  };
  const fromLatest = returning(latest);
  if (!wasEverComputed(latest, all)) return { reads: [latest, earlier], convert: fromLatest };

  // What an expression wrote is nobody's edit, so the last value that a person gave the field comes back.
  const written = writtenSince(earlier, latest, all).map(({ column, origin }) => ({
    column,
    origin,
    copied: origin && replayer(origin, column, all),
    convert: returning(column),
  }));
  const oldest = written.at(-1);
  return {
    reads: [
      latest,
      earlier,
      ...written.flatMap(({ column, origin }) => [column, origin ?? column]),
    ],
    convert(row) {
      if (isUnwrittenSince(earlier, row)) return row.valueIn(earlier);
      if (oldest && isUnwrittenSince(oldest.column, row)) return oldest.convert(row);
      const typed = written.find(({ column, origin, copied }) => {
        const value = row.valueIn(column);
        if (value === null && column.id !== latest.id) return false;
        return !origin || !copied || !sameValue(copied(row.valueIn(origin), row), value);
      });
      return (typed?.convert ?? fromLatest)(row);
    },
  };
}

/** Whether nobody has written a row since a column was retired. */
export function isUnwrittenSince({ retired }: ColumnEntry, { updatedAt }: RowValues): boolean {
  return retired !== null && updatedAt <= retired.at;
}

/** Where people left a field's values in each period back to a column's, and the expression's column that each began from. */
function writtenSince(
  earlier: ColumnEntry,
  latest: ColumnEntry,
  all: readonly ColumnEntry[],
): { column: ColumnEntry; origin: ColumnEntry | undefined }[] {
  if (earlier.shape.computed) return [];
  const periods = periodsOf(latest, all);
  const end = periods.findIndex(({ first }) => sharePeriod(first, earlier, all));
  return periods
    .slice(0, end + 1)
    .flatMap(({ last }, at) =>
      last.shape.computed ? [] : [{ column: last, origin: periods[at + 1]?.last }],
    );
}

export function sameValue(replayed: Json | Fault, value: Json): boolean {
  return !(replayed instanceof Fault) && sameJson(replayed, value);
}

/** Converts a value of one column as it was back then, through every column between, to one of another. */
export function replayer(
  first: ColumnEntry,
  last: ColumnEntry,
  all: readonly ColumnEntry[],
): (value: Json, row: Pick<RowValues, 'createdAt' | 'clues'>) => Json | Fault {
  const ancestry = ancestryOf(last, all);
  const at = ancestry.findIndex(({ id }) => id === first.id);
  const descends = at >= 0;
  const steps = (descends ? ancestry.slice(0, at).reverse() : [last]).map((column, index, path) => {
    const from = path[index - 1] ?? first;
    const renames = renamesBetween(from, column, all);
    return {
      convert: columnConverter(from, column.shape, rulesOf(column), renames),
      conversion: descends ? column.conversion : null,
    };
  });

  return (start, { createdAt, clues }) => {
    let value: Json | Fault = start;
    for (const { convert, conversion } of steps) {
      if (!(value instanceof Fault)) value = convert(value, clues);
      const wasFilled =
        conversion &&
        conversion.fill !== null &&
        createdAt < conversion.at &&
        !(value instanceof Fault) &&
        isBlank(value);
      if (wasFilled) value = conversion.fill;
    }
    return value;
  };
}
