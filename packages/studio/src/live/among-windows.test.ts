import { expect, it, onTestFinished } from 'vitest';
import { amongWindows } from './among-windows.js';
import { pause } from './pause.js';

it('gives its places to the latest windows, and hands on one that is given up', async () => {
  const states: string[] = [];
  async function join(at: number) {
    const ending = new AbortController();
    onTestFinished(() => ending.abort());
    let refuse = (): void => undefined;
    function enter(state: string, signal: AbortSignal): void {
      states[at] = state;
      signal.addEventListener('abort', () => (states[at] = 'gone'));
    }
    amongWindows('test', 2, ending.signal, {
      placed: (signal) => (enter('placed', signal), new Promise<void>((end) => (refuse = end))),
      waiting: (signal) => enter('waiting', signal),
    });
    // Claims of the same millisecond are in no order.
    await pause(3);
    return { leave: () => ending.abort(), refuse: () => refuse() };
  }
  const now = () => expect.poll(() => states.join(' '), { timeout: 20_000, interval: 5 });
  const [, , third, fourth] = [await join(0), await join(1), await join(2), await join(3)];
  await now().toBe('waiting waiting placed placed');
  fourth.leave();
  await now().toBe('waiting placed placed gone');
  third.refuse();
  await now().toBe('placed placed gone gone');
});
