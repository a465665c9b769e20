// A thread that runs bodies in QuickJS, a step at a time. While one waits for a call, others run.
import { createContext, Script } from 'node:vm';
import { answerCalls } from '@objectsmith/turns';
import type { QuickJSWASMModule } from 'quickjs-emscripten-core';
import { compileQuickJs, loadQuickJs } from './load-quickjs.js';
import { Realm, type Program } from './realm.js';
import type { Order, Report } from './sandbox.js';

/** Handing a text in and out again is not the body's work, so it gets time for that. */
const HANDING = { milliseconds: 0.2, charactersPerMs: 2000 };
/** The memories that are kept for later bodies. */
const SPARES = 4;

// V8's own watchdog stops WebAssembly anywhere. QuickJS's interrupts miss loops inside its built-ins.
const GUARDED = new Script('work()');

/** Each body has a memory to itself: that bounds it, and one that is stopped damages no other. */
interface Resident {
  program: Program;
  module: QuickJSWASMModule;
  realm: Realm;
  leftMs: number;
}

const watchdog = createContext({ work: undefined });
const residents = new Map<number, Resident>();
const spares: { module: QuickJSWASMModule; megabytes: number }[] = [];
let code: object | undefined;

answerCalls(async ({ id, program, text }: Order): Promise<Report | undefined> => {
  if (program) residents.set(id, await admit(program));
  const resident = residents.get(id);
  if (!resident || text === undefined) {
    release(id);
    return;
  }
  const { lines } = resident.realm;
  try {
    const step = runStep(resident, text);
    const isWaiting = step.startsWith('{"call":');
    if (!isWaiting) release(id);
    return { step, isWaiting, lines: lines.splice(0) };
  } catch (error) {
    // It was stopped in the middle of its work, so nothing of it is used again.
    residents.delete(id);
    const step = JSON.stringify({ failed: reasonOf(error, resident.program) });
    return { step, isWaiting: false, lines };
  }
});

async function admit(program: Program): Promise<Resident> {
  const { megabytes, milliseconds } = program;
  const at = spares.findLastIndex((spare) => spare.megabytes === megabytes);
  const [spare] = at < 0 ? [] : spares.splice(at, 1);
  const isFirst = !code;
  const module = spare?.module ?? (await loadQuickJs((code ??= await compileQuickJs()), megabytes));
  if (isFirst) {
    // The first run compiles the interpreter, which is not to count against a body's time.
    const trial = new Realm(module, { ...program, source: '' });
    trial.step('{}');
    trial.dispose();
  }
  return { program, module, realm: new Realm(module, program), leftMs: milliseconds };
}

function runStep(resident: Resident, text: string): string {
  resident.leftMs += HANDING.milliseconds + text.length / HANDING.charactersPerMs;
  if (resident.leftMs <= 0) throw new Error(tooSlow(resident.program));
  watchdog.work = (): string => {
    const since = performance.now();
    const step = resident.realm.step(text);
    resident.leftMs -= performance.now() - since;
    // The bindings give no text where their copy of it found no room.
    if (step === '') throw new Error('out of memory');
    return step;
  };
  try {
    return GUARDED.runInContext(watchdog, { timeout: Math.ceil(resident.leftMs) }) as string;
  } finally {
    watchdog.work = undefined;
  }
}

function release(id: number): undefined {
  const resident = residents.get(id);
  if (!resident) return;
  residents.delete(id);
  resident.realm.dispose();
  const { module, program } = resident;
  if (spares.push({ module, megabytes: program.megabytes }) > SPARES) spares.shift();
}

function tooSlow({ milliseconds }: Program): string {
  return `It ran for more than ${milliseconds} ms.`;
}

function reasonOf(error: unknown, program: Program): string {
  const { code: kind, message } = error as { code?: string; message: string };
  if (kind === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return tooSlow(program);
  return /memory|^null$/i.test(message)
    ? `It took more than ${program.megabytes} MB of memory.`
    : message;
}
