import type { AccessChange, Plan, SeedStep, StorageStep } from '@objectsmith/spec';
import { recordCount } from '../text/counts.js';
import { allOf, formatList } from '../text/lists.js';
import type { Tone } from '../ui/badge.js';
import { plural, t } from '../words/t.js';

export const STEPS: Record<
  StorageStep['action'],
  { label: string; tone: Tone; note: (from: string) => string }
> = {
  create_table: { label: t('Create'), tone: 'good', note: () => t('a new table') },
  add_column: { label: t('Add'), tone: 'good', note: () => t('a new column') },
  rename: {
    label: t('Rename'),
    tone: 'accent',
    note: (from) => t('keeps its data; was {from}', { from }),
  },
  convert: {
    label: t('Convert'),
    tone: 'warning',
    note: (from) => t('every value is converted from {from}', { from }),
  },
  recompute: {
    label: t('Recompute'),
    tone: 'warning',
    note: () => t('its expression is worked out again'),
  },
  backfill: {
    label: t('Backfill'),
    tone: 'good',
    note: () => t('filled from the rest of each record'),
  },
  rename_options: {
    label: t('Rename'),
    tone: 'accent',
    note: (from) => t('records follow its options; were {from}', { from }),
  },
  retire: { label: t('Retire'), tone: 'danger', note: () => t('hidden and kept') },
  restore: { label: t('Restore'), tone: 'good', note: () => t('comes back with its data') },
  add_index: { label: t('Index'), tone: 'neutral', note: () => t('a new index') },
  drop_index: { label: t('Unindex'), tone: 'neutral', note: () => t('its index is dropped') },
  purge: { label: t('Purge'), tone: 'danger', note: () => t('destroyed for good') },
};

/** The records of a table, or the values of a column. */
export function describeRows({ field, rows }: Pick<StorageStep, 'field' | 'rows'>): string {
  return field === undefined ? recordCount(rows) : plural(rows, '{count} value', '{count} values');
}

/** Whether there is nothing to apply. */
export function isEmpty({ items, drafts, storage, seeds, legacy, access }: Plan): boolean {
  return [items, drafts, storage, seeds, legacy, access].every((lines) => !lines?.length);
}

/** What a destructive plan takes away: "hides 3 stored records and 1 stored value". */
export function describeLoss({ storage, legacy = [], seeds = [] }: Plan): string {
  const lost = storage.filter(({ action }) => action === 'retire' || action === 'purge');
  const sum = (isTable: boolean): number =>
    lost.reduce(
      (total, { field, rows }) => total + ((field === undefined) === isTable ? rows : 0),
      0,
    );
  const [records, values, rows] = [sum(true), sum(false), legacy.length];
  const storedValues = (count: number): string =>
    plural(count, '{count} stored value', '{count} stored values');
  const things = allOf([
    records > 0 && plural(records, '{count} stored record', '{count} stored records'),
    values > 0 && storedValues(values),
    rows > 0 && plural(rows, '{count} legacy row', '{count} legacy rows'),
  ]);
  const isFinal = lost.some(({ action }) => action === 'purge');
  const overwritten = seeds.reduce((total, step) => total + step.overwritten, 0);
  return allOf([
    things !== '' &&
      (isFinal ? t('destroys {things}', { things }) : t('hides {things}', { things })),
    overwritten > 0 && t('overwrites {things}', { things: storedValues(overwritten) }),
  ]);
}

/** What seeds do, as one line for each object and kind of write. */
export function describeSeeds(
  steps: readonly SeedStep[],
): { object: string; label: string; tone: Tone; note: string; rows: number }[] {
  return steps.flatMap(({ object, created, updated, deleted, overwritten }) =>
    (
      [
        { object, label: t('Create'), tone: 'good', note: t('new records'), rows: created },
        {
          object,
          label: t('Update'),
          tone: overwritten > 0 ? 'danger' : 'accent',
          note:
            overwritten > 0
              ? plural(
                  overwritten,
                  'overwrites {count} value that the seed did not write',
                  'overwrites {count} values that the seed did not write',
                )
              : t('no edit is overwritten'),
          rows: updated,
        },
        {
          object,
          label: t('Delete'),
          tone: 'warning',
          note: t('made by a seed, and unedited'),
          rows: deleted,
        },
      ] as const
    ).filter(({ rows }) => rows > 0),
  );
}

const OPERATIONS: Record<string, string> = {
  read: t('read'),
  create: t('create'),
  edit: t('edit'),
  delete: t('delete'),
  export: t('export'),
  transfer: t('transfer'),
  viewAll: t('view all'),
  modifyAll: t('modify all'),
};

/** Access changes that differ only in their operation, as one line each. */
export function describeAccess(
  changes: readonly AccessChange[],
): (AccessChange & { what: string })[] {
  const lines = Map.groupBy(changes, (each) => JSON.stringify({ ...each, operation: undefined }));
  return [...lines.values()].flatMap((alike) => {
    const operations = formatList(
      alike.map(({ operation = '' }) => OPERATIONS[operation] ?? operation),
    );
    return alike.slice(0, 1).map((first) => ({
      ...first,
      what: describeChange(first, operations),
    }));
  });
}

function describeChange(
  { kind, change, rule, businessUnit: unit = '', includeSubtree }: AccessChange,
  operations: string,
): string {
  switch (kind) {
    case 'capability':
      return t('the capability');
    case 'action':
      return t('the action, which runs as the system');
    case 'grant':
      return includeSubtree
        ? t('granting it within the unit “{unit}” and below', { unit })
        : t('granting it within the unit “{unit}”', { unit });
    case 'endpoint':
    case 'object':
      return operations;
    case 'field':
      return t('{operations} the field', { operations });
    case 'rows': {
      const what =
        change === 'gain'
          ? t('{operations} more records', { operations })
          : t('{operations} some records', { operations });
      return rule === undefined ? what : t('{what}, by the rule {rule}', { what, rule });
    }
  }
}
