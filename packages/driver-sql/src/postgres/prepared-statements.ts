import { remember } from '@objectsmith/core';
import type { Step } from './step.js';

/** How many statements a session keeps. */
const KEPT = 100;

/** A plan rests on the size that its tables had, and an import can multiply that in seconds. So it is soon made anew. */
const FRESH_MS = 2000;

/** PostgreSQL plans so many runs of a prepared statement for their values. After those, it may settle on one plan for all. */
const OWN_PLANS = 5;

/** A longer list, as with a filter of very many values, would take much of the server's memory. */
const LIST_CHARACTERS = 10_000;

interface Kept {
  name: string;
  /** Stands for its version, which must not be held on to. */
  token: object;
  until: number;
  runsLeft: number;
}

/** The statements that one session has prepared. */
export class PreparedStatements {
  /** By their texts, the oldest first. */
  readonly #kept = new Map<string, Kept>();
  readonly #tokens = new WeakMap<object, object>();

  /** Gives a name to a step that is about to be sent, if it may be kept. */
  named(step: Step): Step {
    const { text, version, needsOwnPlan } = step;
    if (!version || (needsOwnPlan && text.length > LIST_CHARACTERS)) return step;
    const [known, now] = [this.#kept.get(text), performance.now()];
    const token = remember(this.#tokens, version, () => ({}));
    if (known?.token === token && now < known.until && known.runsLeft > 0) {
      known.runsLeft--;
      return { ...step, name: known.name, isPrepared: true };
    }
    const name = known?.name ?? this.#freeName();
    this.#kept.delete(text);
    const runsLeft = needsOwnPlan ? OWN_PLANS - 1 : Infinity;
    this.#kept.set(text, { name, token, until: now + FRESH_MS, runsLeft });
    return { ...step, name, isPrepared: false };
  }

  /** After a failure, nobody knows which statements the server has skipped. Each is then prepared again. */
  forget(): void {
    this.#kept.clear();
  }

  #freeName(): string {
    const [oldest] = this.#kept;
    if (!oldest || this.#kept.size < KEPT) return `objectsmith_${this.#kept.size}`;
    this.#kept.delete(oldest[0]);
    return oldest[1].name;
  }
}
