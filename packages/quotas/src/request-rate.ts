import { overLimit } from './limit.js';

const MINUTE_MS = 60_000;

/** Holds each organization to so many requests a minute on this node. They may all come at once, and then come back evenly. */
export class RequestRate {
  /** When each organization will have a whole minute's requests again. */
  readonly #restedAt = new Map<string, number>();
  #sweptAt = 0;

  constructor(private readonly limitOf: (organizationId: string) => number) {}

  admit(organizationId: string, now = performance.now()): void {
    const limit = this.limitOf(organizationId);
    if (limit === Infinity) return;
    const owedMs = Math.max((this.#restedAt.get(organizationId) ?? 0) - now, 0);
    const costMs = MINUTE_MS / limit;
    // Half a request of slack keeps rounding from taking the last one.
    if (owedMs + costMs / 2 > MINUTE_MS) {
      throw overLimit(
        `Your organization may make ${limit} requests a minute. Try again shortly.`,
        Math.ceil((owedMs + costMs - MINUTE_MS) / 1000),
      );
    }
    this.#restedAt.set(organizationId, now + owedMs + costMs);
    if (now - this.#sweptAt < MINUTE_MS) return;
    this.#sweptAt = now;
    for (const [id, restedAt] of this.#restedAt) if (restedAt < now) this.#restedAt.delete(id);
  }
}
