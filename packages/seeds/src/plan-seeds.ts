import { groupBy, present } from '@objectsmith/core';
import type { StorageMap } from '@objectsmith/driver-sql';
import { byKey, issueAt, type Issue, type SeedStep } from '@objectsmith/spec';
import type { SeedWrite } from './tables.js';

const SAMPLES = 10;

/** The fields whose values a write replaced, although they were not the seed's own. */
function overwrittenBy({ cellsBefore, cellsAfter }: SeedWrite): string[] {
  return Object.entries((cellsAfter && cellsBefore) ?? {}).flatMap(([fieldId, { isForeign }]) =>
    isForeign ? [fieldId] : [],
  );
}

/** Whether a write changed its record, and not just the ledger. */
export function changesRecord({ cellsBefore, cellsAfter }: SeedWrite): boolean {
  return Object.keys({ ...cellsBefore, ...cellsAfter }).length > 0;
}

/** The name that a table's object has, or last had. */
export function objectOf(storage: StorageMap, { tableId }: SeedWrite): string {
  return present(storage.tables.get(tableId), 'the table').object;
}

/** For each object, how many records some writes make, change and take away. */
export function seedSteps(writes: readonly SeedWrite[], storage: StorageMap): SeedStep[] {
  return [...groupBy(writes.filter(changesRecord), (write) => objectOf(storage, write))]
    .sort(byKey)
    .map(([object, own]) => {
      const count = (test: (write: SeedWrite) => unknown): number =>
        new Set(own.filter(test).map(({ recordId }) => recordId)).size;
      return {
        object,
        created: count(({ cellsBefore }) => !cellsBefore),
        updated: count(({ cellsBefore, cellsAfter }) => cellsBefore && cellsAfter),
        deleted: count(({ cellsAfter }) => !cellsAfter),
        overwritten: own.flatMap(overwrittenBy).length,
      };
    });
}

/** For each seed and field, the values that it overwrites. */
export function seedLosses(writes: readonly SeedWrite[], storage: StorageMap): Issue[] {
  const remarks = writes.flatMap((write) =>
    overwrittenBy(write).map((fieldId) => {
      const column = storage
        .columnsOf(write.tableId)
        .find((entry) => entry.fieldId === fieldId && !entry.superseded);
      const place = `${objectOf(storage, write)}.${column?.field ?? fieldId}`;
      return { write, text: `This overwrites values of "${place}" that the seed did not write` };
    }),
  );
  return issuesOf(remarks, 'destructive_change').map((issue) => ({
    ...issue,
    message: `${issue.message} Force the change if that is meant: an undo brings them back.`,
  }));
}

/** For an API key that cannot publish. Loading seeds runs hooks and holds writers, and its outcome tells what is stored. */
export function untriedSeeds(names: readonly string[]): Issue[] {
  const message =
    'Its records were not tried, since this API key cannot publish. To see what they write, and whether they are refused, plan this change while you are signed in.';
  return names.map((name) => issueAt({ type: 'seed', name }, ['records'], 'not_tried', message));
}

/** Something to say of one record. */
export interface Remark {
  write: SeedWrite;
  text: string;
}

/** One issue for all the records of a seed of which the same is said. */
export function issuesOf(remarks: readonly Remark[], code: string): Issue[] {
  return [...groupBy(remarks, ({ write, text }) => `${write.seed} ${text}`)]
    .sort(byKey)
    .map(([, alike]) => {
      const { write, text } = present(alike[0], 'a remark');
      const rows = alike.length;
      const message = `${text} (${rows} record${rows === 1 ? '' : 's'}).`;
      return {
        ...issueAt({ type: 'seed', name: write.seed }, ['records'], code, message),
        rows,
        sampleIds: alike.slice(0, SAMPLES).map((each) => each.write.recordId),
      };
    });
}
