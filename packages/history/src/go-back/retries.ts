import { isOverLimit, isRefusal, type ObjectsmithError } from '@objectsmith/core';

type Attempt = () => Promise<unknown>;

/** Writes whose order is not known: one may free a unique value for another, or bring its parent. */
export class Retries {
  #refused: { attempt: Attempt; error: ObjectsmithError }[] = [];
  readonly #offers = new Map<string, Attempt>();
  readonly #taken = new Set<string>();

  /** Runs a write. If that is refused, `settle` runs `again`. */
  async attempt(write: Attempt, again = write): Promise<void> {
    try {
      await write();
    } catch (error) {
      if (!isRefusal(error) || isOverLimit(error)) throw error;
      this.#refused.push({ attempt: again, error });
    }
  }

  /** Notes how a record can make way, once, where records have swapped or shifted unique values and so wait for each other. */
  offer(record: string, makeWay: Attempt | undefined): void {
    if (makeWay && !this.#taken.has(record)) this.#offers.set(record, makeWay);
    else this.#offers.delete(record);
  }

  /** Tries the refused writes for as long as some get through, and then fails with the first refusal. */
  async settle(): Promise<void> {
    for (let [first] = this.#refused; first; [first] = this.#refused) {
      const waiting = this.#refused;
      this.#refused = [];
      // A chain of writes that wait for each other is in its order either this round or the next.
      for (const { attempt } of waiting.toReversed()) await this.attempt(attempt);
      if (this.#refused.length === waiting.length && this.#offers.size === 0) throw first.error;
      for (const [record, makeWay] of this.#offers) {
        await makeWay();
        this.#taken.add(record);
      }
      this.#offers.clear();
    }
  }
}
