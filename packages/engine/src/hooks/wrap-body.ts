import { Script } from 'node:vm';

/**
 * A hook's body as a program for the sandbox: a function from the context, as JSON text, and a
 * source of random numbers to the outcome, as JSON text. Running out of memory or stack is passed on,
 * as a failure and not a refusal.
 */
export function wrapBody(source: string): string {
  return `((body, { parse, stringify }) => async (text, random) => {
    Math.random = random;
    const ctx = parse(text);
    if (!Object.hasOwn(ctx.input, 'data')) {
      Object.defineProperty(ctx.input, 'data', { value: ctx.input, configurable: true, writable: true });
    }
    try {
      await body(ctx);
      const { data } = ctx.input;
      const isReplaced = !ctx.input.propertyIsEnumerable('data') && data !== undefined;
      return stringify({ input: { ...(isReplaced ? data : ctx.input) } });
    } catch (error) {
      if (error === null || error instanceof InternalError) throw error;
      return stringify({ thrown: String(error?.message ?? error).slice(0, 1000) });
    }
  })(async (ctx) => {\n${source}\n}, JSON)`;
}

/** Why a body does not parse, if it does not. It is compiled and never run. */
export function syntaxFault(source: string | undefined): string | undefined {
  if (source === undefined) return undefined;
  try {
    new Script(`(async (ctx) => {\n${source}\n})`);
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}
