const [OBJECTS, LOOKUPS, TEXTS] = [100, 20, 30];

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

/** Objects that refer to one another. Each has over 400,000 paths, which is more than TypeScript could list. */
export const TANGLE = times(OBJECTS, (object) => ({
  name: `o${object}`,
  fields: Object.fromEntries([
    ...times(TEXTS, (at) => [`t${at}`, { type: 'text' }]),
    ...times(LOOKUPS, (at) => [
      `l${at}`,
      { type: 'lookup', reference: `o${(object + at) % OBJECTS}` },
    ]),
  ]),
}));

export const TANGLE_CASES = `
  import { createClient } from '@objectsmith/client';
  import { hooksFor } from '@objectsmith/spec';
  import type { Objects } from './objects.js';
  const client = createClient<Objects>({ url: '' });
  const query = { where: { 'l1.l2.l3.t4': 'x', o99: { $some: { 'l5.t1': null } } }, fields: ['l19.l19.l19.t29'], expand: ['l1.l2.l3'] } as const;
  (await client.records('o0').list(query)).records[0]['l19.l19.l19.t29']?.trim();
  hooksFor<Objects>()({ object: 'o7', events: ['afterInsert'], async handler({ records }) { await records.find('o0', query); } });
  await client.api.batch({ body: { operations: [{ object: 'o50', action: 'create', data: { l1: { $ref: 0 } } }] } });
  await client.records('o0').list({ where: { 'l1.l2.l3.t30': 'x' } }); // error
`;
