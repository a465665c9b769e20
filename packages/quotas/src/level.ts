/** How many rows of one kind an organization has, as far as this node knows. It is never fewer than this node has let in. */
export class Level {
  /** The last count, with what this node has committed since. */
  #stored = Infinity;
  /** The rows of transactions that have not ended. */
  #held = 0;
  /** All that this node has ever committed. */
  #landed = 0;
  #countedAt = -Infinity;

  get stored(): number {
    return this.#stored;
  }

  /** The places that are not free. */
  get taken(): number {
    return this.#stored + this.#held;
  }

  /** The age of the last count. */
  get ageMs(): number {
    return performance.now() - this.#countedAt;
  }

  /** Takes places for rows that are yet to be committed, until the step that it gives is called. */
  hold(rows: number): (isKept: boolean) => void {
    this.#held += rows;
    return (isKept) => {
      this.#held -= rows;
      if (!isKept) return;
      this.#stored += rows;
      this.#landed += rows;
    };
  }

  /**
   * Learns of deletes, and of other nodes' rows, from a count of what is committed. That may or may not have seen the rows
   * which are held, or which landed meanwhile. So that no write is refused for rows that count twice, it is taken only if
   * those cannot explain the difference. One that `isRoutine` decides on no write, and would rather miss none of another node's.
   */
  async recount(count: () => Promise<number>, isRoutine = false): Promise<void> {
    const before = this.#landed;
    const counted = await count();
    const most = counted + this.#landed - before;
    if (isRoutine || this.#stored > most || this.taken < counted) this.#stored = most;
    this.#countedAt = performance.now();
  }
}
