import type { Json } from '@objectsmith/spec';
import type { guestCalls, MakeFault, Scope, Settled } from './guest-calls.js';
import type { Call, Ending } from './messages.js';

/** What the thread lends a realm. `log` and `uuid` are there only with their capabilities. */
export interface Natives {
  random: () => number;
  /** Compiling that takes as long as all else of a short run, so it waits for a body that uses `ctx.api`. */
  calls: () => typeof guestCalls;
  log?: (level: string, line: string) => void;
  uuid?: () => string;
}

/** The handles by which the thread drives a body. All that passes is JSON text. */
export interface Guest {
  /** The next `Call`, or else the `Ending`. It throws where the body is out of memory or stack, or is stuck. */
  next: () => string;
  answer: (text: string) => void;
}

/**
 * Starts a body. This function runs inside the sandbox, from its own text, so it may use nothing around
 * it. The body can tamper with it, so the host checks each call itself.
 */
export function guest(
  body: (ctx: object) => Promise<unknown>,
  text: string,
  natives: Natives,
): Guest {
  const { parse, stringify } = JSON;
  const { InternalError } = globalThis as unknown as { InternalError: ErrorConstructor };
  const faults = new Map<unknown, [message: string, ending: Ending]>();
  const scope: Scope = { waiting: [], failed: [] };
  let calls: ReturnType<typeof guestCalls> | undefined;

  const fault: MakeFault = (message, ending = { failed: message }) => {
    const error = new Error(message);
    faults.set(error, [message, ending]);
    return error;
  };
  function closed(name: string, capability: string): never {
    throw fault(`"${name}" takes the capability "${capability}". Add it to "body.capabilities".`);
  }
  const opened = (): NonNullable<typeof calls> => (calls ??= natives.calls()(scope, fault));
  function shown(part: Json | Error | undefined): string {
    if (typeof part !== 'object' || part instanceof Error) return String(part);
    try {
      return stringify(part, (_, each: unknown) => (each instanceof Error ? String(each) : each));
    } catch (error) {
      // A line for the log is no reason to refuse a write.
      return `(${String(error)})`;
    }
  }
  const logAt =
    (level: string) =>
    (...parts: Json[]): void =>
      (natives.log ?? closed('ctx.log', 'log'))(level, parts.map(shown).join(' '));

  function endingOf(result: Settled): Ending {
    if ('value' in result) return { value: result.value ?? null };
    if (result.error === null || result.error instanceof InternalError) throw result.error as Error;
    const error = result.error as Error | undefined;
    const message = String(error?.message ?? error);
    const known = faults.get(error);
    if (known?.[0] === message) return known[1];
    // These are slips in the code, whose words mean nothing to a writer without the body's name.
    const isSlip = error instanceof TypeError || error instanceof ReferenceError;
    return isSlip ? { failed: String(error).slice(0, 1000) } : { thrown: message.slice(0, 1000) };
  }

  // QuickJS does not tell of a rejection that nobody hears, and `forEach` drops the promises of an async function.
  const { forEach } = Array.prototype;
  Array.prototype.forEach = function (work, self: unknown): void {
    const isAsync = Object.prototype.toString.call(work) === '[object AsyncFunction]';
    const start = work as (...given: unknown[]) => unknown;
    const watched = (...given: unknown[]): void =>
      opened().watch(start.apply(self, given) as Promise<unknown>);
    forEach.call(this, isAsync ? watched : work, self);
  };
  Math.random = natives.random;
  // Wherever a BigInt leaves the body, it keeps its digits as text.
  Object.defineProperty(BigInt.prototype, 'toJSON', {
    value(this: bigint): string {
      return String(this);
    },
    configurable: true,
    writable: true,
  });
  body({
    ...(parse(text) as object),
    get api() {
      return opened().api;
    },
    log: { info: logAt('info'), warn: logAt('warn'), error: logAt('error') },
    crypto: { randomUUID: () => (natives.uuid ?? closed('ctx.crypto', 'crypto.uuid'))() },
  }).then(
    (value) => (scope.result = { value }),
    (error: unknown) => (scope.result = { error }),
  );

  return {
    next() {
      const step: Call | Settled | undefined = calls ? calls.next() : scope.result;
      if (!step) throw new Error('It waits for something that never comes.');
      return stringify('call' in step ? step : endingOf(step));
    },
    answer: (answer) => calls?.answer(answer),
  };
}
