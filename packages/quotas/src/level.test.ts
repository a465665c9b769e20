import { expect, it } from 'vitest';
import { Level } from './level.js';

async function levelOf(rows) {
  const level = new Level();
  await level.recount(async () => rows);
  return level;
}

it('holds places until their rows are kept or lost', async () => {
  const level = await levelOf(10);
  const [kept, lost] = [level.hold(2), level.hold(3)];
  expect(level.taken).toBe(15);
  kept(true);
  lost(false);
  expect([level.stored, level.taken]).toEqual([12, 12]);
});

it.each([
  ['has not seen a commit', 10, 12],
  ['has seen a commit', 12, 12],
  ['shows deletes', 4, 6],
  ["shows another node's rows", 20, 22],
])('loses no row to a count that %s, and doubles none that it knows of', async (_, seen, taken) => {
  for (const landsMeanwhile of [true, false]) {
    const level = await levelOf(10);
    const settle = level.hold(2);
    const counting = level.recount(async () => seen);
    if (!landsMeanwhile) await counting;
    settle(true);
    await counting;
    expect(level.taken).toBe(taken);
  }
});

it("takes a routine count even where its own rows could explain another node's", async () => {
  const level = await levelOf(10);
  const settle = level.hold(2);
  await level.recount(async () => 11, true);
  settle(true);
  expect(level.taken).toBe(13);
});
