import { ObjectsmithError } from '@objectsmith/core';

/** About what SQLite takes to compare one character. */
const STEP_MS = 0.000_003;

/** One gap counts for no more than this, since it may be the whole process that stood still. */
const LONGEST_GAP_MS = 10;

/** A statement has had its time on the event loop. It runs again on a thread, with its transaction if it has one. */
export class TooCostly extends ObjectsmithError {
  constructor() {
    super('SERVICE_UNAVAILABLE', 'This takes too long for the event loop.');
  }
}

/** Times a statement on the event loop. One that never reports an effort is too short to count. */
export class Meter {
  spentMs = 0;
  #allowedMs = 0;
  #last = 0;

  start(allowedMs: number): void {
    this.spentMs = 0;
    this.#allowedMs = allowedMs;
    this.#last = performance.now();
  }

  readonly effort = (steps: number): void => {
    const now = performance.now();
    this.spentMs += Math.min(now - this.#last, LONGEST_GAP_MS);
    this.#last = now;
    if (this.spentMs + steps * STEP_MS >= this.#allowedMs) throw new TooCostly();
  };
}
