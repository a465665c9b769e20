import { hasCode, isSettled } from '../server/refusals.js';
import { pause } from './pause.js';
import { poll } from './poll.js';

/** The pause before another try doubles, from the one to the other. */
const PAUSE_MS = { first: 1000, most: 30_000 };

/** A stream that takes this long to open comes through a proxy's buffer, and its events will be as late. */
const LATE_MS = 5000;

type Open = (request: {
  signal: AbortSignal;
  onOpen: () => void;
  onReconnect: () => void;
}) => Promise<AsyncIterable<unknown>>;

interface Follower {
  onChange: () => void;
  onBreak: () => void;
  /** While no stream gets through, `onChange` is called this often. */
  pollMs: number;
}

/**
 * Says when what a stream tells of may have changed, until the signal ends it. A stream that is refused, as by a server
 * that keeps no history, is not asked for again: its refusal is returned.
 */
export async function follow(
  open: Open,
  signal: AbortSignal,
  { onChange, onBreak, pollMs }: Follower,
): Promise<Error | null> {
  let [isHeard, askedAt] = [false, 0];
  function onAsking(): void {
    [isHeard, askedAt] = [false, performance.now()];
  }
  // What is on screen was read before the stream began, or failed while it was broken.
  function onOpen(): void {
    isHeard = performance.now() - askedAt < LATE_MS;
    onChange();
  }
  poll(
    () => {
      if (!isHeard) onChange();
    },
    pollMs,
    signal,
  );
  for (let wait = PAUSE_MS.first; !signal.aborted; wait = Math.min(2 * wait, PAUSE_MS.most)) {
    let hasOpened = false;
    try {
      onAsking();
      const stream = await open({ signal, onOpen, onReconnect: onAsking });
      hasOpened = true;
      const events = stream[Symbol.asyncIterator]();
      while (!(await events.next()).done) onChange();
    } catch (error) {
      if (hasOpened) onBreak();
      else if (isSettled(error as Error) || hasCode(error as Error, 'UNAUTHENTICATED')) {
        return error as Error;
      }
    }
    isHeard = false;
    await pause(wait);
  }
  return null;
}
