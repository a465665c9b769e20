import { setImmediate as settle } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { Turns } from './turns.js';

/** Work that holds its place until it is ended by name. */
function scene(turns) {
  const started = [];
  const endings = new Map();
  const ask = (name) =>
    turns.use(name[0], () => {
      started.push(name);
      return new Promise((resolve) => endings.set(name, resolve));
    });
  const many = (party, count) => Array.from({ length: count }, (_, at) => ask(`${party}${at}`));
  const end = async (name) => {
    endings.get(name)();
    await settle();
  };
  const countOf = (party) => started.filter((name) => name[0] === party).length;
  return { started, ask, many, end, countOf };
}

it.each([
  [1, [1, 0, 0]],
  [2, [1, 1, 0]],
  [3, [2, 1, 0]],
  [4, [3, 1, 0]],
  [10, [7, 2, 1]],
  [100, [67, 22, 7]],
])('of %i places, leaves some to those who come later: %j', async (places, expected) => {
  const { many, countOf } = scene(new Turns(places));
  for (const party of 'ABC') many(party, 100);
  await settle();
  expect([...'ABC'].map(countOf)).toEqual(expected);
});

it('lets parties alternate, each in its own order', async () => {
  const { many, started, end } = scene(new Turns(1));
  many('A', 4);
  many('B', 2);
  many('C', 1);
  for (let at = 0; at < 6; at++) await end(started[at]);
  expect(started).toEqual(['A0', 'B0', 'C0', 'A1', 'B1', 'A2', 'A3']);
});

it('gives a freed place to whoever holds the fewest', async () => {
  const { many, ask, started, end } = scene(new Turns(3));
  many('A', 5);
  many('B', 5);
  ask('C0');
  await end('A0');
  expect(started).toEqual(['A0', 'A1', 'B0', 'C0']);
});

it('frees the place of work that fails, and forgets whoever has given up', async () => {
  const turns = new Turns(1, { milliseconds: 1, failure: () => new Error('Too long') });
  const { ask, end, started } = scene(turns);
  await expect(turns.use('A', () => Promise.reject(new Error('Stop')))).rejects.toThrow('Stop');
  ask('A0');
  const late = ask('B0');
  expect(turns.isWanted).toBe(true);
  await expect(late).rejects.toThrow('Too long');
  expect(turns.isWanted).toBe(false);
  await end('A0');
  ask('C0');
  expect(started).toEqual(['A0', 'C0']);
});
