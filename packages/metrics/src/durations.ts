/** The upper ends of a histogram's buckets, in milliseconds. */
export const BOUNDS = [1, 2.5, 5, 10, 25, 50, 100, 250, 500, 1000, 2500, 10_000, 30_000, Infinity];

/** Counts how long something took, in buckets. */
export class Durations {
  /** For each bound, those that were within it and past the one before. */
  readonly buckets = BOUNDS.map(() => 0);
  milliseconds = 0;

  add(milliseconds: number): void {
    const at = BOUNDS.findIndex((bound) => milliseconds <= bound);
    this.buckets[at] = (this.buckets[at] ?? 0) + 1;
    this.milliseconds += milliseconds;
  }
}
