import type { Logger } from '@objectsmith/core';
import type { CoreParts } from '@objectsmith/feature';

const POLL_MS = 250;

/** No request is served from what the database said longer ago than this. */
const FRESH_MS = 1000;

/** Polls one row for what other nodes have changed. */
export class RevisionWatcher {
  #timer: NodeJS.Timeout | undefined;
  #polling: Promise<void> | undefined;
  /** When the last poll that was carried out in full began. */
  #caughtUpTo = -Infinity;
  #isFailing = false;

  constructor(
    private readonly parts: Pick<CoreParts, 'environment' | 'identity' | 'protocol'>,
    private readonly logger: Logger,
  ) {}

  async start(): Promise<void> {
    await this.#poll();
    this.#timer = setInterval(() => {
      if (!this.#polling) this.#poll().catch((error: unknown) => this.#report(error));
    }, POLL_MS).unref();
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer);
    await Promise.allSettled([this.#polling]);
  }

  /** Whether the polls have fallen behind, so that a request has to wait for one. */
  get isBehind(): boolean {
    return this.#caughtUpTo < performance.now() - FRESH_MS;
  }

  /** Fails while the database does. */
  async catchUp(): Promise<void> {
    const needed = performance.now() - FRESH_MS;
    while (this.#caughtUpTo < needed) await this.#poll();
  }

  #poll(): Promise<void> {
    return (this.#polling ??= this.#ask().finally(() => (this.#polling = undefined)));
  }

  async #ask(): Promise<void> {
    const { environment, identity, protocol } = this.parts;
    const [askedAt, began] = [Date.now(), performance.now()];
    const { revision, identityRevision } = await environment.database.reader.revisions();
    identity.authenticator.observe(identityRevision, askedAt);
    await identity.zones.observe(identityRevision);
    if (revision > environment.current.revision) await protocol.applyRemoteMetadataMutation();
    this.#caughtUpTo = began;
    if (this.#isFailing) this.logger.info({}, 'The database answers again.');
    this.#isFailing = false;
  }

  #report(error: unknown): void {
    if (!this.#isFailing) {
      this.logger.error(
        { err: error },
        'Cannot poll the database. Requests fail until it answers.',
      );
    }
    this.#isFailing = true;
  }
}
