import { cellReader, quoted, type CellReader } from '@objectsmith/cells';
import { groupBy } from '@objectsmith/core';
import type { FieldDescription } from '@objectsmith/engine';
import type { ImportOptions } from '@objectsmith/spec';

import { unreadable } from '../files/unreadable.js';
import type { ColumnSurvey } from './column-survey.js';

/** A column that is imported, or that rows are matched by. */
export interface Column {
  index: number;
  header: string;
  field: FieldDescription;
  read: CellReader;
}

/** Decides how each column is read, once all of its cells are known. What stays ambiguous is refused. */
export function settleColumns(
  surveys: readonly ColumnSurvey[],
  delimiter: string | undefined,
  { timeZone, decimal, round }: ImportOptions,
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

  return surveys.flatMap((survey, index) => {
    const { header, field } = survey;
    if (!field) return [];
    const read = cellReader(field, {
      isCsv,
      timeZone,
      round,
      decimal: survey.decimalMark(fileMark, !isCsv || delimiter === ','),
      dateOrder: survey.dateOrder(),
    });
    return { index, header, field, read };
  });
}
