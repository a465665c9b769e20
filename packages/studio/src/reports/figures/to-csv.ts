import { guardFormula } from '@objectsmith/spec';
import type { Figure } from './cube.js';
import type { Pivot } from './pivot.js';

/** A table with its totals. Figures are bare numbers, and no text can run in a spreadsheet. */
export function toCsv({ headings, across, measures, rows, total }: Pivot): string {
  const titles = across.flatMap((group) =>
    measures.map((measure) => (group ? `${group}: ${measure}` : measure)),
  );
  const lines = [
    [...headings, ...titles].map(textCell),
    ...[...rows, ...(total ? [total] : [])].map(({ labels, figures }) => [
      ...labels.map(textCell),
      ...figures().map(figureCell),
    ]),
  ];
  // The mark tells a spreadsheet that the text is UTF-8.
  return `\uFEFF${lines.map((cells) => `${cells.join(',')}\r\n`).join('')}`;
}

function figureCell({ value }: Figure): string {
  return typeof value === 'string' ? textCell(value) : String(value ?? '');
}

/** Some spreadsheets split at semicolons or tabs, so text is always quoted. */
function textCell(text: string): string {
  return text && `"${guardFormula(text).replaceAll('"', '""')}"`;
}
