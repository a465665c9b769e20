import { expect, it, onTestFinished, vi } from 'vitest';
import { PreparedStatements } from './prepared-statements.js';
import { stepOf } from './step.js';

const VERSION = {};
const step = (sql, version: object | undefined = VERSION) => stepOf({ sql, params: [], version });

it('prepares a statement again for a new version, after a failure, and once its plan is old', () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const session = new PreparedStatements();
  const twice = (version) => [1, 2].map(() => session.named(step('a', version)).isPrepared);
  expect(twice(VERSION)).toEqual([false, true]);
  const next = {};
  expect(twice(next)).toEqual([false, true]);
  session.forget();
  expect(twice(next)).toEqual([false, true]);
  vi.advanceTimersByTime(2000);
  expect(twice(next)).toEqual([false, true]);
});

it('names only what has a version', () => {
  expect(new PreparedStatements().named(stepOf({ sql: 'a', params: [] })).name).toBe('');
});

it('keeps a hundred, and never runs one under the name of another', () => {
  const session = new PreparedStatements();
  const server = new Map();
  let reused = 0;
  for (let turn = 0; turn < 3000; turn++) {
    const { name, text, isPrepared } = session.named(step(`s${(turn * turn) % 251}`));
    if (isPrepared) reused++;
    else server.set(name, text);
    expect(server.get(name)).toBe(text);
    if (turn % 1000 === 999) session.forget();
  }
  expect(server.size).toBe(100);
  expect(reused).toBeGreaterThan(1000);
});
