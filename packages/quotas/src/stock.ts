import { remember, type Logger } from '@objectsmith/core';
import type { Store, Transaction } from '@objectsmith/driver-sql';
import { overLimit } from './limit.js';

/** Other nodes add rows too, so a count is taken again after this long. */
const RECOUNT_MS = 60_000;

/** A count stands for at least a millisecond for so many of its rows, so that counting stays a small part of the work. */
const ROWS_PER_MS = 100;

/** Something that organizations hold rows of. */
export interface StockKind {
  name: string;
  limitOf(organizationId: string): number;
  /** The rows that a store sees; by default, those that are committed. */
  count(organizationId: string, store?: Store): Promise<number>;
  /** Whether a transaction tells of its rows `before` or `after` it stores them. */
  told: 'before' | 'after';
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

  /** Takes note of rows that a transaction adds, or refuses them. A change of metadata is refused only for its own organization's rows. */
  async add(transaction: Transaction, organizationId: string, rows: number): Promise<void> {
    const limit = this.kind.limitOf(organizationId);
    if (limit === Infinity) return;
    if (transaction.isExclusive) return this.#addInChange(transaction, organizationId, rows, limit);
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
        await (transaction.mayAskAside
          ? this.#count(organizationId, level)
          : this.#countWithin(transaction, organizationId, level, added - this.#unstored(rows)));
      } else if (ageMs > RECOUNT_MS && !level.counting) {
        this.#count(organizationId, level).catch((error: unknown) =>
          this.logger.error({ err: error }, `Cannot count ${this.kind.name}.`),
        );
      }
    }
    if (level.rows + added > limit) throw this.#refusal(limit);
    if (!tallies.has(name)) transaction.afterCommit(() => (level.rows += tallies.get(name) ?? 0));
    tallies.set(name, added);
  }

  /** No other connection can count meanwhile, and this one sees the rows that it has just added. */
  async #addInChange(
    transaction: Transaction,
    organizationId: string,
    rows: number,
    limit: number,
  ): Promise<void> {
    if (transaction.party !== organizationId) return;
    const name = `${this.kind.name} ${organizationId}`;
    const before =
      transaction.tallies.get(name) ??
      (await this.kind.count(organizationId, transaction)) - rows + this.#unstored(rows);
    if (before + rows > limit) throw this.#refusal(limit);
    transaction.tallies.set(name, before + rows);
    this.#levels.delete(organizationId);
  }

  /** A transaction sees the rows that it has `stored` itself, which count only once it commits. */
  async #countWithin(
    transaction: Transaction,
    organizationId: string,
    level: Level,
    stored: number,
  ): Promise<void> {
    level.rows = (await this.kind.count(organizationId, transaction)) - stored;
    level.countedAt = performance.now();
  }

  #unstored(rows: number): number {
    return this.kind.told === 'before' ? rows : 0;
  }

  #refusal(limit: number): Error {
    const { message, retryAfter } = this.kind.refusal(limit);
    return overLimit(message, retryAfter);
  }

  #count(organizationId: string, level: Level): Promise<void> {
    return (level.counting ??= this.kind
      .count(organizationId)
      .then((rows) => void Object.assign(level, { rows, countedAt: performance.now() }))
      .finally(() => (level.counting = undefined)));
  }
}
