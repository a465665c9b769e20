import { fold, readNumber, SCALAR_LENGTH } from '@objectsmith/cells';
import { fieldTraits } from '@objectsmith/spec';
import type { Row } from '../files/row-queue.js';
import type { ColumnSurvey } from './column-survey.js';

const TOTAL =
  /^(?:(?:grand)?totals?|sum|summe|gesamt(?:summe|ergebnis)?|ergebnis|totalgeneral|totale|totaal|summa|suma|somme|razem|celkem|итого|всего|合計|合计|总计|합계)$/;

/** Whether a file's last row adds up the others: it says so or has no text, and a number in it is their sum. */
export function isTotalRow({ row, cells }: Row, columns: readonly ColumnSurvey[]): boolean {
  let [addsUp, isLabelled] = [false, false];
  for (const [at, { field, sums }] of columns.entries()) {
    const cell = cells[at];
    // The column's sum includes this row.
    const isSum = (value: number | undefined, sum: number): boolean =>
      value !== undefined && Math.abs(sum - 2 * value) < 0.011;
    if (typeof cell === 'number') addsUp ||= !!field && isSum(cell, sums.point);
    if (typeof cell !== 'string' || cell === '') continue;
    if (cell.length > SCALAR_LENGTH) return false;
    const words = cell.trim().split(/\s+/);
    if ([cell, words[0], words.at(-1)].some((label = '') => TOTAL.test(fold(label)))) {
      isLabelled = true;
    } else if (field && fieldTraits(field).holds === 'number') {
      addsUp ||= (['point', 'comma'] as const).some((mark) =>
        isSum(readNumber(cell, mark, field), sums[mark]),
      );
    } else if (field) return false;
  }
  return row > 1 && isLabelled && addsUp;
}
