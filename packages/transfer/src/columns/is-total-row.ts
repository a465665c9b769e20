import { fold, readNumber, SCALAR_LENGTH } from '@objectsmith/cells';
import { fieldTraits } from '@objectsmith/spec';
import type { Row } from '../files/row-queue.js';
import type { ColumnSurvey } from './column-survey.js';

const TOTAL =
  /^(?:(?:grand|sub|sous)?totals?|sum|(?:zwischen)?summe|gesamt(?:summe|ergebnis)?|ergebnis|totalgeneral|totale|totaal|summa|suma|somme|razem|celkem|итого|всего|合計|合计|总计|합계)$/;

/** Whether a text is, starts with or ends in a word for "total". */
export function isTotalLabel(text: string): boolean {
  const words = text.trim().split(/\s+/);
  return [text, words[0], words.at(-1)].some((label = '') => TOTAL.test(fold(label)));
}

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
    if (isTotalLabel(cell)) {
      isLabelled = true;
    } else if (field && fieldTraits(field).holds === 'number') {
      addsUp ||= (['point', 'comma'] as const).some((mark) =>
        isSum(readNumber(cell, mark, field), sums[mark]),
      );
    } else if (field) return false;
  }
  return row > 1 && isLabelled && addsUp;
}
