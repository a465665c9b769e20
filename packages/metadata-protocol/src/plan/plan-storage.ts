import { present } from '@objectsmith/core';
import type { ColumnEntry, TableEntry } from '@objectsmith/driver-sql';
import { keyOf } from '@objectsmith/registry';
import {
  fieldTraits,
  issueAt,
  type Findings,
  type Issue,
  type StorageStep,
} from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import { checkRows } from '../rows/check-rows.js';
import { indexChanges, type ObjectIndex } from '../storage/indexes.js';
import { sameShape } from '../storage/match-columns.js';
import {
  isConverted,
  isRecomputed,
  type ColumnBinding,
  type TableBinding,
} from '../storage/table-binding.js';
import type { Proposal } from '../write-path/propose.js';
import { countRows } from './count-rows.js';
import { limitProblems } from './limit-problems.js';

/** The storage steps of a change, with what the commit needs to carry them out. */
export interface StoragePlan extends Findings {
  steps: StorageStep[];
  addedIndexes: ObjectIndex[];
  droppedIndexes: ObjectIndex[];
  rewrites: Map<TableBinding, ColumnBinding[]>;
}

/** Lists the storage steps with their row counts, and checks the rows. `faulty` items' indexes may be unsound. */
export async function planStorage(
  context: ChangeContext,
  proposal: Proposal,
  faulty: ReadonlySet<string>,
): Promise<StoragePlan> {
  const { binding, next, changeSet } = proposal;
  const plan: StoragePlan = {
    steps: [],
    addedIndexes: [],
    droppedIndexes: [],
    rewrites: new Map(),
    problems: [],
    warnings: [],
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
    plan.steps.push({
      action: 'retire',
      object: table.object,
      rows: await countRows(context.store, context.confinedTo, table),
    });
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
  const report = await checkRows(context, next, table, sound, kept);
  plan.problems.push(...report.problems, ...(await tenancyProblems(context, table, source)));
  plan.warnings.push(...report.warnings);
  if (report.rewrites.size > 0) plan.rewrites.set(table, [...report.rewrites.keys()]);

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
    const recomputed = report.recomputed.get(binding);
    // A table that comes back has all its expressions worked out, mostly to no effect.
    if (from && isRecomputed(table, binding) && (previous ?? recomputed)) {
      counted('recompute', recomputed);
    }
    if (previous) plan.warnings.push(...columnWarnings(table, binding));
  }
  for (const column of table.retiredColumns) await step('retire', column.field, column);
  for (const [action, indexes] of [
    ['drop_index', dropped],
    ['add_index', previous ? added : []],
  ] as const) {
    for (const { fields } of indexes) if (fields.length > 0) await step(action, fields.join(','));
  }
}

/** Whether an expression's values get another column only to be rewritten there. */
function onlyMoves({ entry }: ColumnBinding, source: ColumnEntry): boolean {
  return entry.shape.computed && sameShape(entry.shape, source.shape);
}

function* columnWarnings(
  { stale }: TableBinding,
  { field, source, entry, hadNoValue }: ColumnBinding,
): Generator<Issue> {
  const warning = (code: string, message: string): Issue =>
    issueAt(field.declaredIn, ['fields', field.name], code, `"${field.name}" ${message}`);
  if (hadNoValue && !source) {
    yield warning('nothing_to_keep', 'starts empty: its value depended on who was reading it.');
  }
  if (source && !source.shape.computed && entry.shape.computed) {
    yield warning(
      'values_replaced',
      'gets the values of its expression in place of those that people entered. Only an undo brings those back.',
    );
  }
  if (stale.some(({ name, isRepeatable }) => name === field.name && !isRepeatable)) {
    yield warning(
      'computed_on_write',
      "reads what only a write knows: the record's previous state, or its writer's positions. Existing records keep their value until their next write.",
    );
  }
  if (
    source &&
    fieldTraits(source.shape).calendar === 'moment' &&
    fieldTraits(field).calendar === 'day'
  ) {
    yield warning('lossy_conversion', 'keeps only its UTC day. An undo brings the times back.');
  }
}

/** Records with an organization cannot lose it, and those without cannot be given one. */
async function tenancyProblems(
  { store }: ChangeContext,
  { object, previous }: TableBinding,
  source: TableEntry,
): Promise<Findings['problems']> {
  if (previous?.tenanted === object.tenanted) return [];
  const homeless = { kind: 'null', subject: { kind: 'column', name: 'organization_id' } } as const;
  const rows = await store.records.count(
    source.table,
    object.tenanted ? homeless : { kind: 'not', of: homeless },
  );
  const message = 'An object cannot move into or out of tenancy while it has records.';
  return rows === 0
    ? []
    : [
        {
          ...issueAt({ type: 'object', name: object.name }, ['tenancy'], 'tenancy_change', message),
          rows,
        },
      ];
}
