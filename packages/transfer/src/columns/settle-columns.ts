import { cellReader, quoted, type CellReader } from '@objectsmith/cells';
import { groupBy } from '@objectsmith/core';
import { Fault, type FieldDescription } from '@objectsmith/engine';
import type { ImportOptions } from '@objectsmith/spec';

import { unreadable } from '../files/unreadable.js';
import type { TranslatedNames } from '../translated-names.js';
import type { CellSource } from './cell-source.js';
import type { ColumnSurvey } from './column-survey.js';

/** A column that is imported, or that rows are matched by. */
export interface Column {
  source: CellSource;
  header: string;
  field: FieldDescription;
  read: CellReader;
}

/** Decides how each column is read, once all of its cells are known. What stays ambiguous is refused. */
export function settleColumns(
  surveys: readonly ColumnSurvey[],
  delimiter: string | undefined,
  { timeZone, decimal, round }: ImportOptions,
  names: TranslatedNames,
): Column[] {
  const isCsv = delimiter !== undefined;
  // In a JSON file, one row may spell a key unlike the next.
  for (const [field, [first, second]] of isCsv ? groupBy(surveys, (each) => each.field) : []) {
    if (field && first && second) {
      throw unreadable(
        `The columns ${quoted(first.header)} and ${quoted(second.header)} are both the field "${field.name}". Remove one, or leave it out with "mapping".`,
        { option: 'mapping', column: second.header },
      );
    }
  }
  const marks = new Set(decimal ? [] : surveys.flatMap((survey) => survey.provenMark ?? []));
  const [fileMark] = marks.size === 1 ? marks : [];

  return surveys.flatMap((survey) => {
    const { header, field, source } = survey;
    if (!field) return [];
    const named = names.withOptions(field);
    const read = cellReader(named, {
      isCsv,
      timeZone,
      round,
      decimal: survey.decimalMark(fileMark, !isCsv || delimiter === ','),
      dateOrder: survey.dateOrder(),
    });
    return { source, header, field, read: named === field ? read : inAnyLanguage(read) };
  });
}

/** Whoever sees only one option of a name has to be told where the other comes from. */
function inAnyLanguage(read: CellReader): CellReader {
  return (cell) => {
    const value = read(cell);
    if (!(value instanceof Fault) || value.code !== 'ambiguous_option') return value;
    return new Fault(value.code, `${value.message}. The labels of every language count`);
  };
}
