import { remember } from '@objectsmith/core';
import type { DuplicateFinder } from '@objectsmith/driver-sql';
import { boundsFault, hasDefault, isBlank, type Snapshot } from '@objectsmith/engine';
import type { ResolvedField } from '@objectsmith/registry';
import { comparable, issueAt, type Findings, type Issue } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import type { ObjectIndex } from '../storage/indexes.js';
import {
  isConverted,
  isRecomputed,
  type ColumnBinding,
  type TableBinding,
} from '../storage/table-binding.js';
import { isNumbered } from './counters.js';
import { isRewritten, type Cell } from './future-row.js';
import { FutureRows } from './future-rows.js';

const SAMPLES = 10;

/** What a change does to the rows of one table. */
export interface RowReport extends Findings {
  /** For each field that has values to write, how many. */
  rewrites: Map<ColumnBinding, number>;
  /** For each stored expression, how many rows it gives another value. */
  recomputed: Map<ColumnBinding, number>;
}

/** Holds a table's real rows against its new definition, in one pass. */
export async function checkRows(
  context: ChangeContext,
  next: Snapshot,
  table: TableBinding,
  added: readonly ObjectIndex[],
  kept: readonly ObjectIndex[],
): Promise<RowReport> {
  const judged = table.columns.filter(
    (binding) => needsJudging(binding) || isRecomputed(table, binding),
  );
  const empty = new Set(
    table.columns
      .filter((binding) => !binding.source && !judged.includes(binding))
      .map(({ field }) => field.name),
  );
  const filled = new Set(
    judged
      .filter(
        (binding) =>
          isRecomputed(table, binding) || (binding.field.required && hasDefault(binding.field)),
      )
      .map(({ field }) => field.name),
  );
  const wanted = [
    ...added,
    ...kept.filter(({ fields }) => fields.some((name) => filled.has(name))),
  ].filter(({ unique, fields }) => unique && !fields.some((name) => empty.has(name)));
  // Of two indexes on the same fields, the one that folds case is the later and the stricter.
  const uniques = [
    ...new Map(
      wanted.map((index) => [index.columns.map(({ name }) => name).join(), index]),
    ).values(),
  ];
  const fields = [
    ...judged.map(({ field }) => field.name),
    ...uniques.flatMap((index) => index.fields),
  ];

  // A key that is not judged may still have empty texts to clear.
  const read = table.columns.filter(({ field }) => fields.includes(field.name));

  const tally = new Tally();
  const rewrites = new Map<ColumnBinding, number>();
  const recomputed = new Map<ColumnBinding, number>();
  const finders: [ObjectIndex, DuplicateFinder][] = [];
  for (const index of uniques) finders.push([index, await context.store.duplicateFinder()]);
  const count = (counts: Map<ColumnBinding, number>, binding: ColumnBinding): unknown =>
    counts.set(binding, (counts.get(binding) ?? 0) + 1);

  const batches = fields.length > 0 ? (await FutureRows.of(context, next, table)).read(fields) : [];
  for await (const rows of batches) {
    for (const row of rows) {
      for (const binding of read) {
        const cell = row.cells.get(binding.field.name);
        if (!cell) continue;
        if (judged.includes(binding)) judge(binding, cell, row.id, tally);
        if (isRewritten(cell)) count(rewrites, binding);
        if (cell.recomputed) count(recomputed, binding);
      }
      for (const [index, finder] of finders) {
        const key = index.fields.map((name) =>
          comparable(row.get(name), table.object.fields.get(name)),
        );
        if (!key.includes(null)) {
          await finder.add(
            JSON.stringify([
              index.columns[0]?.name === 'organization_id' && row.organizationId,
              key,
            ]),
            row.id,
          );
        }
      }
    }
  }

  const report = { ...tally.findings(), rewrites, recomputed };
  for (const [{ fields }, finder] of finders) {
    const { rows, sampleIds } = await finder.finish(SAMPLES);
    const field = fields.length === 1 ? table.object.fields.get(fields[0] ?? '') : undefined;
    const message = `"${fields.join('" and "')}" cannot be unique: ${rows} records share their value with another.`;
    const place = field?.unique
      ? issueAt(field.declaredIn, ['fields', field.name], 'duplicate_values', message)
      : issueAt(
          { type: 'object', name: table.object.name },
          ['indexes'],
          'duplicate_values',
          message,
        );
    if (rows > 0) report.problems.push({ ...place, rows, sampleIds });
  }
  return report;
}

