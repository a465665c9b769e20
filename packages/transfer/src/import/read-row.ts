import type { ObjectsmithError } from '@objectsmith/core';
import { Fault, validationFailed } from '@objectsmith/engine';
import type { Json } from '@objectsmith/spec';
import type { Column } from '../columns/settle-columns.js';
import type { Row } from '../files/row-queue.js';

type FieldError = Parameters<typeof validationFailed>[0][0];

/** A row with its cells read. */
export interface ReadRow {
  row: Row;
  values: Map<string, Json>;
  refusal?: ObjectsmithError;
}

/** Reads a row's cells. It looks at no record. */
export function readRow(columns: readonly Column[], row: Row): ReadRow {
  const values = new Map<string, Json>();
  if (row.fault) {
    const refusal = validationFailed([{ field: null, code: 'too_many_cells', message: row.fault }]);
    return { row, values, refusal };
  }
  const errors: FieldError[] = [];
  for (const { source, field, read } of columns) {
    const cell = source.cellIn(row);
    if (cell === undefined) continue;
    const { faults } = row;
    const fault = faults && source.indexes().flatMap((at) => faults[at] ?? [])[0];
    const value = values.has(field.name)
      ? new Fault('repeated', 'is given twice')
      : fault === undefined
        ? read(cell)
        : new Fault('unreadable_cell', fault);
    if (value instanceof Fault) errors.push(fieldError(field.name, value));
    else values.set(field.name, value);
  }
  return { row, values, refusal: errors.length > 0 ? validationFailed(errors) : undefined };
}

export function fieldError(field: string, { code, message }: Fault): FieldError {
  return { field, code, message: `"${field}" ${message}.` };
}
