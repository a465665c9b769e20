import { plural } from '../words/t.js';

/** "1 record", "1,200 records". */
export function recordCount(count: number): string {
  return plural(count, '{count} record', '{count} records');
}
