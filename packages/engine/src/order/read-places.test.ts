import { LIMITS } from '@objectsmith/spec';
import { expect, it } from 'vitest';
import { TASK } from '../../test/support.js';
import { knownField } from '../model/object-model.js';
import { storedTerm } from '../query/term.js';
import { groupsInNaturalOrder } from './groups-in-natural-order.js';
import { readPlaces } from './read-places.js';

it('refuses more matches than the limit, long before it has read them', async () => {
  const records = {
    count: async () => LIMITS.naturalRecords + 1,
    async *walk() {
      for (let batch = 0; batch < 1000; batch++) yield Array(1000).fill(['r1', 'created']);
    },
  };
  const keys = [{ term: storedTerm(knownField(TASK, 'id')), descending: false }];
  let read = 0;
  async function readAll() {
    for await (const places of readPlaces({
      store: { records },
      model: TASK,
      guard: true,
      where: true,
      keys,
    })) {
      read += places.length;
    }
  }
  await expect(readAll()).rejects.toMatchObject({ code: 'INVALID_SORT' });
  expect(read).toBeLessThan(LIMITS.naturalRecords / 5);
});

it('sorts as many groups as the limit, and refuses one more', async () => {
  const keys = [{ term: storedTerm(knownField(TASK, 'id')), descending: false, by: 0 }];
  function firstOf(count) {
    const rows = Array.from({ length: count }, (_, at) => [`r${at}`]);
    const records = { select: async (_, { limit }) => rows.splice(0, limit) };
    const selection = { where: true, groups: 1, limit: 1, offset: 0, maxBytes: LIMITS.answerBytes };
    return groupsInNaturalOrder({ records }, {}, selection, keys);
  }
  expect(await firstOf(LIMITS.naturalGroups)).toEqual([['r0']]);
  await expect(firstOf(LIMITS.naturalGroups + 1)).rejects.toMatchObject({ code: 'INVALID_SORT' });
});
