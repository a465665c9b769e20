import { groupBy } from '@objectsmith/core';
import {
  NOTES,
  UniqueViolation,
  type Leftovers,
  type Note,
  type Store,
} from '@objectsmith/driver-sql';
import { typeOfColumn } from '@objectsmith/engine';
import { LIMITS, USER_OBJECT } from '@objectsmith/spec';
import type { ChangeContext, CommitContext } from '../change-context.js';
import { tenancyProblems } from '../plan/column-findings.js';
import { countRows } from '../plan/count-rows.js';
import { limitProblems } from '../plan/limit-problems.js';
import { planStorage, scanOf, type StoragePlan } from '../plan/plan-storage.js';
import { FutureRows, type Scan } from '../rows/future-rows.js';
import { indexChanges, type ObjectIndex } from '../storage/indexes.js';
import { addedColumns, type ColumnBinding, type TableBinding } from '../storage/table-binding.js';
import { invalidMetadata } from '../write-path/issues.js';
import type { Proposal } from '../write-path/propose.js';
import { Behind } from './behind.js';
import type { Claim } from './claim.js';
import { MovingTable } from './moving-table.js';
import { FEW_VALUES, placesOf, stagedChanges, waitsForLock, type Places } from './stage-storage.js';
import { visitedTables } from './visited-tables.js';
import { concernsOf, type Concern } from './watches.js';

/** How often a change goes back to catching up, before it lands with whatever is left or gives up on a duplicate. */
const ATTEMPTS = 8;

/** Catching up ends with a round that found fewer notes than this. */
const FEW_NOTES = 200;

/** What a change lands as: its proposal with the columns that were filled, and its plan as of now. */
export type Landing = (
  context: CommitContext,
  proposal: Proposal,
) => Promise<{ proposal: Proposal; storage: StoragePlan }>;

/**
 * Does a change's work on rows while the app goes on writing. It checks all rows, fills columns that
 * nobody reads, and builds indexes. Then it goes through the rows that were written meanwhile, the last
 * few of them under the write lock. Until that commits, nothing of it shows.
 */
export class OnlineChange {
  readonly #context: ChangeContext;
  readonly #scan: Scan;
  readonly #concerns: Concern[];
  readonly #tables: TableBinding[];
  readonly #moving = new Map<string, MovingTable>();
  readonly #sizes = new Map<TableBinding, number>();
  readonly #lockedIndexes: ObjectIndex[] = [];
  #places: Places = new Map();
  #dropped: ObjectIndex[] = [];

  constructor(
    private readonly claim: Claim,
    context: ChangeContext,
    private readonly proposal: Proposal,
    private readonly faulty: ReadonlySet<string>,
  ) {
    this.#context = { ...context, store: context.services.environment.database.reader };
    this.#scan = { ...scanOf(context, proposal), onRows: claim.advance };
    this.#concerns = concernsOf(context, proposal);
    this.#tables = visitedTables(context, proposal);
  }

