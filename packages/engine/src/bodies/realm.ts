import { randomInt, randomUUID } from 'node:crypto';
import type {
  QuickJSContext,
  QuickJSHandle,
  QuickJSRuntime,
  QuickJSWASMModule,
} from 'quickjs-emscripten-core';
import { guestCalls } from './guest-calls.js';
import { guest } from './guest.js';

const STACK_BYTES = 256 * 1024;
/** The widest range that `randomInt` takes. */
const RANDOMS = 2 ** 48 - 1;
const LINE_LENGTH = 2000;
/** A text of this length is worth making sure that it fits. */
const LONG_TEXT = 256;

/** A body. A thread is told the limits, so that it starts without loading the schemas. */
export interface Program {
  source: string;
  milliseconds: number;
  megabytes: number;
  /** The lines that it may log. Absent without the capability. */
  lines: number | undefined;
  hasUuids: boolean;
}

export interface LogLine {
  level: 'info' | 'warn' | 'error';
  text: string;
}

/** One body in a new realm of QuickJS, so that nothing passes from one run to another. */
export class Realm {
  /** What it has logged, for the taking. */
  readonly lines: LogLine[] = [];
  readonly #runtime: QuickJSRuntime;
  readonly #context: QuickJSContext;
  #guest: QuickJSHandle | undefined;
  #logged = 0;

  constructor(
    module: QuickJSWASMModule,
    private readonly program: Program,
  ) {
    this.#runtime = module.newRuntime({ maxStackSizeBytes: STACK_BYTES });
    this.#context = this.#runtime.newContext();
  }

  /** Runs the body up to its next call or its end. The first `text` is its `ctx`, and each later one an answer. */
  step(text: string): string {
    const context = this.#context;
    const given = this.#string(text);
    if (this.#guest) {
      context.unwrapResult(context.callMethod(this.#guest, 'answer', [given])).dispose();
    } else this.#guest = this.#start(given);
    given.dispose();
    // eslint-disable-next-line objectsmith/no-feature-names -- QuickJS's word for a promise's callbacks
    this.#runtime.executePendingJobs().unwrap();
    const next = context.unwrapResult(context.callMethod(this.#guest, 'next'));
    return next.consume((handle) => context.getString(handle));
  }

  dispose(): void {
    for (const held of [this.#guest, this.#context, this.#runtime]) held?.dispose();
  }

  #start(ctx: QuickJSHandle): QuickJSHandle {
    const context = this.#context;
    const { source, lines, hasUuids } = this.program;
    const natives = context.newObject();
    const lend = (name: string, work: Parameters<QuickJSContext['newFunction']>[1]): void =>
      context.newFunction(name, work).consume((lent) => context.setProp(natives, name, lent));
    // QuickJS starts its own from the clock, so realms that are made in one millisecond repeat each other.
    lend('random', () => context.newNumber(randomInt(RANDOMS) / RANDOMS));
    lend('calls', () => context.evalCode(`(${String(guestCalls)})`));
    if (hasUuids) lend('uuid', () => context.newString(randomUUID()));
    if (lines !== undefined) lend('log', (level, line) => this.#log(level, line, lines));

    const code = `(${String(guest)}).bind(null, async (ctx) => {\n${source}\n})`;
    const main = context.unwrapResult(context.evalCode(code));
    const started = context.unwrapResult(context.callFunction(main, context.null, ctx, natives));
    for (const held of [main, natives]) held.dispose();
    return started;
  }

  #log(level: QuickJSHandle, line: QuickJSHandle, most: number): void {
    if (++this.#logged <= most) {
      const text = this.#context.getString(line).slice(0, LINE_LENGTH);
      this.lines.push({ level: this.#context.getString(level) as LogLine['level'], text });
    } else if (this.#logged === most + 1) {
      this.lines.push({ level: 'warn', text: `The lines after the first ${most} are left out.` });
    }
  }

  /** The bindings do not check that their copy of a text found room, so the realm tries that first. */
  #string(text: string): QuickJSHandle {
    const context = this.#context;
    if (text.length > LONG_TEXT) {
      const trial = `void new ArrayBuffer(${Buffer.byteLength(text) + 1})`;
      context.unwrapResult(context.evalCode(trial)).dispose();
    }
    return context.newString(text);
  }
}
