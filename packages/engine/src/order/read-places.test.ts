import { LIMITS } from '@objectsmith/spec';
import { expect, it } from 'vitest';
import { TASK } from '../../test/support.js';
import { knownField } from '../model/object-model.js';
import { storedTerm } from '../query/term.js';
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
