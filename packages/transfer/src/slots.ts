import { isWalled, ObjectsmithError, type Caller } from '@objectsmith/core';
import type { Environment } from '@objectsmith/engine';

const RETRY_SECONDS = 5;

/** Caps the imports, or the exports, under way, since each fills the temporary folder and holds a connection. */
export class Slots {
  /** The organization of each. */
  readonly #taken: (string | undefined)[] = [];

  constructor(
    private readonly environment: Environment,
    private readonly what: string,
    private readonly most: number,
  ) {}

  /** Runs one, or refuses it at once. Under a wall no organization can take every slot. */
  async use<Result>(caller: Caller, work: () => Promise<Result>): Promise<Result> {
    const { environment, what, most } = this;
    const home = environment.accessOf(caller).active?.organizationId;
    const share = isWalled(environment.tenancy.posture) ? most / 2 : most;
    if (this.#taken.length >= most) throw busy(`The server runs at most ${most} ${what} at once.`);
    if (this.#taken.filter((each) => each === home).length >= share) {
      throw busy(`An organization runs at most ${share} ${what} at once.`);
    }
    this.#taken.push(home);
    try {
      return await work();
    } finally {
      this.#taken.splice(this.#taken.indexOf(home), 1);
    }
  }
}

function busy(limit: string): ObjectsmithError {
  return new ObjectsmithError('RATE_LIMITED', `${limit} Try again when one has ended.`, {
    retryAfter: RETRY_SECONDS,
  });
}
