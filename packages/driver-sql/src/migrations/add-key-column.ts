import type { Table } from '../system/define-table.js';
import { KEY_COLUMN } from '../system/tables.js';
import type { Migration } from './migration.js';

/** Gives a table the column for an API key. Its earlier rows name none. */
export function addKeyColumn(former: Table): Migration {
  return { format: 11, former, adds: KEY_COLUMN, drops: [], run: () => Promise.resolve() };
}
