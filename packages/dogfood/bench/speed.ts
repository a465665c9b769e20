import { resolve } from 'node:path';
import { Command, Option } from 'commander';
import { measureNeighbours } from './neighbours/measure-neighbours.js';
import { scratchSchema } from './scratch-schema.js';
import { directus } from './speed/directus.js';
import { floor, postgresFloor } from './speed/floor.js';
import { measureImporting } from './speed/importing.js';
import { objectsmith } from './speed/objectsmith.js';
import { objectstack } from './speed/objectstack.js';
import { measurePublishing } from './speed/publishing.js';
import { race, type Pace } from './speed/race.js';
import { OPERATIONS, type Subject } from './speed/subject.js';

interface Options extends Pace {
  only?: string;
  postgres?: string;
  directus?: string;
  objectstack?: string;
  peerNode: string;
}

const options = new Command('npm run bench --')
  .description('measure Objectsmith beside the floor and its peers, on loopback (Linux only)')
  .addOption(
    new Option('--only <part>', 'run one part').choices([
      'floor',
      'postgres',
      'growth',
      'publishing',
      'import',
      'history',
      'streams',
      'neighbours',
    ]),
  )
  .addOption(
    new Option('--operations <names...>', 'measure only these')
      .choices(OPERATIONS)
      .default(OPERATIONS),
  )
  .option('--cpu', "give the server's processor time, which is steadier on a busy machine")
  .option('--rounds <count>', 'rounds of each operation', Number, 5)
  .option('--seconds <count>', 'the length of a round', Number, 2)
  .option('--postgres <url>', 'also run on this scratch database, where schemas are left behind')
  .option('--directus <folder>', 'also run the Directus that is installed in this folder')
  .option(
    '--objectstack <folder>',
    'also run the @objectstack/cli that is installed in this folder',
  )
  .option('--peer-node <path>', 'the Node that runs the peers', process.execPath)
  .parse()
  .opts<Options>();

const plain = objectsmith({ name: 'Objectsmith' });

async function onPostgres(url: string, nodes: number): Promise<Subject> {
  const { env } = await scratchSchema(url);
  return objectsmith({
    name: `on PostgreSQL, ${nodes === 1 ? 'one node' : 'two nodes'}`,
    nodes,
    env,
  });
}

function rivals({ peerNode, ...peers }: Options): Subject[] {
  const peer = (make: typeof directus, folder: string | undefined): Subject[] =>
    folder === undefined ? [] : [make(resolve(folder, 'node_modules'), peerNode)];
  return [...peer(directus, peers.directus), ...peer(objectstack, peers.objectstack)];
}

const only = ['get', 'list', 'list-down'] as const;
const GROWN = [
  objectsmith({
    name: 'isolated, row rule, hidden field',
    only,
    // A fast machine passes a tenant's default limit. Requests are still counted against this one.
    env: { OS_TENANCY_POSTURE: 'isolated', OS_LIMIT_REQUESTS: '100000000' },
    restrictions: {
      fields: { 'item.amount': { readable: false } },
      rowLevelSecurity: [
        {
          name: 'rule',
          object: 'item',
          operation: 'select',
          using: 'quantity >= 0 && email != current_user.email',
        },
      ],
    },
  }),
  objectsmith({ name: '500 more objects', only, moreObjects: 500 }),
  objectsmith({ name: 'ten times the rows', only, rows: 100_000 }),
];

const writes = ['create', 'update'] as const;
const LISTENED = [
  objectsmith({
    name: '1,000 streams, each write for one or two',
    only: writes,
    stream: (n) => ({
      object: 'item',
      filter: JSON.stringify({ amount: { $gte: n, $lt: n + 1 } }),
    }),
  }),
  objectsmith({
    name: '1,000 streams, the id of each write for all',
    only: writes,
    stream: () => ({ object: 'item', select: 'id' }),
  }),
];

async function raceAndPrint(subjects: Subject[]): Promise<void> {
  const figure = options.cpu ? "The server's processor time for a request" : 'Requests a second';
  console.log(
    `${figure}, and the speed as a multiple of the first row's. Of memory and restart, less is better.`,
  );
  console.table(await race(subjects, options));
}

const PARTS = {
  floor: () => raceAndPrint([floor, plain, ...rivals(options)]),
  async postgres() {
    const { postgres: url } = options;
    if (url === undefined) return;
    const bare = postgresFloor(url, (await scratchSchema(url)).name);
    await raceAndPrint([bare, await onPostgres(url, 1), await onPostgres(url, 2)]);
  },
  growth: () => raceAndPrint([{ ...plain, only }, ...GROWN]),
  publishing: measurePublishing,
  import: () => measureImporting(options.rounds),
  history: () =>
    raceAndPrint([
      objectsmith({ name: 'without history', only: writes, env: { OS_HISTORY_DAYS: 'off' } }),
      { ...plain, only: writes },
    ]),
  streams: () => raceAndPrint([{ ...plain, only: writes }, ...LISTENED]),
  async neighbours() {
    await measureNeighbours();
    if (options.postgres !== undefined) await measureNeighbours(options.postgres);
  },
};

if (options.only === 'postgres' && options.postgres === undefined) {
  throw new Error('Name a scratch database with --postgres <url>.');
}
for (const [name, run] of Object.entries(PARTS)) if ((options.only ?? name) === name) await run();
