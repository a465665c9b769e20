import { lettersOf } from './sheet-limits.js';

/** A `subtotal` is what the totals row of a table holds, and what the command "Subtotal" inserts. */
export type Summary = 'subtotal' | 'sum';

/** A range with just one end fixed is a running count. */
const OVER_RANGE = /^(?:SUBTOTAL\(\d+, ?|SUM\(|AVERAGE\()\$?([A-Z]+)(\$?)\d+(?::\$?\1\2\d+)?\)$/;
const OVER_TABLE = /^SUBTOTAL\(\d+, ?[^![(]*\[[^\]]*\]\)$/;

/** How a cell's formula sums up other cells of its own column, if that is all it does. */
export function summaryOf(formula: string, column: number): Summary | undefined {
  if (OVER_TABLE.test(formula)) return 'subtotal';
  const [, letters] = OVER_RANGE.exec(formula) ?? [];
  if (letters === undefined || letters !== lettersOf(column)) return undefined;
  return formula.startsWith('SUBTOTAL') ? 'subtotal' : 'sum';
}
