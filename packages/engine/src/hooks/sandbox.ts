import { randomInt } from 'node:crypto';
import { createContext, Script } from 'node:vm';
import { LIMITS, type HookContext, type JsonObject } from '@objectsmith/spec';
import type { QuickJSWASMModule } from 'quickjs-emscripten-core';
import { loadQuickJs } from './load-quickjs.js';
import { wrapBody } from './wrap-body.js';

const STACK_BYTES = 256 * 1024;
/** The widest range that `randomInt` takes. */
const RANDOMS = 2 ** 48 - 1;

/** How a body ended: with the input as it left it, by throwing, or at a cap. */
export type BodyOutcome = { input: JsonObject } | { thrown: string } | { failed: string };

// V8's own watchdog stops WebAssembly anywhere. QuickJS's interrupts miss loops inside its built-ins.
const GUARDED = new Script('work()');

/** Runs hook bodies in QuickJS. Each call gets a new realm, so nothing passes from one write to another. */
export class Sandbox {
  readonly #watchdog = createContext({ work: undefined });
  #loading: Promise<{ module: QuickJSWASMModule; isSound: boolean }> | undefined;

  async run(source: string, context: HookContext): Promise<BodyOutcome> {
    const instance = await (this.#loading ??= load());
    if (!instance.isSound) return this.run(source, context);
    this.#watchdog.work = (): string => evaluate(instance.module, wrapBody(source), context);
    try {
      const text: unknown = GUARDED.runInContext(this.#watchdog, { timeout: LIMITS.hookMs });
      return JSON.parse(text as string) as BodyOutcome;
    } catch (error) {
      // It was stopped in the middle of its work, so nothing of it is used again.
      instance.isSound = false;
      this.#loading = undefined;
      return { failed: reasonOf(error) };
    } finally {
      this.#watchdog.work = undefined;
    }
  }
}

async function load(): Promise<{ module: QuickJSWASMModule; isSound: boolean }> {
  const module = await loadQuickJs();
  // The first run compiles the interpreter, which is not to count against a hook's time.
  evaluate(module, wrapBody(''), {
    event: 'beforeInsert',
    input: {},
    previous: null,
    record: null,
    user: null,
  });
  return { module, isSound: true };
}

function evaluate(module: QuickJSWASMModule, program: string, context: HookContext): string {
  const runtime = module.newRuntime({ maxStackSizeBytes: STACK_BYTES });
  const realm = runtime.newContext();
  const main = realm.unwrapResult(realm.evalCode(program));
  const argument = realm.newString(JSON.stringify(context));
  // QuickJS starts its own from the clock, so realms that are made in one millisecond repeat each other.
  const random = realm.newFunction('random', () => realm.newNumber(randomInt(RANDOMS) / RANDOMS));
  const promise = realm.unwrapResult(realm.callFunction(main, realm.undefined, argument, random));
  runtime.executePendingJobs().unwrap();
  const state = realm.getPromiseState(promise);
  if (state.type === 'pending') throw new Error('It waits for something that never comes.');
  const outcome = realm.unwrapResult(state);
  const text = realm.getString(outcome);
  for (const held of [outcome, promise, random, argument, main, realm, runtime]) held.dispose();
  return text;
}

function reasonOf(error: unknown): string {
  const { code, message } = error as { code?: string; message: string };
  if (code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return `It ran for more than ${LIMITS.hookMs} ms.`;
  return /memory|^null$/i.test(message)
    ? `It took more than ${LIMITS.hookBytes / 1024 / 1024} MB of memory.`
    : message;
}
