import type { FlowStep } from '@objectsmith/spec';

/** The log of a long run keeps this many steps from each of its ends. */
const LOGGED_STEPS = 100;

/** The steps that a run has taken. */
export class StepLog {
  readonly #steps: FlowStep[] = [];
  /** The writes that a failure would take back. */
  #undoable: FlowStep[] = [];

  /** Counts every step, also those that are left out. */
  readonly #numbers = new WeakMap<FlowStep, number>();
  #count = 0;

  get count(): number {
    return this.#count;
  }

  get steps(): FlowStep[] {
    return this.#steps.map((step) => ({ ...step }));
  }

  /** Logs a step as `waiting`, which it is until its end is noted in it. */
  begin(step: Omit<FlowStep, 'status'>): FlowStep {
    const begun: FlowStep = { ...step, status: 'waiting' };
    this.#numbers.set(begun, ++this.#count);
    if (this.#steps.push(begun) > 2 * LOGGED_STEPS) this.#steps.splice(LOGGED_STEPS, 1);
    return begun;
  }

  wrote(step: FlowStep): void {
    this.#undoable.push(step);
  }

  /** The writes so far stay, whatever comes. */
  keep(): void {
    this.#undoable = [];
  }

  /** The run has ended, so nothing waits any more. */
  close(): void {
    for (const step of this.#steps) if (step.status === 'waiting') step.status = 'cancelled';
  }

  /** The numbers of the logged steps after one whose writes a failure would take back. */
  undoableAfter(count: number): number[] {
    const undoable = new Set(this.#undoable.slice(-LOGGED_STEPS));
    return this.#steps
      .flatMap((step) => (undoable.has(step) && this.#numbers.get(step)) || [])
      .filter((number) => number > count);
  }

  undoOnly(numbers: readonly number[]): void {
    for (const step of this.#steps) {
      const isMeant = numbers.includes(this.#numbers.get(step) ?? 0);
      if (isMeant && step.status === 'success') step.status = 'undone';
    }
  }

  undo(): void {
    for (const step of this.#undoable) if (step.status === 'success') step.status = 'undone';
  }
}
