import { remember } from '@objectsmith/core';

/** The counters of one series of a field's numbers, such as a year's, by organization. The empty one counts for all. */
export class Series {
  #highest = 0;
  readonly #counts = new Map<string, number>();
  /** By counter, the first count that it has given to a row. */
  readonly #firstGiven = new Map<string, number>();

  constructor(private readonly isGlobal: boolean) {}

  reach(count: number, home: string): void {
    if (count > (this.#counts.get(home) ?? 0)) this.#counts.set(home, count);
    this.#highest = Math.max(this.#highest, count);
  }

  take(home: string): number {
    const count = this.#last(home) + 1;
    remember(this.#firstGiven, this.isGlobal ? '' : home, () => count);
    this.reach(count, home);
    return count;
  }

  hasGiven(count: number, home: string): boolean {
    const first = this.#firstGiven.get(this.isGlobal ? '' : home) ?? Infinity;
    return count >= first && count <= this.#last(home);
  }

  /** Where each counter has to stand. */
  counts(): ReadonlyMap<string, number> {
    return this.isGlobal ? new Map(this.#counts).set('', this.#highest) : this.#counts;
  }

  #last(home: string): number {
    return this.isGlobal ? this.#highest : (this.#counts.get(home) ?? 0);
  }
}
