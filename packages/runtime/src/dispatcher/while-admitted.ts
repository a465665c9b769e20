import { ObjectsmithError } from '@objectsmith/core';
import { Streamed } from '@objectsmith/feature';

/** A long download that is cut off once its reader has lost access. */
export function whileAdmitted(file: Streamed, isAdmitted: () => Promise<boolean>): Streamed {
  const source = file.chunks[Symbol.asyncIterator]();
  // No generator, since one that has not begun would leave its source open.
  const chunks: typeof source = {
    async next() {
      const next = await source.next();
      try {
        if (next.done || (await isAdmitted())) return next;
        throw new ObjectsmithError('PERMISSION_DENIED', 'Your access has ended.');
      } catch (error) {
        await source.return?.();
        throw error;
      }
    },
    return: async () => (await source.return?.()) ?? { done: true, value: undefined },
  };
  return new Streamed({ [Symbol.asyncIterator]: () => chunks }, file.headers);
}
