import type { Records } from '@objectsmith/engine';
import type { ImportOptions } from '@objectsmith/spec';
import type { DiskIndex } from '../files/disk-index.js';
import type { Survey } from './survey-file.js';

/** What stays the same for all rows of one transaction. */
export interface Writing {
  records: Records;
  survey: Survey;
  writeMode: ImportOptions['writeMode'];
  isWalled: boolean;
  /** What the import has to remember of names, ids and rows. */
  notes: DiskIndex;
  warn: (message: string, topic?: string) => void;
}
