import type { FieldDescription } from '@objectsmith/engine';
import type { Row } from './row-queue.js';

/** A file as rows under named columns. */
export interface Table {
  /** In a JSON file they grow in number as the rows are read. */
  headers: string[];
  /** Absent in a JSON file, whose values have types. */
  delimiter?: string;
  /** The rows of each piece of the file. */
  batches: AsyncIterable<Row[]>;
}

/** What reading a file takes. */
export interface TableSource {
  /** The field that a header stands for, if any. Beside the other `headers` it may mean another. */
  fieldOf: (header: string, headers?: readonly string[]) => FieldDescription | undefined;
  warn: (message: string, topic?: string) => void;
}

export interface TextSource extends TableSource {
  /** The file's text from its start. */
  text: () => AsyncIterable<string>;
}

/** The most named columns that a file may have. */
export const MAX_COLUMNS = 2000;
