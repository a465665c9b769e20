import type { ObjectsmithError } from '@objectsmith/core';
import { LIMITS, type ImportResult, type RowResult } from '@objectsmith/spec';
import type { ReadRow } from './read-row.js';
import type { Survey } from './survey-file.js';

/** How many rows show their values, and how long a row may be for that. */
const PREVIEWED = 20;
const PREVIEW_LENGTH = 50_000;
const MESSAGE_LENGTH = 1000;

/** The fields that a refusal blames. */
export function blamed({ details }: ObjectsmithError): { field?: unknown; code?: unknown }[] {
  return Array.isArray(details?.fields) ? (details.fields as object[]) : [details ?? {}];
}

/** Counts the outcomes of all rows, and keeps those of the first good rows and the first bad ones. */
export class Tally {
  readonly #counts = { created: 0, updated: 0, errors: 0 };
  readonly #results: RowResult[] = [];

  constructor(private readonly survey: Survey) {}

  get done(): number {
    const { created, updated, errors } = this.#counts;
    return created + updated + errors;
  }

  passed({ row: { row, line, cells }, values }: ReadRow, action: 'created' | 'updated'): void {
    this.#counts[action]++;
    const ok = this.done - this.#counts.errors;
    if (ok > LIMITS.records) return;
    const isShown = ok <= PREVIEWED && JSON.stringify(cells).length <= PREVIEW_LENGTH;
    const preview = isShown ? Object.fromEntries(values) : undefined;
    this.#results.push({ row, line, ok: true, action, values: preview });
  }

  failed({ row: { row, line } }: ReadRow, refusal: ObjectsmithError): void {
    if (++this.#counts.errors > LIMITS.records) return;
    const [{ field, code } = {}] = blamed(refusal);
    this.#results.push({
      row,
      line,
      ok: false,
      field: typeof field === 'string' ? field : undefined,
      column: this.survey.columns.find((column) => column.field.name === field)?.header,
      code: typeof code === 'string' ? code : refusal.code,
      error:
        refusal.message
          .slice(0, MESSAGE_LENGTH)
          .replaceAll('must be the id of', 'must be the id or the name of') +
        (code === 'max_scale' ? ' To round such numbers, set "round".' : ''),
    });
  }

  result(warnings: string[], skipErrors: boolean): ImportResult {
    const { created, updated, errors } = this.#counts;
    const { total, report } = this.survey;
    const stands = errors === 0 || skipErrors;
    const verdict = 'One bad row stores none. Mend the rows, or store the rest with "skipErrors".';
    return {
      total,
      ok: created + updated,
      errors,
      created: stands ? created : 0,
      updated: stands ? updated : 0,
      columns: report.columns,
      warnings: [...report.warnings, ...warnings, ...(stands ? [] : [verdict])],
      results: this.#results.toSorted((a, b) => a.row - b.row),
      truncated: this.#results.length < total,
    };
  }
}
