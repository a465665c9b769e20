import type { Transaction } from '@objectsmith/driver-sql';

/** A run's word that an attempt at some nodes begins, has ended well, or is to be taken back. */
export class AttemptTurn {
  constructor(
    readonly attempt: symbol,
    readonly event: 'begins' | 'ends' | 'fails',
  ) {}
}

/** Rolls a savepoint back. One that no attempt's own savepoint has stopped is for the savepoint of the whole resumption. */
export class TakeBack extends Error {
  constructor(readonly attempt: symbol) {
    super('A failed attempt is taken back.');
  }
}

/**
 * Gives each attempt a savepoint. A savepoint cannot outlast a call or a pause, so an attempt that goes on after one has
 * none. All that has been written since is then its own, since no other branch of the run goes on before it waits again.
 */
export class Attempts<Halt> {
  readonly #held = new Set<symbol>();

  constructor(private readonly next: () => Promise<Halt | AttemptTurn>) {}

  /** Whether an attempt has a savepoint to end. */
  holds(attempt: symbol): boolean {
    return this.#held.has(attempt);
  }

  /** Lets the run go on to its next halt. */
  async drive(transaction: Transaction): Promise<Halt> {
    const halt = await this.#untilOneEnds(transaction);
    // Only an attempt with a savepoint says that it ends.
    return halt as Halt;
  }

  async #untilOneEnds(transaction: Transaction): Promise<Halt | AttemptTurn> {
    for (;;) {
      const halt = await this.next();
      if (!(halt instanceof AttemptTurn) || halt.event === 'ends') return halt;
      const { attempt } = halt;
      if (halt.event === 'fails') throw new TakeBack(attempt);
      this.#held.add(attempt);
      try {
        const last = await transaction.savepoint(() => this.#untilOneEnds(transaction));
        // An outer attempt may end first, where this one's branch was dropped.
        if (!(last instanceof AttemptTurn) || last.attempt !== attempt) return last;
      } catch (error) {
        if (!(error instanceof TakeBack) || error.attempt !== attempt) throw error;
      } finally {
        this.#held.delete(attempt);
      }
    }
  }
}
