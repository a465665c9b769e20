import { once } from 'node:events';
import { present } from '@objectsmith/core';
import type { Executor } from './executor.js';
import type { Store } from './store.js';
import { SystemTable } from './system/system-table.js';
import { SEQUENCES } from './system/tables.js';

/** A counter of a field. A format with a date has a `series` for each year, month or day, and any other the empty one. */
export interface Counter {
  fieldId: string;
  series: string;
}

interface Key {
  fieldId: string;
  organizationId: string;
}

/** A counter's row in one organization or, without one, for all. */
export function keyOf({ fieldId, series }: Counter, organization: string | null): Key {
  return { fieldId, organizationId: `${organization ?? ''}${series && ` ${series}`}` };
}

/** Where each counter of a field stands. The empty organization counts for all. */
export async function countsOf(
  store: Store,
  fieldId: string,
): Promise<{ organizationId: string; series: string; last: number }[]> {
  return (await store.table(SEQUENCES).find({ fieldId })).map((row) => {
    const [organizationId = '', series = ''] = row.organizationId.split(' ');
    return { organizationId, series, last: row.last };
  });
}

/**
 * The counters that a transaction holds. Each is locked at its first use, then counts in memory, and is stored before
 * the commit. PostgreSQL keeps every version of a row until then, so each further update would take longer than the last.
 */
export class Counters {
  /** With the values that their rows have. */
  readonly #locked = new Map<string, Key & { last: number }>();

  /** A savepoint that fails takes back its `tallies`, as it frees its locks. */
  constructor(
    private readonly executor: Executor,
    private readonly tallies: Map<string | object, number>,
  ) {}

  /** Locks a counter, and moves it on by `count`. Gives where it stands then. */
  async advance(key: Key, count: number): Promise<number> {
    const name = nameOf(key);
    const known = this.tallies.get(name);
    const last = known === undefined ? await this.#lock(key, count) : known + count;
    if (known === undefined) this.#locked.set(name, { ...key, last });
    this.tallies.set(name, last);
    return last;
  }

  holds(key: Key): boolean {
    return this.tallies.has(nameOf(key));
  }

  async store(): Promise<void> {
    for (const [name, { last: stored, ...key }] of this.#locked) {
      const last = this.tallies.get(name) ?? stored;
      if (last !== stored) await new SystemTable(this.executor, SEQUENCES).update(key, { last });
    }
  }

  async #lock(key: Key, count: number): Promise<number> {
    await add(this.executor, key, count);
    return lastOf(this.executor, key);
  }
}

/** Takes a counter's next number on a connection where each statement commits, so that nobody waits for it. */
export async function takeAtOnce(
  executor: Executor,
  key: Key,
  giveUp?: AbortSignal,
): Promise<number> {
  const sequences = new SystemTable(executor, SEQUENCES);
  for (;;) {
    const last = (await sequences.first(key))?.last;
    giveUp?.throwIfAborted();
    if (last === undefined) await add(executor, key, 0);
    else if ((await sequences.update({ ...key, last }, { last: last + 1 })) === 1) return last + 1;
  }
}

/** The same, but gives nothing once its time is up. An update that is on its way by then can only skip a number. */
export async function takeInTime(
  executor: Executor,
  key: Key,
  milliseconds: number,
): Promise<number | undefined> {
  const giveUp = AbortSignal.timeout(milliseconds);
  return Promise.race([
    takeAtOnce(executor, key, giveUp),
    once(giveUp, 'abort').then(() => undefined),
  ]);
}

function nameOf({ fieldId, organizationId }: Key): string {
  return `counter ${organizationId} ${fieldId}`;
}

function add(executor: Executor, { fieldId, organizationId }: Key, count: number): Promise<number> {
  const { syntax } = executor.dialect;
  const [table, last] = [syntax.quote(SEQUENCES.name), syntax.quote('last')];
  const merge = `${syntax.onConflict(['field_id', 'organization_id'])} ${last} = ${table}.${last} + ?`;
  return executor.connection.run({
    sql: `insert into ${table} (field_id, organization_id, ${last}) values (?, ?, ?) ${merge}`,
    params: [fieldId, organizationId, count, count],
  });
}

async function lastOf(executor: Executor, key: Key): Promise<number> {
  return present(await new SystemTable(executor, SEQUENCES).first(key), 'the counter').last;
}
