import { asText, guardFormula, LIMITS, unguardFormula } from '@objectsmith/spec';
import type { Row } from '../files/row-queue.js';
import type { Survey } from './survey-file.js';

/** The rows that failed, as a file to mend and import again. It has the form of theirs, with each row's error. */
export class BadRows {
  readonly #lines: { row: number; text: string }[] = [];
  #length = 0;

  constructor(private readonly survey: Survey) {}

  /** Past a bound in size, further rows are left out. */
  add({ row, cells }: Row, error: string): void {
    if (this.#length > LIMITS.bodyBytes / 2) return;
    const { delimiter, report } = this.survey;
    // A row with too many cells keeps them all.
    const length = Math.max(report.columns.length, Array.isArray(cells) ? cells.length : 0);
    const values = Array.from({ length }, (_, at) => cells[at]);
    const text =
      delimiter === undefined
        ? JSON.stringify(
            Object.fromEntries(report.columns.map(({ column }, at) => [column, values[at]])),
          )
        : this.#csv([...values.map((value) => asText(value ?? '')), error]);
    this.#length += text.length;
    this.#lines.push({ row, text });
  }

  get file(): { rows: number; text: string } {
    const lines = this.#lines.toSorted((a, b) => a.row - b.row).map(({ text }) => text);
    const { delimiter, report } = this.survey;
    const header = this.#csv([...report.columns.map(({ column }) => column), 'Import error']);
    const text =
      delimiter === undefined
        ? `[\n${lines.join(',\n')}\n]\n`
        : `\uFEFF${[header, ...lines].join('\r\n')}\r\n`;
    return { rows: lines.length, text };
  }

  /** A number with a sign is no formula, and has to stay a number. */
  #csv(cells: string[]): string {
    const inert = (cell: string): string =>
      /^[+-][\d.,]+$/.test(cell) ? cell : guardFormula(unguardFormula(cell));
    return cells
      .map((cell) => `"${inert(cell).replaceAll('"', '""')}"`)
      .join(this.survey.delimiter);
  }
}
