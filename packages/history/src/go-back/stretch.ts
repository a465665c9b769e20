import type { Caller } from '@objectsmith/core';
import { and, column, compare, oneOf } from '@objectsmith/driver-sql';
import { changesOf, changesSince, unindexed } from '../log/find-changes.js';
import { numberChanges } from '../log/number-changes.js';
import { read, type Parts, type Reading } from '../parts.js';
import { LOG, type ChangeRow } from '../tables.js';
import type { Undone } from './reversal.js';

/** Which of an organization's changes are meant: those from a moment on, perhaps only of one key or user. */
export interface Bounds {
  organizationId: string;
  from: string;
  keyId?: string;
  userId?: string | undefined;
}

/** The changes that are taken back together. On a server, those that commit once it is measured count as made afterwards. */
export class Stretch {
  #lastRound = 0;

  /** `boundsIn` refuses what the history does not cover. */
  constructor(private readonly boundsIn: (reading: Reading) => Bounds | Promise<Bounds>) {}

  /** Settles where it ends, and gives the number of its writes. */
  async measure(parts: Parts, caller: Caller): Promise<number> {
    await numberChanges(parts.environment.database);
    return read(parts, caller, async (reading) => {
      this.#lastRound = (await reading.store.table(LOG).first())?.lastRound ?? 0;
      let size = 0;
      for await (const changes of (await this.in(reading)).changes()) {
        for (const change of changes) size += change.size;
      }
      return size;
    });
  }

  async in(reading: Reading): Promise<Pick<Undone, 'changes' | 'among'>> {
    const { organizationId, from, keyId, userId } = await this.boundsIn(reading);
    const matching = and(
      unindexed(compare(column('round'), '<=', this.#lastRound)),
      keyId === undefined || oneOf(column('key_id'), [keyId]),
      userId === undefined || oneOf(column('user_id'), [userId]),
    );
    const isMeant = (change: ChangeRow | undefined): boolean =>
      change !== undefined &&
      change.at >= from &&
      (change.round ?? Infinity) <= this.#lastRound &&
      (keyId ?? change.keyId) === change.keyId &&
      (userId ?? change.userId) === change.userId;
    return {
      changes: () => changesSince(reading.store, { organizationId, since: from, matching }),
      async among(entries) {
        const changeOf = await changesOf(reading.store, entries);
        return (entry) => isMeant(changeOf(entry));
      },
    };
  }
}
