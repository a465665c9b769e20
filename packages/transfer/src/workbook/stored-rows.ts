import { LIMITS } from '@objectsmith/spec';
import { damaged } from './refusals.js';
import { placeOf, SHEET_LIMITS } from './sheet-limits.js';
import { summaryOf, type Summary } from './summary-of.js';
import { cellTooLarge, isOn, unescaped, walkXml, type Attributes } from './walk-xml.js';

/** A `result` is a formula's number. A formula is `unworked` if no program has worked it out. A strict workbook stores a date as `iso` text. */
type StoredKind =
  'shared' | 'text' | 'number' | 'result' | 'boolean' | 'iso' | 'error' | 'unworked';

/** A cell as its sheet stores it. It is a tuple because it waits on disk. */
export type StoredCell = [column: number, kind: StoredKind, text: string, style: number];

/** A row that holds something. Its cells are in the order of their columns. */
export interface StoredRow {
  line: number;
  cells: StoredCell[];
  isHidden?: true;
  /** Present if one of its formulas sums up other rows. */
  summary?: Summary;
}

const KINDS = new Map<string | undefined, StoredKind>([
  ['s', 'shared'],
  ['str', 'text'],
  ['inlineStr', 'text'],
  ['b', 'boolean'],
  ['d', 'iso'],
  ['e', 'error'],
]);

/** The rows of a sheet, for each piece of its XML. The merged ranges stand after them all. */
export async function* storedRows(
  xml: AsyncIterable<string>,
  onMerge?: (range: string) => void,
): AsyncGenerator<StoredRow[]> {
  const rows: StoredRow[] = [];
  let row: StoredRow = { line: 0, cells: [] };
  let cell: Attributes = {};
  let [column, length, isFormula] = [-1, 0, false];
  let value: string | undefined;

  function endCell(): void {
    const kind = KINDS.get(cell.t) ?? (isFormula ? 'result' : 'number');
    const style = Number(cell.s ?? 0);
    if (value) row.cells.push([column, kind, value, style]);
    else if (isFormula && (value === undefined || kind !== 'text')) {
      row.cells.push([column, 'unworked', '', style]);
    }
  }
  const walk = walkXml(xml, {
    open(element, attributes, parent) {
      if (element === 'c' && parent === 'row') {
        const next = attributes.r === undefined ? column + 1 : placeOf(attributes.r).column;
        if (next <= column || next >= SHEET_LIMITS.columns) throw damaged();
        [cell, column, value, isFormula] = [attributes, next, undefined, false];
      } else if (element === 'row' && parent === 'sheetData') {
        const line = Number(attributes.r ?? row.line + 1);
        if (!Number.isInteger(line) || line <= row.line) throw damaged();
        row = isOn(attributes.hidden) ? { line, cells: [], isHidden: true } : { line, cells: [] };
        [column, length] = [-1, 0];
      } else if (element === 'mergeCell') onMerge?.(attributes.ref ?? '');
    },
    close(element, text, parent) {
      if (element === 'v' || (element === 't' && parent !== 'rPh')) {
        value = (value ?? '') + (KINDS.get(cell.t) === 'text' ? unescaped(text) : text.trim());
        if ((length += text.length) > LIMITS.bodyBytes) throw cellTooLarge();
      } else if (element === 'f') {
        isFormula = true;
        row.summary ??= summaryOf(text, column);
      } else if (element === 'c' && parent === 'row') endCell();
      else if (element === 'row' && parent === 'sheetData' && row.cells.length > 0) rows.push(row);
    },
  });
  try {
    while (!(await walk.next()).done) yield rows.splice(0);
  } finally {
    await walk.return(undefined);
  }
}
