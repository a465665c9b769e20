import type { FlowStep } from '@objectsmith/spec';

/** The log of a long run keeps this many steps from each of its ends. */
const LOGGED_STEPS = 100;

/** The steps that a run has taken. */
export class StepLog {
  readonly #steps: FlowStep[] = [];
  /** The writes that a failure would take back. */
  #undoable: FlowStep[] = [];

  get steps(): FlowStep[] {
    return this.#steps.map((step) => ({ ...step }));
  }

  /** Logs a step as `waiting`, which it is until its end is noted in it. */
  begin(step: Omit<FlowStep, 'status'>): FlowStep {
    const begun: FlowStep = { ...step, status: 'waiting' };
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

  undo(): void {
    for (const step of this.#undoable) if (step.status === 'success') step.status = 'undone';
  }
}
