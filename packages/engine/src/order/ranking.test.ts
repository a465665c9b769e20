import { chunks } from '@objectsmith/core';
import { expect, it } from 'vitest';
import { TASK } from '../../test/support.js';
import { knownField } from '../model/object-model.js';
import { storedTerm } from '../query/term.js';
import { Ranking } from './ranking.js';

// Keys take room, so with many of them a ranking keeps only 50 places.
const keys = [...Array(4999).fill('size'), 'id'].map((name) => ({
  term: storedTerm(knownField(TASK, name)),
  descending: false,
}));
const placeOf = (size) => [...Array(4999).fill(size), `r${size}`];
const ROWS = Array.from({ length: 170 }, (_, at) => [...placeOf((at * 37) % 170), 'created']);

/** Matches in a store that gives its rows in batches, and counts the passes through them. */
function matchesOf() {
  const records = {
    passes: 0,
    async *walk() {
      records.passes++;
      yield* chunks(ROWS, 30);
    },
  };
  return { store: { records }, model: TASK, where: true, keys };
}

const sizes = ({ places }) => places.map(([size]) => size);
const from = (start, count) => Array.from({ length: count }, (_, at) => start + at);

it.each([
  [undefined, 0, from(0, 20), 1],
  [undefined, 45, from(45, 20), 2],
  [undefined, 120, from(120, 20), 3],
  [undefined, 160, from(160, 10), 4],
  [undefined, 9000, [], 1],
  [99, 40, from(140, 20), 2],
])('after %s and past %i, gives the next places', async (last, offset, expected, passes) => {
  const matches = matchesOf();
  const after = last && placeOf(last);
  const stretch = await new Ranking().stretch(matches, { after, offset }, 20);
  expect([sizes(stretch), stretch.total]).toEqual([expected, 170]);
  expect(matches.store.records.passes).toBe(passes);
});

it('reads ahead, and goes through the matches again only when it has run out', async () => {
  const [matches, ranking, seen] = [matchesOf(), new Ranking(true), []];
  for (let after, stretch; stretch?.places.length !== 0; after = stretch.places.at(-1)) {
    stretch = await ranking.stretch(matches, { after, offset: 0 }, 10);
    seen.push(...sizes(stretch));
  }
  expect([seen, matches.store.records.passes]).toEqual([from(0, 170), 4]);
});
