import type { DatasetSelection, JsonObject } from '@objectsmith/spec';
import { median, numbers, timed, withServer, type BenchServer } from './server.js';

const STAMP = "'2025-01-01T00:00:00.000Z'";
const HOME = '(select id from sys_organization)';
const ROUNDS = 5;
const STAGES = ['s0', 's1', 's2', 's3', 's4', 's5'];

const MANIFEST: JsonObject = {
  id: 'com.bench.sums',
  version: '1.0.0',
  objects: [
    {
      name: 'deal',
      fields: {
        stage: { type: 'select', options: STAGES.map((value) => ({ value })) },
        amount: { type: 'currency' },
        signed: { type: 'datetime' },
      },
    },
  ],
  datasets: [
    {
      name: 'sales',
      object: 'deal',
      dimensions: [
        { name: 'stage', field: 'stage' },
        { name: 'month', field: 'signed', dateGranularity: 'month' },
      ],
      measures: [{ name: 'total', aggregate: 'sum', field: 'amount' }],
    },
  ],
};

const byHand = (key: string, sum: string): string =>
  `select ${key}, ${sum} from deal where organization_id = ${HOME} group by 1`;
const EXACT = 'sum(round(amount * 100)) / 100';
const BY_STAGE = { measures: ['total'], dimensions: ['stage'] };
const BY_MONTH = { measures: ['total'], dimensions: ['month'] };

/** SQL that is sent straight to the database, or a selection that goes over HTTP. */
const CASES: Record<string, string | DatasetSelection> = {
  'by stage, by hand': byHand('stage', EXACT),
  'by stage, by hand and not exact': byHand('stage', 'sum(amount)'),
  'by stage, the dataset': BY_STAGE,
  'by month, by hand': byHand('substr(signed, 1, 7)', EXACT),
  'by month, the dataset': BY_MONTH,
  'by month in Europe/Berlin, the dataset': { ...BY_MONTH, timezone: 'Europe/Berlin' },
};

/** A dataset's sums over a million records, beside the same SQL written by hand. */
export function groupedSum(database: string | undefined): Promise<void> {
  return withServer(
    'single',
    async (server) => {
      const { operator } = server;
      await fill(server, database);
      const sql = await server.connect();
      const times = new Map(Object.keys(CASES).map((name): [string, number[]] => [name, []]));
      try {
        for (let round = 0; round < ROUNDS; round++) {
          for (const [name, asked] of Object.entries(CASES)) {
            const run = (): Promise<unknown> =>
              typeof asked === 'string'
                ? sql.rows(asked)
                : operator.analytics.query('sales', asked);
            times.get(name)?.push(await timed(run));
          }
        }
        const { rows } = await operator.analytics.query('sales', BY_STAGE);
        const expected = await sql.rows(`${byHand('stage', EXACT)} order by 1`);
        if (rows.map((row) => Object.values(row)).join() !== expected.join()) {
          throw new Error(`The sums differ: ${JSON.stringify([rows, expected])}`);
        }
      } finally {
        await sql.close();
      }
      for (const [name, taken] of times) {
        console.log(`1000000 records ${name}: median ${median(taken).toFixed(0)} ms`);
      }
      console.log(`The longest read during a sum: ${(await longestRead(server)).toFixed(0)} ms`);
    },
    { database },
  );
}

async function fill(server: BenchServer, database: string | undefined): Promise<void> {
  await server.operator.api.createPackage({ body: { manifest: MANIFEST } });
  const signed =
    "concat(2020 + k % 5, '-', substr(concat(101 + k % 12), 2), '-', 10 + k % 19, 'T23:30:00.000Z')";
  await server.fill(`
    insert into deal (id, organization_id, created_at, updated_at, stage, amount, signed) ${numbers(1000)}
    select concat(10000000 + k), ${HOME}, ${STAMP}, ${STAMP}, concat('s', k % 997 % ${STAGES.length}), k % 10007 * 6151 % 1000003 / 100.0, ${signed}
    from (select (a.i - 1) * 1000 + b.i - 1 as k from n a, n b) x order by k`);
  if (database?.startsWith('postgres')) await server.fill('vacuum analyze deal');
  else if (database) await server.fill('analyze table deal');
}

async function longestRead({ operator }: BenchServer): Promise<number> {
  const read = (): Promise<number> => timed(() => operator.records('deal').get('10000000'));
  await read();
  const sum = { isDone: false };
  const summing = operator.analytics.query('sales', BY_STAGE).finally(() => (sum.isDone = true));
  let longest = 0;
  while (!sum.isDone) longest = Math.max(longest, await read());
  await summing;
  return longest;
}
