// A thread that runs hook bodies in QuickJS. Each call gets a new realm, so nothing passes from one write to another.
import { randomInt } from 'node:crypto';
import { createContext, Script } from 'node:vm';
import { workerData } from 'node:worker_threads';
import { answerCalls } from '@objectsmith/turns';
import type { QuickJSWASMModule } from 'quickjs-emscripten-core';
import { loadQuickJs } from './load-quickjs.js';
import type { BodyCall, SandboxLimits } from './sandbox.js';
import { wrapBody } from './wrap-body.js';

const STACK_BYTES = 256 * 1024;
/** Handing a record in and out again is not the body's work, so a large one gets time for that. */
const CHARACTERS_PER_MS = 2000;
/** The widest range that `randomInt` takes. */
const RANDOMS = 2 ** 48 - 1;

// V8's own watchdog stops WebAssembly anywhere. QuickJS's interrupts miss loops inside its built-ins.
const GUARDED = new Script('work()');

const limits = workerData as SandboxLimits;
const watchdog = createContext({ work: undefined });
let loaded: QuickJSWASMModule | undefined;

answerCalls(async (call: BodyCall): Promise<string> => {
  const module = (loaded ??= await load());
  watchdog.work = (): string => evaluate(module, call);
  try {
    const timeout = limits.milliseconds + Math.floor(call.context.length / CHARACTERS_PER_MS);
    return GUARDED.runInContext(watchdog, { timeout }) as string;
  } catch (error) {
    // It was stopped in the middle of its work, so nothing of it is used again.
    loaded = undefined;
    return JSON.stringify({ failed: reasonOf(error) });
  } finally {
    watchdog.work = undefined;
  }
});

async function load(): Promise<QuickJSWASMModule> {
  const module = await loadQuickJs(limits.bytes);
  // The first run compiles the interpreter, which is not to count against a hook's time.
  evaluate(module, { source: '', context: '{"input":{}}' });
  return module;
}

function evaluate(module: QuickJSWASMModule, { source, context }: BodyCall): string {
  const runtime = module.newRuntime({ maxStackSizeBytes: STACK_BYTES });
  const realm = runtime.newContext();
  const main = realm.unwrapResult(realm.evalCode(wrapBody(source)));
  const argument = realm.newString(context);
  // QuickJS starts its own from the clock, so realms that are made in one millisecond repeat each other.
  const random = realm.newFunction('random', () => realm.newNumber(randomInt(RANDOMS) / RANDOMS));
  const promise = realm.unwrapResult(realm.callFunction(main, realm.undefined, argument, random));
  // eslint-disable-next-line objectsmith/no-feature-names -- QuickJS's word for a promise's callbacks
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
  if (code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') {
    return `It ran for more than ${limits.milliseconds} ms.`;
  }
  return /memory|^null$/i.test(message)
    ? `It took more than ${limits.bytes / 1024 / 1024} MB of memory.`
    : message;
}
