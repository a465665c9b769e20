import type { Json } from '@objectsmith/spec';
import type { Row } from '../files/row-queue.js';

/** Where the cells of a field come from. */
export interface CellSource {
  /** The file's columns that go into them. */
  indexes(): readonly number[];
  /** Absent where a row says nothing of the field. */
  cellIn(row: Row): Json | undefined;
}

/** One column of a file, as it stands. */
export function columnAt(index: number): CellSource {
  const indexes = [index];
  return { indexes: () => indexes, cellIn: ({ cells }) => cells[index] };
}
