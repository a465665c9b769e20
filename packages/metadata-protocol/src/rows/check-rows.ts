import type { DuplicateFinder } from '@objectsmith/driver-sql';
import { hasDefault } from '@objectsmith/engine';
import { comparable, issueAt, type Findings, type Sample } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import type { ObjectIndex } from '../storage/indexes.js';
import { isRecomputed, type ColumnBinding, type TableBinding } from '../storage/table-binding.js';
import { isMoved, isRewritten } from './future-row.js';
import { FutureRows, type Scan } from './future-rows.js';
import { blindJudge } from './judge-blindly.js';
import { isJudged, judge, SAMPLE_IDS, Tally } from './judge-values.js';
import { Samples } from './samples.js';

/** What a change does to the rows of one table. */
export interface RowReport extends Findings {
  /** For each field that has values to write, how many. */
  rewrites: Map<ColumnBinding, number>;
  /** For each field, how many rows get another value from its expression, its backfill or a renamed option. */
  moved: Map<ColumnBinding, number>;
  samples: Sample[];
}

/** Which fields a check looks at, and whether its reader must not learn of values. Then findings have no counts. */
interface Terms {
  columns: readonly ColumnBinding[];
  isBlind: boolean;
}

/** Holds a table's real rows against its new definition, in one pass. */
export async function checkRows(
  context: ChangeContext,
  scan: Scan,
  table: TableBinding,
  added: readonly ObjectIndex[],
  kept: readonly ObjectIndex[],
  { columns, isBlind }: Terms = { columns: table.columns, isBlind: false },
): Promise<RowReport> {
  const judged = columns.filter((binding) => isJudged(table, binding));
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

  const judges = new Map(
    judged.map((each) => [each, isBlind ? blindJudge(each) : judge.bind(undefined, each)]),
  );
  const tally = new Tally();
  const rewrites = new Map<ColumnBinding, number>();
  const moved = new Map<ColumnBinding, number>();
  const samples = new Samples(context, table);
  const finders: [ObjectIndex, DuplicateFinder][] = [];
  for (const index of uniques) finders.push([index, await context.store.duplicateFinder()]);
  const count = (counts: Map<ColumnBinding, number>, binding: ColumnBinding): unknown =>
    counts.set(binding, (counts.get(binding) ?? 0) + 1);

  const future = fields.length > 0 ? await FutureRows.of(context, scan, table) : undefined;
  for await (const rows of future?.read(context, fields) ?? []) {
    scan.onRows?.(rows.length);
    for (const row of rows) {
      for (const binding of read) {
        const cell = row.cells.get(binding.field.name);
        if (!cell) continue;
        judges.get(binding)?.(cell, row.id, tally);
        if (isRewritten(cell)) count(rewrites, binding);
        if (isMoved(binding, cell)) count(moved, binding);
        samples.offer(binding, row, cell);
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

  const report = {
    ...tally.findings(!isBlind),
    rewrites,
    moved,
    samples: await samples.readable(),
  };
  for (const [{ fields }, finder] of finders) {
    const { rows, sampleIds } = await finder.finish(SAMPLE_IDS);
    const field = fields.length === 1 ? table.object.fields.get(fields[0] ?? '') : undefined;
    const message = `"${fields.join('" and "')}" cannot be unique: ${isBlind ? 'some' : rows} records share their value with another.`;
    const place = field?.unique
      ? issueAt(field.declaredIn, ['fields', field.name], 'duplicate_values', message)
      : issueAt(
          { type: 'object', name: table.object.name },
          ['indexes'],
          'duplicate_values',
          message,
        );
    if (rows > 0) report.problems.push(isBlind ? place : { ...place, rows, sampleIds });
  }
  return report;
}
