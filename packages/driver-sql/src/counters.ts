import { present } from '@objectsmith/core';
import type { Executor } from './executor.js';
import { SystemTable } from './system/system-table.js';
import { SEQUENCES } from './system/tables.js';

interface Key {
  fieldId: string;
  organizationId: string;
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
    private readonly tallies: Map<string, number>,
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
export async function takeAtOnce(executor: Executor, key: Key): Promise<number> {
  const sequences = new SystemTable(executor, SEQUENCES);
  for (;;) {
    const last = (await sequences.first(key))?.last;
    if (last === undefined) await add(executor, key, 0);
    else if ((await sequences.update({ ...key, last }, { last: last + 1 })) === 1) return last + 1;
  }
}

function nameOf({ fieldId, organizationId }: Key): string {
  return `counter ${organizationId} ${fieldId}`;
}

function add(executor: Executor, { fieldId, organizationId }: Key, count: number): Promise<number> {
  const { knex } = executor.dialect;
  return executor.run(
    knex(SEQUENCES.name)
      .insert({ field_id: fieldId, organization_id: organizationId, last: count })
      .onConflict(['field_id', 'organization_id'])
      .merge({ last: knex.raw('?? + ?', [`${SEQUENCES.name}.last`, count]) }),
  );
}

async function lastOf(executor: Executor, key: Key): Promise<number> {
  return present(await new SystemTable(executor, SEQUENCES).first(key), 'the counter').last;
}
