import { Deadlock } from '@objectsmith/driver-sql';
import { own, sameJson, type Json, type JsonObject } from '@objectsmith/spec';
import type { BodyRecords } from '../bodies/body-records.js';
import type { HookReach } from './hook.js';

type Guarded = Omit<BodyRecords, 'findLocked' | 'readSecret'>;

/**
 * Keeps one call of a hook from overwriting what another transaction stored after the hook had
 * read it. Locking every read would make writes queue at records that a hook only looks at. So reads
 * are checked when their record is written: if it has changed, the transaction runs again, and this
 * hook locks what it reads of that object from then on.
 *
 * A hook that searches its own object, for a clash or a total, has no row to lock for the record that
 * another write is about to add. Those writes take turns.
 */
export class LostUpdateGuard {
  readonly records: Guarded;
  /** Set once the transaction has to run again, whatever the hook catches. */
  clash: Deadlock | undefined;
  /** The records that were read without a lock. */
  readonly #seen = new Map<string, JsonObject>();

  constructor(
    private readonly reach: HookReach,
    ownObject: string,
    /** The objects whose records this hook locks as it reads them. */
    private readonly contested: Set<string>,
  ) {
    const { records } = reach;
    this.records = {
      get: (object, id) =>
        this.read(
          object,
          () => records.get(object, id),
          (record) => [record],
        ),
      find: async (object, query) => {
        if (reach.lock && object === ownObject) await reach.takeTurn();
        return this.read(
          object,
          () => records.find(object, query),
          (page) => page.records,
        );
      },
      create: (object, data) => records.create(object, data),
      update: async (target, data) => {
        await this.#check(target);
        return records.update(target, data);
      },
      delete: async (target) => {
        await this.#check(target);
        return records.delete(target);
      },
    };
  }

  /** Reads records, and takes note of them. */
  async read<Result>(
    object: string,
    read: () => Promise<Result>,
    recordsOf: (result: Result) => JsonObject[],
  ): Promise<Result> {
    if (!this.reach.lock) return read();
    const locked = new Set<Json | undefined>();
    for (;;) {
      const result = await read();
      const loose = recordsOf(result).filter(({ id }) => typeof id === 'string' && !locked.has(id));
      if (loose.length === 0) return result;
      const ids = loose.map(({ id }) => id as string);
      if (!this.contested.has(object)) {
        for (const record of loose) {
          this.#seen.set(`${object} ${record.id as string}`, { ...record });
        }
        return result;
      }
      await this.reach.lock(object, ids);
      for (const id of ids) locked.add(id);
    }
  }

  async #check({ object, id }: { object: string; id: string }): Promise<void> {
    const seen = this.#seen.get(`${object} ${id}`);
    if (!seen) return;
    this.#seen.delete(`${object} ${id}`);
    await this.reach.lock?.(object, [id]);
    const stored = await this.reach.records.get(object, id);
    if (Object.entries(seen).every(([field, value]) => sameJson(value, own(stored, field)))) return;
    this.contested.add(object);
    throw (this.clash = new Deadlock(undefined));
  }
}
