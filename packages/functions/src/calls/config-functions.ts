import { isRefusal, type Logger } from '@objectsmith/core';
import type { FunctionCall, FunctionCaller } from '@objectsmith/feature';
import {
  LIMITS,
  toJson,
  type AppFunction,
  type FunctionUser,
  type Json,
  type JsonObject,
} from '@objectsmith/spec';
import {
  functionFailure,
  functionRefusal,
  inputRefusal,
  noSuchFunction,
} from './function-errors.js';
import { LentRecords } from './lent-records.js';
import { untilAborted } from './until-aborted.js';

/** Calls the functions of an app's config. */
export class ConfigFunctions implements FunctionCaller {
  constructor(
    private readonly functions: ReadonlyMap<string, AppFunction>,
    private readonly logger: Logger,
  ) {}

  has(name: string): boolean {
    return this.functions.has(name);
  }

  async call(name: string, call: FunctionCall): Promise<Json> {
    const found = this.functions.get(name);
    if (!found) throw functionRefusal(noSuchFunction(name));
    const { reach } = call;
    const run = (): Promise<Json> => this.#run(name, found, call);
    return 'transaction' in reach ? reach.transaction.savepoint(run) : run();
  }

  async #run(name: string, found: AppFunction, call: FunctionCall): Promise<Json> {
    const { record = null, user, organizationId, key, stopping } = call;
    const timeoutMs = call.timeoutMs ?? found.timeoutMs ?? LIMITS.functionMs.usual;
    const ending = new AbortController();
    const { signal } = ending;
    const late = (): void =>
      ending.abort(functionFailure(name, `It took longer than ${timeoutMs} ms.`));
    const stop = (): void => ending.abort(stopping?.reason);
    stopping?.throwIfAborted();
    stopping?.addEventListener('abort', stop);
    const timer = setTimeout(late, timeoutMs);
    const loan = new LentRecords(name, call, signal);
    const work = async (): Promise<Json> => {
      const result = await found.handler({
        ...structuredClone({ record, user: user?.id ? (user as unknown as FunctionUser) : null }),
        input: await inputFor(name, found, structuredClone(call.input)),
        organizationId,
        key,
        signal,
        records: loan.records,
        transaction: loan.transaction,
      });
      await loan.settle();
      return resultOf(name, result);
    };
    const [outcome] = await Promise.allSettled([untilAborted(work, signal)]);
    clearTimeout(timer);
    stopping?.removeEventListener('abort', stop);
    ending.abort(functionFailure(name, 'It used its records after it had ended.'));
    await loan.settle();
    if (loan.fault) throw loan.fault.error;
    if (outcome.status === 'fulfilled') return outcome.value;
    throw outcome.reason === signal.reason ? signal.reason : this.#forUsers(name, outcome.reason);
  }

  /** A plain error is meant for users. Any other may quote what they must not see. */
  #forUsers(name: string, error: unknown): Error {
    if (isRefusal(error)) return error;
    if (error instanceof Error && error.constructor === Error && !('code' in error)) {
      return functionRefusal(error.message.slice(0, 1000));
    }
    this.logger.error({ err: error, function: name }, 'A function of the config failed.');
    return functionFailure(name, "The server's log has the cause.");
  }
}

async function inputFor(
  name: string,
  { input: schema }: AppFunction,
  input: JsonObject,
): Promise<JsonObject> {
  if (!schema) return input;
  const checked = await schema['~standard'].validate(input);
  if (checked.issues) throw inputRefusal(name, checked.issues);
  return checked.value as JsonObject;
}

function resultOf(name: string, value: unknown): Json {
  const { result = null } = toJson({ result: value });
  if (JSON.stringify(result).length <= LIMITS.bodyBytes) return result;
  throw functionFailure(name, `It gave more than ${LIMITS.bodyBytes / 1024 / 1024} MB.`);
}
