import { ObjectsmithError } from '@objectsmith/core';

const WINDOW_MS = 60_000;

/** Counts failed attempts by key, a minute at a time, on this node. */
export class AttemptLimiter {
  #counts = new Map<string, number>();
  #windowEnd = 0;

  /**
   * Counts an attempt against each key's limit, before it is made, so that a burst gains nothing.
   * Gives the function to call if it succeeds.
   */
  admit(limits: readonly (readonly [key: string, limit: number])[]): () => void {
    const now = Date.now();
    if (now >= this.#windowEnd) {
      [this.#counts, this.#windowEnd] = [new Map<string, number>(), now + WINDOW_MS];
    }
    const counts = this.#counts;
    const exceeded = limits.find(([key, limit]) => (counts.get(key) ?? 0) >= limit);
    if (exceeded) {
      const retryAfter = Math.ceil((this.#windowEnd - now) / 1000);
      throw new ObjectsmithError(
        'RATE_LIMITED',
        `The limit is ${exceeded[1]} attempts a minute. Try again in ${retryAfter} seconds.`,
        { retryAfter },
      );
    }
    const add = (step: number): void => {
      for (const [key] of limits) counts.set(key, (counts.get(key) ?? 0) + step);
    };
    add(1);
    return () => add(-1);
  }
}
