import { expect, it, onTestFinished, vi } from 'vitest';
import { serverTransactions } from './server-transactions.js';

it('counts a write as long once it has been open for a second, and then has a change of metadata stand aside', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const link = { rows: async () => [] };
  const state = { marks: 0, looks: 0, hasQueued: false };
  const lock = {
    shared: (_link, work) => work(link).finally(() => (state.marks = 0)),
    markLong: async () => state.marks++,
    hasLong: async () => ++state.looks && state.marks > 0,
    alone: async () => ({ result: (state.hasQueued = true) }),
  };
  const { transaction } = serverTransactions(
    { using: (_role, _party, work) => work(link) },
    lock,
    5000,
  );

  let change;
  await transaction(async (connection) => {
    const marks = [];
    for (const milliseconds of [999, 1, 5000]) {
      vi.advanceTimersByTime(milliseconds);
      await connection.rows({});
      marks.push(state.marks);
    }
    expect(marks).toEqual([0, 1, 1]);
    change = transaction(async () => {}, { exclusive: true });
    await vi.waitFor(() => expect(state.looks).toBeGreaterThan(1), { timeout: 30_000 });
    expect(state.hasQueued).toBe(false);
  }, {});
  expect(await change).toBe(true);
});
