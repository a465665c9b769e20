import { isWalled, ObjectsmithError, type Caller } from '@objectsmith/core';
import type { Environment } from '@objectsmith/engine';
import { LIMITS } from '@objectsmith/spec';

const RETRY_SECONDS = 5;

/** Caps the imports under way, since each fills the temporary folder and then holds a connection. */
export class ImportSlots {
  /** The organization of each. */
  readonly #taken: (string | undefined)[] = [];

  constructor(private readonly environment: Environment) {}

  /** Runs an import, or refuses it at once. Under a wall no organization can take every slot. */
  async use<Result>(caller: Caller, work: () => Promise<Result>): Promise<Result> {
    const { environment } = this;
    const home = environment.accessOf(caller).active?.organizationId;
    const most = LIMITS.importsAtOnce;
    const share = isWalled(environment.tenancy.posture) ? most / 2 : most;
    if (this.#taken.length >= most) throw busy(`The server runs at most ${most} imports at once.`);
    if (this.#taken.filter((each) => each === home).length >= share) {
      throw busy(`An organization runs at most ${share} imports at once.`);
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
