import { isTotalLabel } from '../columns/is-total-row.js';
import type { StoredRow } from './stored-rows.js';
import { textsOf, type Workbook } from './workbook.js';

/**
 * Whether a row sums up other rows: a formula in it does, and it has nothing else but formulas and a label. Its number
 * does not tell, since it may be an average, or leave out the rows that a filter hides.
 */
export function isTotals(workbook: Workbook, { cells, summary }: StoredRow): boolean {
  if (summary === undefined) return false;
  const [label, more] = cells.filter(([, kind]) => !['result', 'unworked', 'error'].includes(kind));
  if (!label) return true;
  if (more || label[1] === 'number') return false;
  // A plain sum may be a record's own figure, as for a department above its teams.
  return summary === 'subtotal' || textsOf(workbook.read([label])).some(isTotalLabel);
}
