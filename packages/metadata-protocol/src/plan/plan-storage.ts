import { onlyPlans, present } from '@objectsmith/core';
import type { ColumnEntry, TableEntry } from '@objectsmith/driver-sql';
import { keyOf } from '@objectsmith/registry';
import { type Findings, type Sample, type StorageStep } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import { checkRows } from '../rows/check-rows.js';
import { checkRowsBlindly } from '../rows/check-rows-blindly.js';
import { Clues } from '../rows/clues.js';
import type { Scan } from '../rows/future-rows.js';
import { indexChanges, type ObjectIndex } from '../storage/indexes.js';
import { sameShape } from '../storage/match-columns.js';
import {
  isConverted,
  isRecomputed,
  type ColumnBinding,
  type TableBinding,
} from '../storage/table-binding.js';
import type { Proposal } from '../write-path/propose.js';
import {
  backfillProblems,
  columnWarnings,
  plainValueWarnings,
  tenancyProblems,
} from './column-findings.js';
import { comparedValues } from './compared-values.js';
import { countRows } from './count-rows.js';
import { limitProblems } from './limit-problems.js';

/** The storage steps of a change, with what the commit needs to carry them out. */
export interface StoragePlan extends Findings {
  steps: StorageStep[];
  addedIndexes: ObjectIndex[];
  droppedIndexes: ObjectIndex[];
  /** For each field that has values to write, how many. */
  rewrites: Map<TableBinding, Map<ColumnBinding, number>>;
  /** The steps that hide values, each with where those are. */
  retirements: { step: StorageStep; table: TableEntry; column: ColumnEntry | undefined }[];
  samples: Sample[];
  scan: Scan;
  /** The tables that have their columns, indexes and nearly all their values already, and what writes the rest. */
  staged?: { tables: ReadonlySet<TableBinding>; finish: () => Promise<void> };
}

/** The start of a change's passes over its rows. */
export function scanOf({ services, snapshot }: ChangeContext, { next }: Proposal): Scan {
  return { next, clues: new Clues({ engine: services.engine, snapshot, next }) };
}

/** Lists the storage steps with their row counts, and checks the rows. `faulty` items' indexes may be unsound. */
export async function planStorage(
  context: ChangeContext,
  proposal: Proposal,
  faulty: ReadonlySet<string>,
  scan = scanOf(context, proposal),
): Promise<StoragePlan> {
  const { binding, next, changeSet } = proposal;
  const plan: StoragePlan = {
    steps: [],
    addedIndexes: [],
    droppedIndexes: [],
    rewrites: new Map(),
    retirements: [],
    samples: [],
    scan,
    ...comparedValues(context, proposal),
  };
  for (const table of binding.tables) {
    await planTable(
      context,
      proposal,
      table,
      plan,
      faulty.has(keyOf({ type: 'object', name: table.object.name })),
    );
  }
  for (const table of binding.retiredTables) {
    await planRetirement(context, plan, table.object, table, undefined);
    plan.droppedIndexes.push(
      ...indexChanges(context.snapshot, table.object, next, undefined).dropped,
    );
  }
  for (const entry of changeSet.purge ?? []) {
    const table = present(
      context.snapshot.storage.tables.get(entry.kind === 'table' ? entry.id : entry.tableId),
      'its table',
    );
    const column = entry.kind === 'column' ? entry : undefined;
    if (column && changeSet.purge?.includes(table)) continue;
    plan.steps.push({
      action: 'purge',
      object: table.object,
      field: column?.field,
      rows: await countRows(context.store, undefined, table, column),
    });
  }
  return plan;
}

async function planRetirement(
  { store, confinedTo }: ChangeContext,
  plan: StoragePlan,
  object: string,
  table: TableEntry,
  column: ColumnEntry | undefined,
): Promise<void> {
  const rows = await countRows(store, confinedTo, table, column);
  const step: StorageStep = { action: 'retire', object, field: column?.field, rows };
  plan.steps.push(step);
  plan.retirements.push({ step, table, column });
}

