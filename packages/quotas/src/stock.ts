import { remember, type Logger } from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import { overLimit } from './limit.js';

/** Other nodes add rows too, so a count is taken again after this long. */
const RECOUNT_MS = 60_000;

/** A count stands for at least a millisecond for so many of its rows, so that counting stays a small part of the work. */
const ROWS_PER_MS = 100;

/** Something that organizations hold rows of. */
export interface StockKind {
  name: string;
  limitOf(organizationId: string): number;
  /** The rows that are committed. */
  count(organizationId: string): Promise<number>;
  refusal(limit: number): { message: string; retryAfter: number };
}

interface Level {
  /** The last count, with what this node has added since. */
  rows: number;
  countedAt: number | undefined;
  counting: Promise<void> | undefined;
}

/** Holds each organization to a number of rows, without counting them at every write. Writes that race may pass it a little. */
export class Stock {
  readonly #levels = new Map<string, Level>();

  constructor(
    private readonly kind: StockKind,
    private readonly logger: Logger,
  ) {}

  /** Takes note of rows that a transaction adds, or refuses them. A change of metadata is never refused. */
  async add(transaction: Transaction, organizationId: string, rows: number): Promise<void> {
    const limit = this.kind.limitOf(organizationId);
    if (limit === Infinity || transaction.isExclusive) return;
    const level = remember(this.#levels, organizationId, () => ({
      rows: 0,
      countedAt: undefined,
      counting: undefined,
    }));
    const { tallies } = transaction;
    const name = `${this.kind.name} ${organizationId}`;
    const added = (tallies.get(name) ?? 0) + rows;

    const ageMs = performance.now() - (level.countedAt ?? -Infinity);
    if (ageMs >= level.rows / ROWS_PER_MS) {
      if (ageMs === Infinity || level.rows + added > limit) {
        await this.#count(organizationId, level);
      } else if (ageMs > RECOUNT_MS && !level.counting) {
        this.#count(organizationId, level).catch((error: unknown) =>
          this.logger.error({ err: error }, `Cannot count ${this.kind.name}.`),
        );
      }
    }
    if (level.rows + added > limit) {
      const { message, retryAfter } = this.kind.refusal(limit);
      throw overLimit(message, retryAfter);
    }
    if (!tallies.has(name)) transaction.afterCommit(() => (level.rows += tallies.get(name) ?? 0));
    tallies.set(name, added);
  }

  #count(organizationId: string, level: Level): Promise<void> {
    return (level.counting ??= this.kind
      .count(organizationId)
      .then((rows) => void Object.assign(level, { rows, countedAt: performance.now() }))
      .finally(() => (level.counting = undefined)));
  }
}
