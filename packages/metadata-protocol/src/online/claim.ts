import { ObjectsmithError } from '@objectsmith/core';
import {
  NOTES,
  RUNNING_CHANGE,
  type Leftovers,
  type RunningChangeRow,
  type Store,
  type Transaction,
  type Watch,
} from '@objectsmith/driver-sql';
import { newId } from '@objectsmith/engine';
import type { ChangeProgress } from '@objectsmith/spec';
import type { CommitContext } from '../change-context.js';
import type { Services } from '../services.js';
import { clearLeftovers } from './clear-leftovers.js';

/** How often a running change says that it lives, and hears whether it is cancelled. */
const BEAT_MS = 500;

/** Hears how far a change has come. While that only waits, this may throw to give it up. */
export type OnProgress = (progress: ChangeProgress) => void;

/** One process's hold on the running change. No other change of what is published lands until that has ended. */
export class Claim {
  #progress: RunningChangeRow['progress'] = { phase: 'checking', done: 0, total: 0 };
  #refusal: ObjectsmithError | undefined;

  constructor(
    private readonly services: Services,
    readonly id: string,
    private readonly onProgress?: OnProgress,
  ) {}

  /** Makes a change the running one. Its transaction is exclusive, so every write after it sees the watches. */
  static async take(
    { store, services, actor, confinedTo, now }: CommitContext,
    { message, watches }: { message: string; watches: Watch[] },
    onProgress: OnProgress | undefined,
  ): Promise<Claim> {
    const claim = new Claim(services, newId(), onProgress);
    // A write that was open when the last one ended may have left some.
    await store.table(NOTES).delete({});
    await store.table(RUNNING_CHANGE).insert([
      {
        slot: 1,
        id: claim.id,
        state: 'running',
        watches,
        leftovers: { indexes: [], columns: [] },
        progress: claim.#progress,
        message,
        actor,
        organizationId: confinedTo ?? null,
        startedAt: now,
        aliveAt: now,
      },
    ]);
    return claim;
  }

  /** Does the work, and then clears away what it has left, whether it has landed or not. */
  async hold<Result>(work: () => Promise<Result>): Promise<Result> {
    const { logger } = this.services;
    let beating: Promise<unknown> | undefined;
    const timer = setInterval(() => {
      beating ??= this.#beat()
        .catch((err: unknown) => logger.error({ err }, 'Cannot say that a change is running.'))
        .finally(() => (beating = undefined));
    }, BEAT_MS);
    try {
      return await work();
    } finally {
      this.#tell({ phase: 'clearing', done: 0, total: 0 });
      // The outcome stands either way, and whoever finds the change abandoned tries again.
      await clearLeftovers(this.services, this.id).catch((err: unknown) =>
        logger.error({ err }, 'Cannot clear up after a change of metadata.'),
      );
      clearInterval(timer);
      await beating;
    }
  }

  /** Starts a phase, unless the change has been cancelled. */
  begin(phase: ChangeProgress['phase'], total = 0): void {
    if (this.#refusal) throw this.#refusal;
    this.#tell({ phase, done: 0, total });
  }

  /** Moves on within the phase, unless the change has been cancelled. */
  readonly advance = (count: number): void => {
    if (this.#refusal) throw this.#refusal;
    const { phase, done, total } = this.#progress;
    this.#tell({ phase, done: Math.min(done + count, total), total });
  };

  /** Refuses unless the change is still this one's, and still wanted. */
  async confirm(store: Store): Promise<void> {
    const row = await store.table(RUNNING_CHANGE).first({ slot: 1 }, { only: ['id', 'state'] });
    if (row?.id !== this.id) {
      throw new ObjectsmithError(
        'SERVICE_UNAVAILABLE',
        'This change stood still for so long that it was given up. Nothing was changed: send it again.',
      );
    }
    if (row.state === 'cancelled') throw cancelled();
  }

  /** Runs a short transaction beside the app's own. */
  write<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result> {
    return this.services.environment.database.transaction(async (transaction) => {
      await this.confirm(transaction);
      return work(transaction);
    });
  }

  /** Notes what is about to be added, so that it goes again if this process dies. */
  async willAdd(leftovers: Leftovers): Promise<void> {
    await this.write((transaction) => this.#update(transaction, { leftovers }));
  }

  /** In the transaction that lands the change: what it has added stays, and `needless` is to go. */
  async land(transaction: Transaction, needless: Leftovers): Promise<void> {
    await this.#update(transaction, { state: 'ended', watches: null, leftovers: needless });
  }

  #tell(progress: RunningChangeRow['progress']): void {
    this.#progress = progress;
    this.onProgress?.({ id: this.id, ...progress });
  }

  #beat(): Promise<void> {
    return this.services.environment.database.transaction(
      async (transaction) => {
        await this.#update(transaction, { progress: this.#progress });
        const where = { id: this.id, state: 'cancelled' } as const;
        if (await transaction.table(RUNNING_CHANGE).count(where)) this.#refusal = cancelled();
      },
      { brief: true },
    );
  }

  #update(transaction: Transaction, changes: Partial<RunningChangeRow>): Promise<number> {
    const aliveAt = new Date().toISOString();
    return transaction.table(RUNNING_CHANGE).update({ id: this.id }, { ...changes, aliveAt });
  }
}

function cancelled(): ObjectsmithError {
  return new ObjectsmithError('CHANGE_CANCELLED', 'The change was cancelled. Nothing was changed.');
}
