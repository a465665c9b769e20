import { setTimeout as sleep } from 'node:timers/promises';
import { ObjectsmithError, type Caller } from '@objectsmith/core';
import { RUNNING_CHANGE, type RunningChangeRow, type Where } from '@objectsmith/driver-sql';
import { newId } from '@objectsmith/engine';
import type { RouteAnswer } from '@objectsmith/spec';
import { confinementOf } from '../change-context.js';
import type { Services } from '../services.js';
import { Claim, type OnProgress } from './claim.js';

/** A change whose process has said nothing for this long may have died. */
const SILENCE_MS = 5000;

/** It has, if it says nothing for this much longer although it could. A long write may have kept it from the database. */
const SECOND_LOOK_MS = 1200;

const POLL_MS = 100;

/** The running change as others meet it: they see it, cancel it, wait for it, and clear up if its process dies. */
export class RunningChanges {
  #silent: { aliveAt: string; seenAt: number } | undefined;

  constructor(private readonly services: Services) {}

  /** A tenant sees only its own. */
  async get(caller: Caller): Promise<RouteAnswer<'getRunningChange'>> {
    const { reader } = this.services.environment.database;
    const row = await reader.table(RUNNING_CHANGE).first(this.#reachOf(caller));
    if (!row) return { change: null };
    const { id, progress, message, actor, startedAt, state } = row;
    const phase =
      state === 'running' ? progress : { phase: 'clearing' as const, done: 0, total: 0 };
    return { change: { id, ...phase, message, actor, startedAt } };
  }

  /** Either this comes first or the landing does, so a change that is cancelled never lands. */
  async cancel(caller: Caller, id: string): Promise<RouteAnswer<'cancelRunningChange'>> {
    const where = { ...this.#reachOf(caller), id, state: ['running', 'cancelled'] } as const;
    const found = await this.services.environment.database.transaction(
      (transaction) => transaction.table(RUNNING_CHANGE).update(where, { state: 'cancelled' }),
      { brief: true },
    );
    if (found > 0) return { success: true };
    throw new ObjectsmithError(
      'RESOURCE_NOT_FOUND',
      'That change is not running any more: it has landed, or has been refused.',
    );
  }

  /** Resolves when no change is running. */
  async waitForEnd(onProgress: OnProgress | undefined): Promise<void> {
    while (await this.clearAbandoned()) {
      onProgress?.({ phase: 'waiting', done: 0, total: 0 });
      await sleep(POLL_MS);
    }
  }

  /** Clears up after a change whose process has died. Says whether one is still there. It has to be called again and again. */
  async clearAbandoned(): Promise<boolean> {
    const { database } = this.services.environment;
    const row = await database.reader.table(RUNNING_CHANGE).first({}, { only: ['id', 'aliveAt'] });
    if (!row || Date.now() - Date.parse(row.aliveAt) < SILENCE_MS) return row !== undefined;

    const { aliveAt } = row;
    if (this.#silent?.aliveAt !== aliveAt) {
      // It counts from when this process could write, since the other could then too.
      await database.transaction(() => Promise.resolve(), { brief: true });
      this.#silent = { aliveAt, seenAt: performance.now() };
    }
    if (performance.now() - this.#silent.seenAt < SECOND_LOOK_MS) return true;
    const claim = new Claim(this.services, newId());
    const taken = {
      id: claim.id,
      state: 'ended',
      watches: null,
      aliveAt: new Date().toISOString(),
    } as const;
    const count = await database.transaction((transaction) =>
      transaction.table(RUNNING_CHANGE).update(row, taken),
    );
    if (count > 0) await claim.hold(() => Promise.resolve());
    return true;
  }

  #reachOf(caller: Caller): Where<RunningChangeRow> {
    const { environment } = this.services;
    return { organizationId: confinementOf(this.services, environment.accessOf(caller)) };
  }
}
