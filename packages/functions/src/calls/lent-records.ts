import { isRefusal } from '@objectsmith/core';
import { isAggregate, wholePage } from '@objectsmith/engine';
import type { FunctionCall, FunctionStage } from '@objectsmith/feature';
import type { HookRecords, Page, Query } from '@objectsmith/spec';
import { functionFailure } from './function-errors.js';
import { untilAborted } from './until-aborted.js';

/**
 * The records that one call of a function has on loan. Its calls run one after another, since they may share a
 * transaction, and none runs once the loan has ended, whatever the function goes on to do.
 */
export class LentRecords {
  /** A failure of the server, such as a deadlock. It counts even if the function catches it. */
  fault: { error: unknown } | undefined;
  #stage: FunctionStage | undefined;
  #last: Promise<unknown> = Promise.resolve();
  /** The end of `transaction`, while its work is under way. */
  #transaction: Promise<unknown> | undefined;

  readonly records: HookRecords = {
    get: (object, id) =>
      this.#inLine(async () => {
        if (this.#stage) await this.#find(object, { where: { id }, fields: ['id'], count: false });
        return this.#reader.get(object, id);
      }),
    find: (object, query = {}) =>
      this.#inLine(() =>
        wholePage(
          (asked) => this.#find(object, asked),
          object,
          query,
          (reason) => functionFailure(this.name, reason),
        ),
      ),
    readSecret: (target, field) => {
      this.call.onRead?.(target.id);
      return this.#inLine(() => this.#reader.readSecret(target, field));
    },
    create: (object, data) => this.#write(({ records }) => records.create(object, data)),
    update: (target, data) => this.#write(({ records }) => records.update(target, data)),
    delete: (target) => this.#write(({ records }) => records.delete(target)),
  };

  constructor(
    private readonly name: string,
    private readonly call: Pick<FunctionCall, 'reach' | 'organizationId' | 'onRead'>,
    private readonly ended: AbortSignal,
  ) {
    if ('transaction' in call.reach) this.#stage = call.reach;
  }

  readonly transaction = async <Result>(work: () => Promise<Result>): Promise<Result> => {
    if (this.#transaction) {
      throw functionFailure(this.name, 'It began a transaction while another was open.');
    }
    const outer = this.#stage;
    const within = async (stage: FunctionStage): Promise<Result> => {
      this.#stage = stage;
      try {
        return await untilAborted(work, this.ended);
      } finally {
        await this.#drain();
        this.#stage = outer;
        // A deadlock that the work has caught has still ended the transaction, which may now run again.
        if (!outer) this.#raiseFault();
      }
    };
    const done = this.#drain().then(() => {
      this.ended.throwIfAborted();
      return outer ? outer.transaction.savepoint(() => within(outer)) : this.#open(within);
    });
    this.#transaction = Promise.allSettled([done]);
    try {
      return await done;
    } finally {
      this.#transaction = undefined;
    }
  };

  /** Waits for what the function has begun, whether or not it waited itself. */
  async settle(): Promise<void> {
    await this.#transaction;
    await this.#drain();
  }

  get #reader(): FunctionStage['records'] {
    const { reach } = this.call;
    return this.#stage?.records ?? ('reader' in reach ? reach.reader : reach.records);
  }

  /** In a transaction, what it reads stays as it is, and so does what it finds missing among functions. */
  async #find(object: string, query: Query): Promise<Page> {
    const stage = this.#stage;
    if (!stage) return this.#reader.find(object, query);
    await stage.transaction.takeTurn('functions', this.call.organizationId);
    return stage.records[isAggregate(query) ? 'find' : 'findLocked'](object, query);
  }

  #write<Result>(work: (stage: FunctionStage) => Promise<Result>): Promise<Result> {
    return this.#inLine(() => (this.#stage ? work(this.#stage) : this.#open(work)));
  }

  #open<Result>(work: (stage: FunctionStage) => Promise<Result>): Promise<Result> {
    const { reach } = this.call;
    return 'open' in reach ? reach.open(work) : work(reach);
  }

  #inLine<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.#last.then(async () => {
      this.ended.throwIfAborted();
      if (this.fault) throw this.fault.error;
      const result = await work();
      if (this.call.onRead) idsIn(result).forEach(this.call.onRead);
      return result;
    });
    this.#last = done.catch((error: unknown) => {
      if (!isRefusal(error) && error !== this.ended.reason) this.fault ??= { error };
      return error;
    });
    return done;
  }

  async #drain(): Promise<void> {
    for (let seen: Promise<unknown> | undefined; seen !== this.#last;) await (seen = this.#last);
  }

  #raiseFault(): void {
    const { fault } = this;
    this.fault = undefined;
    if (fault) throw fault.error;
  }
}

/** The ids of the records in an answer, expanded lookups included. */
function idsIn(answer: unknown): string[] {
  if (typeof answer !== 'object' || answer === null) return [];
  return Object.entries<unknown>({ ...answer }).flatMap(([key, member]) =>
    key === 'id' && typeof member === 'string' ? member : idsIn(member),
  );
}
