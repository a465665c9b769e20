import { remember } from '@objectsmith/core';
import type { Step } from './step.js';

/** How many statements a session keeps. */
const KEPT = 100;

/** A plan rests on the size that its tables had, and an import can multiply that in seconds. So it is soon made anew. */
const FRESH_MS = 2000;

interface Kept {
  name: string;
  /** Stands for its version, which must not be held on to. */
  token: object;
  until: number;
}

/** The statements that one session has prepared. */
export class PreparedStatements {
  /** By their texts, the oldest first. */
  readonly #kept = new Map<string, Kept>();
  readonly #tokens = new WeakMap<object, object>();

  /** Gives a name to a step that is about to be sent, if it may be kept. */
  named(step: Step): Step {
    const { text, values, version } = step;
    if (!version) return step;
    const [known, now] = [this.#kept.get(text), performance.now()];
    const token = remember(this.#tokens, version, () => ({}));
    if (known?.token === token && now < known.until) {
      return { text, values, version, name: known.name, isPrepared: true };
    }
    const name = known?.name ?? this.#freeName();
    this.#kept.delete(text);
    this.#kept.set(text, { name, token, until: now + FRESH_MS });
    return { text, values, version, name, isPrepared: false };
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
