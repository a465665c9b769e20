import { Script } from 'node:vm';

/**
 * A hook's source as that of a body which returns the input. That is read last, after the calls that the
 * hook did not await. Protocol 17's hooks also know the input as `ctx.input.data`.
 */
export function wrapBody(source: string): string {
  return `if (!Object.hasOwn(ctx.input, 'data')) {
      Object.defineProperty(ctx.input, 'data', { value: ctx.input, configurable: true, writable: true });
    }
    await (async (ctx) => {\n${source}\n})(ctx);
    return {
      toJSON() {
        const { data } = ctx.input;
        const isReplaced = !ctx.input.propertyIsEnumerable('data') && data !== undefined;
        return { ...(isReplaced ? data : ctx.input) };
      },
    };`;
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
