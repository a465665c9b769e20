import { expect, it, onTestFinished, vi } from 'vitest';
import { coalesce } from './coalesce.js';

it('runs at once, seldom during a burst, and once more after it', async () => {
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => void vi.useRealTimers());
  const runs: number[] = [];
  const call = coalesce(() => Promise.resolve(void runs.push(Date.now())));
  while (Date.now() < 10_000) {
    call();
    await vi.advanceTimersByTimeAsync(10);
  }
  await vi.advanceTimersByTimeAsync(10_000);
  call();
  expect(runs).toEqual([0, 250, 750, 1750, 3750, 7750, 11_750, 20_000]);
});
