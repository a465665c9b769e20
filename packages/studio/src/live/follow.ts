import { hasCode, isSettled } from '../server/refusals.js';
import { pause } from './pause.js';

/** The pause before another try doubles, from the one to the other. */
const PAUSE_MS = { first: 1000, most: 30_000 };

/**
 * Says when what a stream tells of may have changed, until the signal ends it. A stream that the server will
 * not open, as when it keeps no history, is not asked for again: its refusal is returned.
 */
export async function follow(
  open: (request: { signal: AbortSignal; onOpen: () => void }) => Promise<AsyncIterable<unknown>>,
  signal: AbortSignal,
  { onChange, onBreak }: Record<'onChange' | 'onBreak', () => void>,
): Promise<Error | null> {
  for (let wait = PAUSE_MS.first; !signal.aborted; wait = Math.min(2 * wait, PAUSE_MS.most)) {
    let hasOpened = false;
    try {
      // What is on screen was read before the stream began, or failed while it was broken.
      const stream = await open({ signal, onOpen: onChange });
      hasOpened = true;
      const events = stream[Symbol.asyncIterator]();
      while (!(await events.next()).done) onChange();
    } catch (error) {
      if (hasOpened) onBreak();
      else if (isSettled(error as Error) || hasCode(error as Error, 'UNAUTHENTICATED')) {
        return error as Error;
      }
    }
    await pause(wait);
  }
  return null;
}