  /** Plans the storage on one unchanging view, and hands that on while the view is open. */
  check<Result>(
    then: (context: ChangeContext, plan: StoragePlan) => Promise<Result>,
  ): Promise<Result> {
    return this.#context.services.environment.database.inspect(
      async (store) => {
        const context = { ...this.#context, store };
        for (const table of this.#tables) {
          this.#sizes.set(table, await countRows(store, context.confinedTo, table.entry));
        }
        this.claim.begin('checking', this.#sizeOf(this.#tables));
        return then(context, await planStorage(context, this.proposal, this.faulty, this.#scan));
      },
      { unhurried: true },
    );
  }

  /** Carries a plan out. `locked` has to take the write lock, and commit what its `Landing` gives. */
  async run<Result>(
    plan: StoragePlan,
    locked: (landing: Landing) => Promise<Result>,
  ): Promise<Result> {
    const indexes = await this.#addColumns(plan);
    const filled = [...this.#moving.values()].filter(
      ({ table }) => plan.rewrites.has(table) || table.columns.some((each) => this.#isCopied(each)),
    );
    this.claim.begin('filling', this.#sizeOf(filled.map(({ table }) => table)));
    for (const table of filled) await table.fill(this.#context);

    const { liveSchema } = this.#context.services.environment.database;
    for (const [at, index] of indexes.entries()) {
      await this.#caughtUp(plan, async (attempt) => {
        this.claim.begin('indexing', indexes.length);
        this.claim.advance(at);
        await this.claim.confirm(this.#context.store);
        if (attempt > 1) await liveSchema.dropIndex(index);
        await liveSchema.addIndex(index);
      });
    }
    return this.#caughtUp(plan, (attempt) => {
      this.claim.begin('landing');
      return locked((context, fresh) => this.#land(context, fresh, plan, attempt === ATTEMPTS));
    });
  }

  /** Gives the indexes that are to be built. */
  async #addColumns(plan: StoragePlan): Promise<ObjectIndex[]> {
    const context = this.#context;
    const { snapshot, services } = context;
    const places = new Map(this.#tables.map((table) => [table, placesOf(context, table, plan)]));
    this.#places = new Map([...places.values()].flatMap((own) => [...own]));
    const { next } = this.#staged(context, this.proposal);

    const [indexes, columns]: [ObjectIndex[], Leftovers['columns']] = [[], []];
    for (const [table, own] of places) {
      const { previous, object, entry } = table;
      const { added, kept, dropped } = indexChanges(snapshot, previous?.name, next, object.name);
      const copies = [...own].flatMap(([binding, place]) => (this.#isCopied(binding) ? place : []));
      const problems = await limitProblems(context, next, table, [...kept, ...added]);
      if (copies.length > 0 && problems.length > 0) throw invalidMetadata(problems);
      for (const index of added) (waitsForLock(index) ? this.#lockedIndexes : indexes).push(index);
      this.#dropped.push(...dropped);
      for (const each of [...addedColumns(table), ...copies]) {
        const type = typeOfColumn(each);
        columns.push({ table: entry.table, name: each.column, type, columnId: each.id });
      }
      const future = await FutureRows.of(context, this.#scan, table);
      this.#moving.set(
        entry.id,
        new MovingTable(this.claim, services.engine, table, future, own, added),
      );
    }
    if (indexes.length + columns.length > 0) await this.claim.willAdd({ indexes, columns });
    for (const [table, added] of groupBy(columns, (each) => each.table)) {
      await services.environment.database.liveSchema.addColumns(table, added);
    }
    return indexes;
  }

  /** Runs a step that needs the rows to be up to date, and again if they were not. */
  async #caughtUp<Result>(
    plan: StoragePlan,
    step: (attempt: number) => Promise<Result>,
  ): Promise<Result> {
    for (let attempt = 1; ; attempt++) {
      await this.#catchUp(plan);
      try {
        return await step(attempt);
      } catch (error) {
        if (error instanceof Behind) continue;
        if (!(error instanceof UniqueViolation) || attempt === ATTEMPTS) throw error;
        // The database names no row, and the values may have been put right since.
        const problems = await this.check((_, again) => Promise.resolve(again.problems));
        if (problems.length > 0) throw invalidMetadata(problems);
      }
    }
  }

  async #catchUp(plan: StoragePlan): Promise<void> {
    const context = this.#context;
    const putOff = [...this.#moving.values()].map((table) => [table, table.putOff] as const);
    for (let isLast = false; !isLast;) {
      const notes = await readNotes(context.store, 0);
      isLast = notes.length < FEW_NOTES;
      if (notes.length > 0) {
        const seq = notes.map((note) => note.seq);
        await this.claim.write((transaction) => transaction.table(NOTES).delete({ seq }));
      }
      await this.#takeIn(context, notes, plan);
      for (const table of this.#moving.values()) await table.catchUp(context);
    }
    // Nobody notes new users.
    if (putOff.some(([, ids]) => ids.length > 0)) {
      this.#scan.clues.namesIn(USER_OBJECT).forgetNames();
    }
    for (const [table, ids] of putOff) await table.retry(context, ids);
  }

  async #takeIn(context: ChangeContext, all: readonly Note[], plan: StoragePlan): Promise<void> {
    const { store, confinedTo } = context;
    for (const [watch, notes] of groupBy(all, (note) => note.watch)) {
      const { tableId = '', lookup } = this.#concerns[watch] ?? {};
      const [table, ids] = [this.#moving.get(tableId), notes.map(({ recordId }) => recordId)];
      if (lookup !== undefined) {
        const target = table?.table.columns.find(({ field }) => field.name === lookup);
        await this.#scan.clues.namesIn(target?.entry.shape.target ?? '').refresh(store, ids);
        await table?.outdateHolders(
          store,
          lookup,
          notes.filter(({ isDeleted }) => isDeleted),
        );
        continue;
      }
      table?.outdate(ids);
      // What was empty needed no `force`, and may not be empty any more.
      for (const { step, table: entry, column } of plan.retirements) {
        if (entry.id !== tableId || step.rows > 0) continue;
        if ((await countRows(store, confinedTo, entry, column, ids)) === 0) continue;
        step.rows = await countRows(store, confinedTo, entry, column);
      }
    }
  }

  async #land(
    context: CommitContext,
    fresh: Proposal,
    plan: StoragePlan,
    isLastAttempt: boolean,
  ): ReturnType<Landing> {
    const { store } = context;
    const moving = [...this.#moving.values()];
    for (let notes = await readNotes(store, 0); notes.length > 0;) {
      if (notes.length > FEW_VALUES && !isLastAttempt) throw new Behind();
      await this.#takeIn(context, notes, plan);
      notes = await readNotes(store, notes.at(-1)?.seq ?? 0);
    }
    const behind = moving.reduce((sum, table) => sum + table.behind, 0);
    if (behind > 4 * FEW_VALUES && !isLastAttempt) throw new Behind();

    const problems = [...plan.problems];
    // Nobody writes to a table that comes back.
    for (const table of this.#tables.filter(({ previous }) => previous)) {
      problems.push(...(await tenancyProblems(context, table)));
    }
    const proposal = this.#staged(context, fresh);
    const own = new Set(this.#tables.map(({ entry }) => entry.table));
    const dropped = [
      ...this.#dropped,
      ...plan.droppedIndexes.filter(({ table }) => !own.has(table)),
    ];
    const now = dropped.filter((index) => stillRefuses(index, proposal));
    const later = dropped.filter((index) => !now.includes(index));
    const finish = async (): Promise<void> => {
      const { clues } = this.#scan;
      clues.longReadRefusal = isLastAttempt ? undefined : new Behind();
      try {
        for (const table of moving) await table.land(context, isLastAttempt);
      } finally {
        clues.longReadRefusal = undefined;
      }
      for (const index of this.#lockedIndexes) await store.schema.addIndex(index);
      await this.claim.land(store, { indexes: later, columns: [] });
    };
    const staged = { tables: new Set(this.#tables), finish };
    return { proposal, storage: { ...plan, problems, droppedIndexes: now, staged } };
  }

  /** No change of storage lands while this one runs, so its binding holds for a proposal that is made afresh. */
  #staged(context: ChangeContext, proposal: Proposal): Proposal {
    const changes = stagedChanges(context, this.proposal, this.#context.now, this.#places);
    return {
      ...proposal,
      binding: { ...this.proposal.binding, changes },
      next: { ...proposal.next, storage: context.snapshot.storage.with(changes) },
    };
  }

  #isCopied(binding: ColumnBinding): boolean {
    return (this.#places.get(binding) ?? binding.entry) !== binding.entry;
  }

  #sizeOf(tables: readonly TableBinding[]): number {
    return tables.reduce((sum, table) => sum + (this.#sizes.get(table) ?? 0), 0);
  }
}

function readNotes(store: Store, above: number): Promise<Note[]> {
  return store.table(NOTES).find({ seq: { above } }, { orderBy: ['seq'], limit: LIMITS.records });
}

/** Whether a unique index holds a column that goes on being written, so that it has to go with the landing and not after it. */
function stillRefuses({ unique, table, columns }: ObjectIndex, { next }: Proposal): boolean {
  const entry = [...next.storage.tables.values()].find((each) => each.table === table);
  if (!unique || !entry || entry.retired) return false;
  const retired = next.storage
    .columnsOf(entry.id)
    .flatMap((each) => (each.retired ? each.column : []));
  return columns.some(({ name }) => name !== 'organization_id' && !retired.includes(name));
}