function needsJudging(binding: ColumnBinding): boolean {
  const { field, previous, source, restored } = binding;
  if (!source) return field.required === true || isNumbered(binding) || isConverted(binding);
  return restored || isConverted(binding) || previous === undefined || isTighter(field, previous);
}

function isTighter(field: ResolvedField, previous: ResolvedField): boolean {
  const lowered = (['maxLength', 'max', 'scale'] as const).some(
    (key) => (field[key] ?? Infinity) < (previous[key] ?? Infinity),
  );
  const raised = (['minLength', 'min'] as const).some(
    (key) => (field[key] ?? -Infinity) > (previous[key] ?? -Infinity),
  );
  const kept = new Set(field.options?.map(({ value }) => value));
  return (
    lowered ||
    raised ||
    (field.required === true && !previous.required) ||
    (previous.options ?? []).some(({ value }) => !kept.has(value))
  );
}

function judge(binding: ColumnBinding, cell: Cell, id: string, tally: Tally): void {
  const { field, previous, restored } = binding;
  const fault = cell.fault ?? boundsFault(cell.value, field);
  if (fault) {
    const isConversion = cell.fault !== undefined && cell.recomputed === undefined;
    tally.add('problems', field, isConversion ? 'cannot_convert' : fault.code, fault.message, id);
  }
  if (cell.orphaned) {
    tally.add(
      'warnings',
      field,
      'dead_reference',
      'points at a deleted record, and becomes null,',
      id,
    );
  }
  if (cell.filled) {
    tally.add('warnings', field, 'default_applied', 'is empty, and gets its default,', id);
  }
  if (fault || !field.required || !isBlank(cell.value)) return;
  // A value that could not be asked for while its field was retired is missed, and does not block.
  if (restored || (previous?.required && !cell.recomputed)) {
    tally.add('warnings', field, 'missing_value', 'is required, and has no value', id);
  } else {
    tally.add(
      'problems',
      field,
      'required',
      'needs a value, or a "defaultValue" to get one from',
      id,
    );
  }
}

/** Counts rows by field and fault, keeping a few ids of each. */
class Tally {
  readonly #counts = new Map<
    string,
    {
      list: keyof Findings;
      field: ResolvedField;
      code: string;
      reason: string;
      rows: number;
      sampleIds: string[];
    }
  >();

  add(list: keyof Findings, field: ResolvedField, code: string, reason: string, id: string): void {
    const count = remember(this.#counts, `${field.name} ${code}`, () => ({
      list,
      field,
      code,
      reason,
      rows: 0,
      sampleIds: [],
    }));
    if (count.rows++ < SAMPLES) count.sampleIds.push(id);
  }

  findings(): Findings {
    const findings: Findings = { problems: [], warnings: [] };
    for (const { list, field, code, reason, rows, sampleIds } of this.#counts.values()) {
      const records = rows === 1 ? '1 record' : `${rows} records`;
      const message =
        list === 'problems'
          ? `"${field.name}" ${reason}, which fails for ${records}.`
          : `"${field.name}" ${reason} in ${records}.`;
      const issue: Issue = {
        ...issueAt(field.declaredIn, ['fields', field.name], code, message),
        rows,
        sampleIds,
      };
      findings[list].push(issue);
    }
    return findings;
  }
}
