import { afterEach, expect, it, vi } from 'vitest';
import { Pool } from './pool.js';
import { Turns } from './turns.js';

afterEach(() => vi.useRealTimers());

function numbered(places) {
  const closed = [];
  let count = 0;
  const open = () => {
    const number = ++count;
    return { number, isUsable: true, close: async () => void closed.push(number) };
  };
  const pool = new Pool(open, new Turns(places));
  return { pool, closed, next: () => pool.use('A', async ({ number }) => number) };
}

it('uses a member again, until it is broken or has long been idle', async () => {
  vi.useFakeTimers();
  const { pool, closed, next } = numbered(2);
  expect([await next(), await next()]).toEqual([1, 1]);
  await pool.use('A', async (member) => (member.isUsable = false));
  expect([await next(), closed]).toEqual([2, [1]]);
  vi.advanceTimersByTime(30_000);
  expect([await next(), closed]).toEqual([3, [1, 2]]);
});

it('closes after the work in hand, and starts no more', async () => {
  const { pool, closed, next } = numbered(1);
  let finish;
  const inHand = pool.use('A', () => new Promise((resolve) => (finish = resolve)));
  const refused = expect(next()).rejects.toThrow('stopped');
  await vi.waitFor(() => expect(finish).toBeDefined());
  const closing = pool.close();
  expect(closed).toEqual([]);
  finish('done');
  await closing;
  expect([await inHand, closed]).toEqual(['done', [1]]);
  await refused;
});
