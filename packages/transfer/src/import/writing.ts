import type { Records } from '@objectsmith/engine';
import type { ImportOptions } from '@objectsmith/spec';
import type { DiskIndex } from '../files/disk-index.js';
import type { Survey } from './survey-file.js';

/** Ends the transaction of a hopeful import that has met a bad row. A second one finds out which. */
export class HopeLost extends Error {}

/** What stays the same for all rows of one transaction. */
export interface Writing {
  records: Records;
  survey: Survey;
  writeMode: ImportOptions['writeMode'];
  isWalled: boolean;
  /** Whether it counts on every row being good, which is quicker. */
  isHopeful: boolean;
  /** What the import has to remember of names, ids and rows. */
  notes: DiskIndex;
  warn: (message: string, topic?: string) => void;
}
