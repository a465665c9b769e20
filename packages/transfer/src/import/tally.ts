import { remember, type ObjectsmithError } from '@objectsmith/core';
import { LIMITS, type ImportResult, type RowResult } from '@objectsmith/spec';
import { BadRows } from './bad-rows.js';
import type { ReadRow } from './read-row.js';
import type { Stored } from './row-importer.js';
import { SecretCells } from './secret-cells.js';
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
  readonly #effects = new Map<string, NonNullable<ImportResult['effects']>[number]>();
  readonly #badRows: BadRows | undefined;
  readonly #secrets: SecretCells;

  constructor(private readonly survey: Survey) {
    this.#badRows = survey.hasDetails ? new BadRows(survey) : undefined;
    this.#secrets = new SecretCells(survey.columns);
  }

  get done(): number {
    const { created, updated, errors } = this.#counts;
    return created + updated + errors;
  }

  passed(
    { row: { row, line, cells }, values }: ReadRow,
    { action, replaced = [] }: Omit<Stored, 'names'>,
  ): void {
    this.#counts[action]++;
    if (action === 'created') this.#secrets.noteCreated(values);
    for (const { field, isCleared } of replaced) {
      const effect = remember(this.#effects, field, () => ({ field, overwritten: 0, cleared: 0 }));
      effect[isCleared ? 'cleared' : 'overwritten']++;
    }
    const ok = this.done - this.#counts.errors;
    if (ok > LIMITS.records) return;
    const isShown = ok <= PREVIEWED && JSON.stringify(cells).length <= PREVIEW_LENGTH;
    const preview = isShown ? Object.fromEntries(this.#secrets.preview(values)) : undefined;
    const old =
      isShown && replaced.length > 0
        ? Object.fromEntries(replaced.map(({ field, was }) => [field, was]))
        : undefined;
    this.#results.push({ row, line, ok: true, action, values: preview, replaced: old });
  }

  failed({ row: read }: ReadRow, refusal: ObjectsmithError): void {
    if (++this.#counts.errors > LIMITS.records) return;
    const [{ field, code } = {}] = blamed(refusal);
    const error = refusal.message
      .slice(0, MESSAGE_LENGTH)
      .replaceAll('must be the id of', 'must be the id or the name of');
    this.#badRows?.add(this.#secrets.masked(read), error);
    this.#results.push({
      row: read.row,
      line: read.line,
      ok: false,
      field: typeof field === 'string' ? field : undefined,
      column: this.survey.columns.find((column) => column.field.name === field)?.header,
      code: typeof code === 'string' ? code : refusal.code,
      error: error + (code === 'max_scale' ? ' To round such numbers, set "round".' : ''),
    });
  }

  result(warnings: string[], skipErrors: boolean): ImportResult {
    const { created, updated, errors } = this.#counts;
    const { total, report } = this.survey;
    const stands = errors === 0 || skipErrors;
    const verdict = 'One bad row stores none. Mend the rows, or store the rest with "skipErrors".';
    const masked = this.#secrets.warnings(this.#badRows !== undefined && errors > 0);
    return {
      total,
      ok: created + updated,
      errors,
      created: stands ? created : 0,
      updated: stands ? updated : 0,
      ...report,
      warnings: [...report.warnings, ...warnings, ...masked, ...(stands ? [] : [verdict])],
      results: this.#results.toSorted((a, b) => a.row - b.row),
      truncated: this.#results.length < total,
      ...(this.#badRows && { effects: [...this.#effects.values()], badRows: this.#badRows.file }),
    };
  }
}
