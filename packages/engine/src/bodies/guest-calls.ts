import type { Answer, Call, Ending } from './messages.js';

/** Makes an error that, if the body lets it pass as it is, does not count as the body's own. */
export type MakeFault = (message: string, ending?: Ending) => Error;

export type Settled = { value: unknown } | { error: unknown };

type Heard = Promise<unknown> & { heard?: 'awaited' | 'caught' };

interface Asked {
  call: Call;
  promise: Heard;
  settle(result: Settled): void;
  /** The function of a transaction, and how it has ended. */
  work?: () => unknown;
  result?: Settled;
}

/** A body, or a transaction in it, with the calls that were made while it was the innermost. */
export interface Scope {
  opener?: Asked;
  waiting: Asked[];
  /** One that `isLate` failed after the scope's own code had ended. */
  failed: { promise: Heard; error: unknown; isLate: boolean }[];
  result?: Settled;
}

interface Calls {
  api: object;
  /** Fails the innermost scope if a promise that nobody can await is rejected. */
  watch(promise: Promise<unknown>): void;
  /** The next call, or else how the body ended, or nothing if it is stuck. */
  next(): Call | Settled | undefined;
  answer(text: string): void;
}

/**
 * Makes `ctx.api`. Like `guest` it runs inside the sandbox, from its own text.
 *
 * Calls go out one at a time and in order. Those made outside an open transaction wait for its end.
 * A scope ends only after its calls, awaited or not, and fails with one whose failure nobody heard.
 */
export function guestCalls(outermost: Scope, fault: MakeFault): Calls {
  const scopes = [outermost];
  let current: Asked | undefined;

  class Reply extends Promise<unknown> {
    heard?: 'awaited' | 'caught';
    override then<A, B>(...ways: Parameters<typeof Promise.prototype.then<A, B>>): Promise<A | B> {
      this.heard ??= 'awaited';
      const next = super.then(...ways);
      watch(next);
      return next;
    }
    override catch<A>(way: Parameters<typeof Promise.prototype.catch<A>>[0]): Promise<unknown> {
      this.heard = 'caught';
      return super.catch(way);
    }
  }

  function watch(promise: Heard): void {
    void Promise.prototype.then.call(promise, undefined, (error: unknown) =>
      scopes.at(-1)?.failed.push({ promise, error, isLate: false }),
    );
  }

  function ask(call: Call, work?: () => unknown): Promise<unknown> {
    let settle!: Asked['settle'];
    const promise = new Reply((resolve, reject) => {
      settle = (result) => ('value' in result ? resolve(result.value) : reject(result.error));
    });
    scopes.at(-1)?.waiting.push({ call, promise, settle, work });
    return promise;
  }

  function begin(opener: Asked): void {
    const scope: Scope = { opener, waiting: [], failed: [] };
    scopes.push(scope);
    new Promise((resolve) => resolve(opener.work?.())).then(
      (value) => (scope.result = { value }),
      (error: unknown) => (scope.result = { error }),
    );
  }

  /** JSON would make null of NaN and of an invalid date, and would widen a filter by dropping what it cannot hold. */
  function exact(this: Record<string, unknown>, key: string, value: unknown): unknown {
    if (value instanceof Promise) throw fault(`"${key}" is a promise. Await it first.`);
    if (value === null && this[key] instanceof Date) throw fault(`"${key}" is an invalid date.`);
    if (typeof value === 'function') throw fault(`"${key}" is a function.`);
    if (typeof value === 'number' && !isFinite(value)) throw fault(`"${key}" is ${value}.`);
    return value;
  }
  function defined(this: Record<string, unknown>, key: string, value: unknown): unknown {
    if (value === undefined) throw fault(`"${key}" is undefined in "where".`);
    return exact.call(this, key, value);
  }

  const api = {
    object(object: unknown): object {
      const method =
        (call: string, optionsAt = 0) =>
        (...args: ({ where?: unknown } | undefined)[]): Promise<unknown> => {
          JSON.stringify({ where: args[optionsAt]?.where ?? null }, defined);
          return ask({ call, object: String(object), args: JSON.stringify(args, exact) });
        };
      return {
        find: method('find'),
        findOne: method('findOne'),
        count: method('count'),
        aggregate: method('aggregate'),
        insert: method('insert', 1),
        update: method('update', 1),
        delete: method('delete'),
      };
    },
    transaction: (work: (api: object) => unknown): Promise<unknown> =>
      ask({ call: 'transaction' }, () => work(api)),
  };

  return {
    api,
    watch,
    next() {
      const { opener, waiting, failed, result } = scopes.at(-1) as Scope;
      const unheard = failed.find(({ promise, isLate }) =>
        isLate ? promise.heard !== 'caught' : !promise.heard,
      );
      const last = result && 'value' in result && unheard ? { error: unheard.error } : result;
      current = last && 'error' in last ? undefined : waiting.shift();
      if (current || !last || !opener) return current?.call ?? last;
      scopes.pop();
      current = Object.assign(opener, { result: last });
      return { call: 'value' in last ? 'commit' : 'rollback' };
    },
    answer(text) {
      const [asked, scope] = [current as Asked, scopes.at(-1) as Scope];
      const answer = JSON.parse(text) as Answer;
      if ('value' in answer && asked.work && !asked.result) {
        begin(asked);
        return;
      }
      let result: Settled;
      if ('value' in answer) result = asked.result ?? answer;
      else {
        const { message, code, refusal } = answer;
        result = { error: Object.assign(fault(message, { refusal }), { code }) };
      }
      if ('error' in result) {
        scope.failed.push({ promise: asked.promise, ...result, isLate: !!scope.result });
      }
      asked.settle(result);
    },
  };
}
