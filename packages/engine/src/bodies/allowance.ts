import { LIMITS } from '@objectsmith/spec';

/** A body has had all that it may take. It cannot catch this. */
export class BodyLimit extends Error {}

/** What a body may still take, together with all the bodies that its writes set off. */
export class Allowance {
  readonly #deadline = performance.now() + LIMITS.scriptTotalMs;
  #calls = 0;
  #records = 0;

  /** Counts some calls, and some records that are read or written. */
  spend({ calls = 0, records = 0 }: { calls?: number; records?: number }): void {
    const refuse = (what: string): never => {
      throw new BodyLimit(`A body, with those that it sets off, ${what}.`);
    };
    if ((this.#calls += calls) > LIMITS.scriptCalls) {
      refuse(`makes at most ${LIMITS.scriptCalls} calls`);
    }
    if ((this.#records += records) > LIMITS.scriptRecords) {
      refuse(`reads and writes at most ${LIMITS.scriptRecords} records`);
    }
    if (performance.now() > this.#deadline) {
      refuse(`takes at most ${LIMITS.scriptTotalMs / 1000} seconds`);
    }
  }
}
