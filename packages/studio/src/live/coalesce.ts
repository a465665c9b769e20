import { pause } from './pause.js';

/** The rest after a run doubles for as long as calls keep coming, from the one to the other. */
const REST_MS = { first: 250, most: 4000 };

/** Turns a burst of calls into a few runs, one at a time. The last run begins after the last call. */
export function coalesce(run: () => Promise<void>): () => void {
  let [isDue, isBusy] = [false, false];
  async function work(): Promise<void> {
    isBusy = true;
    for (let rest = REST_MS.first; isDue; rest = Math.min(2 * rest, REST_MS.most)) {
      isDue = false;
      await run();
      await pause(rest);
    }
    isBusy = false;
  }
  return () => {
    isDue = true;
    if (!isBusy) void work();
  };
}