async function planTable(
  context: ChangeContext,
  { next }: Proposal,
  table: TableBinding,
  plan: StoragePlan,
  isFaulty: boolean,
): Promise<void> {
  const { object, previous, source } = table;
  const { added, kept, dropped } = indexChanges(
    context.snapshot,
    previous?.name,
    next,
    object.name,
  );
  plan.addedIndexes.push(...added);
  plan.droppedIndexes.push(...dropped);
  if (added.length > 0 || table.columns.some(({ isNew }) => isNew)) {
    plan.problems.push(...(await limitProblems(context, next, table, [...kept, ...added])));
  }
  if (!source) {
    plan.steps.push({ action: 'create_table', object: object.name, rows: 0 });
    return;
  }

  const stored = new Set(table.columns.map(({ field }) => field.name));
  const sound = added.filter(({ fields }) => !isFaulty || fields.every((name) => stored.has(name)));
  const check = onlyPlans(context.access) ? checkRowsBlindly : checkRows;
  const report = await check(context, plan.scan, table, sound, kept);
  plan.problems.push(...report.problems, ...(await tenancyProblems(context, table)));
  plan.warnings.push(...report.warnings);
  if (report.rewrites.size > 0) plan.rewrites.set(table, report.rewrites);
  plan.samples.push(...report.samples);

  const step = async (
    action: StorageStep['action'],
    field: string | undefined,
    counted?: ColumnEntry,
    from?: string,
  ): Promise<void> => {
    plan.steps.push({
      action,
      object: object.name,
      field,
      from,
      rows: await countRows(context.store, context.confinedTo, source, counted),
    });
  };
  if (source.retired) await step('restore', undefined);
  if (source.object !== object.name) await step('rename', undefined, undefined, source.object);
  for (const binding of table.columns) {
    const { field, source: from } = binding;
    const counted = (action: StorageStep['action'], rows = 0, was?: string): void => {
      plan.steps.push({ action, object: object.name, field: field.name, from: was, rows });
    };
    const virtual = previous?.fields.get(binding.workedOut?.name ?? '');
    if (from?.retired) await step('restore', field.name, from);
    if (from && from.field !== field.name) await step('rename', field.name, from, from.field);
    if (!from) {
      counted(virtual ? 'convert' : 'add_column', report.rewrites.get(binding), virtual?.type);
    } else if (!virtual && isConverted(binding) && !onlyMoves(binding, from)) {
      await step('convert', field.name, from, from.shape.type);
    }
    const moved = report.moved.get(binding);
    const renamed = [...binding.renamedOptions].flatMap(([was, is]) => (was === is ? [] : was));
    if (renamed.length > 0) counted('rename_options', moved, renamed.join(', '));
    if (binding.backfill && (!from || moved)) counted('backfill', moved);
    // A table that comes back has all its expressions worked out, mostly to no effect.
    if (from && isRecomputed(table, binding) && (previous ?? moved)) counted('recompute', moved);
    plan.problems.push(...backfillProblems(binding));
    plan.warnings.push(...plainValueWarnings(binding));
    if (previous) plan.warnings.push(...columnWarnings(table, binding));
  }
  for (const column of table.retiredColumns) {
    await planRetirement(context, plan, object.name, source, column);
  }
  for (const [action, indexes] of [
    ['drop_index', dropped],
    ['add_index', previous ? added : []],
  ] as const) {
    for (const { fields } of indexes) if (fields.length > 0) await step(action, fields.join(','));
  }
}

/** Whether values get another column only to be rewritten there, by an expression or for a renamed option. */
function onlyMoves({ entry, renamedOptions }: ColumnBinding, source: ColumnEntry): boolean {
  return (entry.shape.computed || renamedOptions.size > 0) && sameShape(entry.shape, source.shape);
}
