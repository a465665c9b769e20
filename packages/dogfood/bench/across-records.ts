import type { JsonObject } from '@objectsmith/spec';
import { median, numbers, timed, withServer } from './server.js';

const [STAMP, ROWS] = ["'2025-01-01T00:00:00.000Z'", 100_000];

const lookup = (reference: string): JsonObject => ({ type: 'lookup', reference });
const rollup = (work: string, field: string): JsonObject => ({
  type: 'summary',
  summaryOperations: { object: 'line', function: work, field },
});

const OBJECTS: JsonObject[] = [
  { name: 'firm', fields: { name: { type: 'text' } } },
  {
    name: 'deal',
    fields: { firm: lookup('firm'), total: rollup('sum', 'amount'), lines: rollup('count', 'id') },
  },
  {
    name: 'line',
    fields: {
      deal: lookup('deal'),
      quantity: { type: 'number' },
      price: { type: 'currency' },
      amount: { type: 'formula', expression: 'quantity * price' },
    },
  },
];

const LISTS = {
  'sorted by a path': { fields: ['firm.name'], orderBy: [{ field: 'firm.name' }] },
  'with two roll-ups': {},
  'sorted by a roll-up of a formula': { orderBy: [{ field: 'total' }] },
};

/** Lists of 25 among 100,000 deals, which have 10,000 firms and three lines each. */
export function acrossRecords(): Promise<void> {
  return withServer('single', async ({ operator, fill }) => {
    const manifest = { id: 'com.bench.paths', version: '1.0.0', objects: OBJECTS };
    await operator.api.createPackage({ body: { manifest } });
    const insert = (table: string, count: number, columns: string, values: string): string =>
      `${numbers(count)} insert into ${table} (id, organization_id, created_at, updated_at, ${columns})
       select printf('%036d', i), (select id from sys_organization), ${STAMP}, ${STAMP}, ${values} from n;`;
    await fill(
      insert('firm', ROWS / 10, 'name', "'Firm ' || (i * 7919 % 10007)") +
        insert('deal', ROWS, 'firm', `printf('%036d', i % ${ROWS / 10} + 1)`) +
        insert(
          'line',
          3 * ROWS,
          'deal, quantity, price',
          `printf('%036d', i % ${ROWS} + 1), i % 7, i % 1000 / 4.0`,
        ),
    );
    for (const [name, query] of Object.entries(LISTS)) {
      const times: number[] = [];
      for (let round = 0; round < 9; round++) {
        times.push(await timed(() => operator.records('deal').list({ ...query, limit: 25 })));
      }
      console.log(`25 of ${ROWS} records, ${name}: median ${median(times).toFixed(1)} ms`);
    }
  });
}
