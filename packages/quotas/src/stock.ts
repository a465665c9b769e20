import { remember, type Logger } from '@objectsmith/core';
import type { Store, Transaction } from '@objectsmith/driver-sql';
import { Level } from './level.js';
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
  /** The rows that a transaction has deleted, and so does not count. They may yet come back. */
  deletedIn?: (transaction: Transaction) => number;
  /** Whether a transaction tells of its rows `before` or `after` it stores them. */
  told: 'before' | 'after';
  refusal(limit: number): { message: string; retryAfter: number };
}

/**
 * Holds each organization to a number of rows, without counting them at every write. A write takes its places
 * before it commits, so those of one node never pass the limit together.
 */
export class Stock {
  readonly #levels = new Map<string, Level>();
  readonly #counting = new Map<Level, Promise<void>>();

  constructor(
    private readonly kind: StockKind,
    private readonly logger: Logger,
  ) {}

  /** Takes places for rows that a transaction adds, or refuses them. Rows that a count cannot find yet are `told` before. */
  async add(
    transaction: Transaction,
    organizationId: string,
    rows: number,
    told = this.kind.told,
  ): Promise<void> {
    const limit = this.kind.limitOf(organizationId);
    if (limit === Infinity) return;
    const seen = told === 'after' ? rows : 0;
    if (transaction.isExclusive) return this.#addInChange(transaction, organizationId, rows, seen);
    const level = remember(this.#levels, organizationId, () => new Level());
    const { tallies } = transaction;
    const name = `${this.kind.name} ${organizationId}`;
    const earlier = tallies.get(name) ?? 0;

    const { ageMs } = level;
    if (ageMs >= level.stored / ROWS_PER_MS) {
      if (level.taken + rows > limit) {
        await (transaction.mayAskAside
          ? this.#count(organizationId, level)
          : level.recount(() => this.#countWithin(transaction, organizationId, earlier + seen)));
      } else if (ageMs > RECOUNT_MS && !this.#counting.has(level)) {
        this.#count(organizationId, level, true).catch((error: unknown) =>
          this.logger.error({ err: error }, `Cannot count ${this.kind.name}.`),
        );
      }
    }
    // Nothing may be awaited between this test and the hold.
    if (level.taken + rows > limit) {
      throw this.#refusal(limit, level.stored + earlier + rows <= limit);
    }
    transaction.onceSettled(level.hold(rows));
    tallies.set(name, earlier + rows);
  }

  /** Has each organization counted before its next write. It is for after a change of metadata, which no write outlasts. */
  forget(): void {
    this.#levels.clear();
  }

  /** A change of metadata runs alone, and is refused only for its own organization's rows. No other connection can count meanwhile. */
  async #addInChange(
    transaction: Transaction,
    organizationId: string,
    rows: number,
    seen: number,
  ): Promise<void> {
    this.#levels.delete(organizationId);
    if (transaction.party !== organizationId) return;
    const name = `${this.kind.name} ${organizationId}`;
    const limit = this.kind.limitOf(organizationId);
    const before =
      transaction.tallies.get(name) ?? (await this.kind.count(organizationId, transaction)) - seen;
    if (before + rows > limit) throw this.#refusal(limit);
    transaction.tallies.set(name, before + rows);
  }

  /** What is committed, as a transaction can tell that sees its `own` rows too. */
  async #countWithin(
    transaction: Transaction,
    organizationId: string,
    own: number,
  ): Promise<number> {
    const { kind } = this;
    return (
      (await kind.count(organizationId, transaction)) - own + (kind.deletedIn?.(transaction) ?? 0)
    );
  }

  /** `mayPass` says that it is only for the places of other writes, which may yet fail. */
  #refusal(limit: number, mayPass = false): Error {
    const { message, retryAfter } = this.kind.refusal(limit);
    return overLimit(message, mayPass ? 1 : retryAfter);
  }

  #count(organizationId: string, level: Level, isRoutine = false): Promise<void> {
    return remember(this.#counting, level, () =>
      level
        .recount(() => this.kind.count(organizationId), isRoutine)
        .finally(() => this.#counting.delete(level)),
    );
  }
}
