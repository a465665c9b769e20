import { chunks, groupBy, isOverLimit, isRefusal, type ObjectsmithError } from '@objectsmith/core';
import { entriesWith, SLICE } from '../log/find-changes.js';
import type { LoggedTable } from '../log/logged-table.js';
import { loggedIn } from '../log/recorder.js';
import type { Entry } from '../tables.js';
import type { Comeback, Writing } from './comeback.js';
import { Retries } from './retries.js';

/** A record that only hooks wrote in the undone change, and that is not back as it was. */
export interface Leftover {
  table: LoggedTable;
  id: string;
  /** They added it, and nobody has edited it since. */
  isNew: boolean;
}

class WouldBePartial extends Error {}

/**
 * Ends an undo that has let hooks answer its writes. An object that they wrote in answer is theirs to keep right, as a
 * count or a ledger is. What they added to any other goes, by the caller's own deletes. That is all or nothing, since
 * half of a hook's work, such as a stock count without its entry, is worse than the whole.
 */
export async function settleLeftovers(
  comeback: Comeback,
  find: () => Promise<Leftover[]>,
): Promise<void> {
  const { writing, retries } = comeback;
  // A record that a hook added may stand in the way of the one that it was added for.
  const blocked = await refusalOf(retries.settle());
  const answered = await tablesOfHooks(writing, () => true);
  const open = (await find()).filter(({ table }) => !answered.has(table.entry.id));
  const gone = await writing.store
    .savepoint(() => remove(comeback, open))
    .catch((error: unknown) => {
      if (error instanceof WouldBePartial && !blocked) return undefined;
      throw error instanceof WouldBePartial ? blocked : error;
    });
  const clause = gone
    ? 'was added by a hook, and goes too'
    : "stays as a hook left it. An admin's undo would take that back";
  for (const { table, id } of gone ?? (await readable(writing, open))) {
    comeback.warnings.add({ object: table.name, id, isKnown: true }, [], () => clause);
    comeback.digest.update(id);
  }
}

async function remove({ writing, retries }: Comeback, open: Leftover[]): Promise<Leftover[]> {
  const [gone, deletes] = [new Set<Leftover>(), new Retries()];
  for (const each of open.filter(({ isNew }) => isNew)) {
    await deletes.attempt(async () => {
      await writing.recordsForHooks.deleteAlone({ object: each.table.name, id: each.id });
      gone.add(each);
    });
  }
  await refusalOf(deletes.settle());
  if (await refusalOf(retries.settle())) throw new WouldBePartial();
  // Hooks have answered these deletes too, and must not take back once more what is gone.
  const answered = await tablesOfHooks(writing, ({ action }) => action !== 'delete');
  if (open.some((each) => gone.has(each) === answered.has(each.table.entry.id))) {
    throw new WouldBePartial();
  }
  return [...gone];
}

/** The tables that hooks have written in some way during this undo. */
async function tablesOfHooks(
  { store, cause }: Writing,
  counts: (entry: Entry) => boolean,
): Promise<Set<string>> {
  const homes = [...loggedIn(store).keys()];
  const changes = homes.map((organizationId) => ({ id: cause.changeId, organizationId }));
  const tables = new Set<string>();
  for await (const entries of entriesWith(store, changes, 'hook')) {
    for (const { tableId } of entries.filter(counts)) tables.add(tableId);
  }
  return tables;
}

/** The caller is not told of the others. */
async function readable({ records }: Writing, all: Leftover[]): Promise<Leftover[]> {
  const ids = new Set<unknown>();
  for (const [object, own] of groupBy(all, ({ table }) => table.name)) {
    for (const batch of chunks(own, SLICE)) {
      const where = { id: { $in: batch.map(({ id }) => id) } };
      await refusalOf(
        records.find(object, { where, fields: ['id'], limit: SLICE }).then((page) => {
          for (const { id } of page.records) ids.add(id);
        }),
      );
    }
  }
  return all.filter(({ id }) => ids.has(id));
}

function refusalOf(work: Promise<unknown>): Promise<ObjectsmithError | undefined> {
  return work.then(
    () => undefined,
    (error: unknown) => {
      if (!isRefusal(error) || isOverLimit(error)) throw error;
      return error;
    },
  );
}
