/** Hears, once, whether what had been written when it was added has stayed. It must not throw. */
export type FateStep = (isKept: boolean) => void;

/** The steps that wait for the end of one try at a transaction. */
export class Fate {
  readonly #steps: FateStep[] = [];
  #isSettled = false;

  /** The place that `undo` goes back to. */
  get mark(): number {
    return this.#steps.length;
  }

  /** Work that outlasts its transaction stores nothing. */
  add(step: FateStep): void {
    if (this.#isSettled) step(false);
    else this.#steps.push(step);
  }

  undo(mark: number): void {
    for (const step of this.#steps.splice(mark)) step(false);
  }

  settle(isKept: boolean): void {
    if (this.#isSettled) return;
    this.#isSettled = true;
    for (const step of this.#steps) step(isKept);
    this.#steps.length = 0;
  }
}
