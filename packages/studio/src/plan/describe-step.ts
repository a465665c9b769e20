import type { AccessChange, Plan, SeedStep, StorageStep } from '@objectsmith/spec';
import { counted } from '../text/words.js';
import type { Tone } from '../ui/badge.js';

export const STEPS: Record<StorageStep['action'], { label: string; tone: Tone; note: string }> = {
  create_table: { label: 'Create', tone: 'good', note: 'a new table' },
  add_column: { label: 'Add', tone: 'good', note: 'a new column' },
  rename: { label: 'Rename', tone: 'accent', note: 'keeps its data; was' },
  convert: { label: 'Convert', tone: 'warning', note: 'every value is converted from' },
  recompute: { label: 'Recompute', tone: 'warning', note: 'its expression is worked out again' },
  backfill: { label: 'Backfill', tone: 'good', note: 'filled from the rest of each record' },
  rename_options: { label: 'Rename', tone: 'accent', note: 'records follow its options; were' },
  retire: { label: 'Retire', tone: 'danger', note: 'hidden and kept' },
  restore: { label: 'Restore', tone: 'good', note: 'comes back with its data' },
  add_index: { label: 'Index', tone: 'neutral', note: 'a new index' },
  drop_index: { label: 'Unindex', tone: 'neutral', note: 'its index is dropped' },
  purge: { label: 'Purge', tone: 'danger', note: 'destroyed for good' },
};

/** The records of a table, or the values of a column. */
export function describeRows({ field, rows }: Pick<StorageStep, 'field' | 'rows'>): string {
  return counted(rows, field === undefined ? 'record' : 'value');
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
  const parts = (
    [
      [sum(true), 'stored record'],
      [sum(false), 'stored value'],
      [legacy.length, 'legacy row'],
    ] as const
  ).flatMap(([count, noun]) => (count > 0 ? [counted(count, noun)] : []));
  const verb = lost.some(({ action }) => action === 'purge') ? 'destroys' : 'hides';
  const overwritten = seeds.reduce((total, step) => total + step.overwritten, 0);
  return [
    parts.length > 0 && `${verb} ${parts.join(' and ')}`,
    overwritten > 0 && `overwrites ${counted(overwritten, 'stored value')}`,
  ]
    .filter(Boolean)
    .join(' and ');
}

/** What seeds do, as one line for each object and kind of write. */
export function describeSeeds(
  steps: readonly SeedStep[],
): { object: string; label: string; tone: Tone; note: string; rows: number }[] {
  return steps.flatMap(({ object, created, updated, deleted, overwritten }) =>
    (
      [
        { object, label: 'Create', tone: 'good', note: 'new records', rows: created },
        {
          object,
          label: 'Update',
          tone: overwritten > 0 ? 'danger' : 'accent',
          note:
            overwritten > 0
              ? `overwrites ${counted(overwritten, 'value')} that the seed did not write`
              : 'no edit is overwritten',
          rows: updated,
        },
        {
          object,
          label: 'Delete',
          tone: 'warning',
          note: 'made by a seed, and unedited',
          rows: deleted,
        },
      ] as const
    ).filter(({ rows }) => rows > 0),
  );
}

const OPERATIONS: Record<string, string> = { viewAll: 'view all', modifyAll: 'modify all' };

/** Access changes that differ only in their operation, as one line each. */
export function describeAccess(
  changes: readonly AccessChange[],
): (AccessChange & { what: string })[] {
  const lines = new Map<string, AccessChange[]>();
  for (const each of changes) {
    const key = JSON.stringify({ ...each, operation: undefined });
    lines.set(key, [...(lines.get(key) ?? []), each]);
  }
  return [...lines.values()].flatMap((alike) => {
    const operations = alike
      .map(({ operation = '' }) => OPERATIONS[operation] ?? operation)
      .join(', ');
    return alike.slice(0, 1).map((first) => ({
      ...first,
      what: {
        capability: 'the capability',
        grant: `granting it within the unit “${first.businessUnit ?? ''}”${first.includeSubtree ? ' and below' : ''}`,
        object: operations,
        field: `${operations} the field`,
        rows: `${operations} ${first.change === 'gain' ? 'more' : 'some'} records${first.rule === undefined ? '' : `, by the rule ${first.rule}`}`,
      }[first.kind],
    }));
  });
}
