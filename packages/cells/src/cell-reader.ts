import { acceptValue, Fault, type ValueRules } from '@objectsmith/engine';
import { isList, LIMITS, type Json } from '@objectsmith/spec';
import { cellKindOf, type CellReader, type Spelling } from './cell-kinds.js';
import { openCell } from './open-cell.js';

/** The reader of a column's cells. */
export function cellReader(field: ValueRules, spelling: Spelling): CellReader {
  const readOne = cellKindOf(field).reader(field, spelling);
  return (cell) => {
    const value = openCell(cell, field, spelling.isCsv);
    if (value === null || value instanceof Fault) return value;
    if (!Array.isArray(value) || !isList(field)) return readOne(value);
    if (value.length > LIMITS.records) return acceptValue(value, field);
    const members = value.map(readOne);
    return members.find((member) => member instanceof Fault) ?? (members as Json[]);
  };
}
