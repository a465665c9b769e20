import { createClient, type Client } from '@objectsmith/client';
import type { JsonObject, Recipient } from '@objectsmith/spec';
import { median, numbers, timed, withServer, type BenchServer } from './server.js';
import { load } from './speed/load.js';
import { OPERATOR } from './speed/work.js';

const STAMP = "'2025-01-01T00:00:00.000Z'";
const PREFIX = '0190aaaa-bbbb-7ccc-8ddd-';
const HOME = '(select id from sys_organization)';
const PASSWORD = 'a-managers-password';
const [MEMBERS, UNITS, TEAMS, ROUNDS] = [10_000, 21, 8, 3];

/** Everyone has four reports, which makes eight levels. These are the numbers of those who sign in. */
const READERS = {
  'the top manager (9,999 below)': 0,
  'a manager on level 4 (340 below)': 30,
  'a manager on level 5 (84 below)': 100,
  'a manager on level 7 (4 below)': 2000,
  'the same, whom no rule is for': 2001,
  'a member with whom nothing is shared': 9999,
};

/** The last two are in no unit, team or position. */
const LONERS = [2001, 9999];

const MANAGER = { name: 'manager', permissionSets: ['managing'] };

/** Each opens about 1% of the deals. A manager is in one unit and one team, so three or four are for them. */
const RULES = Array.from({ length: 20 }, (_, at): JsonObject => {
  const recipients: Recipient[] = [
    ...Array.from({ length: TEAMS }, (_, n) => ({ type: 'team' as const, value: `team${n}` })),
    ...[1, 2, 3, 4].map((n) => ({ type: 'unit_and_subordinates' as const, value: `unit${n}` })),
    ...[0, 5, 9, 13, 16, 17].map((n) => ({ type: 'business_unit' as const, value: `unit${n}` })),
    { type: 'position', value: MANAGER.name },
    { type: 'position', value: 'auditor' },
  ];
  const condition = `region == "r${at}" && amount > 8000`;
  return { name: `rule_${at}`, object: 'deal', condition, sharedWith: recipients[at] ?? null };
});

const ID = 'com.bench.managers';

const MANIFEST: JsonObject = {
  id: ID,
  version: '1.0.0',
  objects: [
    {
      name: 'deal',
      fields: { name: { type: 'text' }, region: { type: 'text' }, amount: { type: 'number' } },
    },
  ],
  permissions: [
    { name: 'staff', isDefault: true, objects: { deal: { allowRead: true } } },
    { name: 'managing', objects: { deal: { readScope: 'own_and_reports' } } },
  ],
  positions: [MANAGER, { name: 'auditor' }],
  sharingRules: RULES,
};

/** SQL that every database takes, for a text that sorts as a number does. */
const padded = (number: string): string => `substr(concat(1000000000000 + ${number}), 2)`;

/** Fills the tables past the runtime. Those who sign in are real users, whose ids take the places of their numbers. */
async function fill({ operator, fill: run }: BenchServer): Promise<void> {
  await operator.api.createPackage({ body: { manifest: MANIFEST } });
  const real: string[] = [];
  for (const number of Object.values(READERS)) {
    const body = { email: `${number}@example.com`, password: PASSWORD };
    const { user } = await operator.api.createUser({ body });
    if (!LONERS.includes(number)) {
      await operator.records('sys_user_position').create({ user_id: user.id, position: 'manager' });
    } else if (number === LONERS[0]) {
      await operator
        .records('sys_user_permission_set')
        .create({ user_id: user.id, permission_set: 'managing' });
    }
    real.push(`when ${number} then '${user.id}'`);
  }
  for (let at = 0; at < UNITS; at++) {
    const parent = at === 0 ? null : `unit${Math.floor((at - 1) / 4)}`;
    const unit = { id: `unit${at}`, name: `Unit ${at}`, parent_business_unit_id: parent };
    await operator.records('sys_business_unit').create(unit);
  }
  for (let at = 0; at < TEAMS; at++) {
    await operator.records('sys_team').create({ id: `team${at}`, name: `Team ${at}` });
  }

  const user = (number: string): string =>
    `case ${number} ${real.join(' ')} else concat('${PREFIX}', ${padded(number)}) end`;
  const from = (count: number, values: string, where = '1 = 1'): string =>
    `${numbers(1000)} select ${values} from (select (a.i - 1) * 1000 + b.i - 1 as k from n a, n b where a.i <= ${count / 1000}) x where ${where} order by k;`;
  const record = (table: string, columns: string, values: string, where?: string): string =>
    `insert into ${table} (id, organization_id, created_at, updated_at, user_id, ${columns})
     ${from(MEMBERS, `concat(k), ${HOME}, ${STAMP}, ${STAMP}, ${user('k')}, ${values}`, where)}`;
  const others = `k not in (${Object.values(READERS).join()})`;
  const grouped = `k not in (${LONERS.join()})`;
  const pairs = 'insert into sys_manager_pair (organization_id, above, below, levels)';
  await run(`
    insert into sys_user (id, name, email, email_verified, is_operator, created_at, updated_at)
    ${from(MEMBERS, `${user('k')}, concat(k), concat(k), 0, 0, ${STAMP}, ${STAMP}`, others)}
    insert into sys_member (id, organization_id, user_id, role, created_at)
    ${from(MEMBERS, `concat(k), ${HOME}, ${user('k')}, 'member', ${STAMP}`, others)}
    ${record('sys_business_unit_member', 'business_unit_id', `concat('unit', k % ${UNITS})`, grouped)}
    ${record('sys_team_member', 'team_id', `concat('team', k % ${TEAMS})`, grouped)}
    ${record('sys_reporting_line', 'manager_user_id', user('cast((k - 1 - (k - 1) % 4) / 4 as integer)'), 'k > 0')}
    ${pairs} select organization_id, manager_user_id, user_id, 1 from sys_reporting_line;
    ${[1, 2, 3, 4, 5, 6]
      .map(
        (levels) => `${pairs} select l.organization_id, l.manager_user_id, p.below, ${levels + 1}
          from sys_manager_pair p join sys_reporting_line l on l.organization_id = p.organization_id and l.user_id = p.above where p.levels = ${levels};`,
      )
      .join('')}
    insert into deal (id, organization_id, owner_id, created_at, updated_at, name, region, amount)
    ${from(
      1_000_000,
      `concat('${PREFIX}', ${padded('k')}), ${HOME}, ${user(`(k % ${MEMBERS} * 7919 % ${MEMBERS})`)}, concat('2025-01-01T0', ${padded('k')}), ${STAMP},
       concat('Deal ', k), concat('r', k * 31 % 97 % 20), k % 10007 * 6151 % 10007`,
    )}`);
}

/** Lists of 25 among a million private deals, for an admin and for managers among 10,000 members. */
export function managers(database: string | undefined, folder: string | undefined): Promise<void> {
  return withServer(
    'single',
    async (server) => {
      const { operator, program } = server;
      const { packages } = await operator.api.listPackages();
      if (!JSON.stringify(packages).includes(ID)) await fill(server);
      const tables = 'deal, sys_manager_pair, sys_business_unit_member, sys_team_member';
      if (database?.startsWith('postgres')) await server.fill(`vacuum analyze ${tables}`);
      else if (database) await server.fill(`analyze table ${tables}`);

      const readers = [['an admin', OPERATOR] as const, ...accounts()];
      const results = [];
      for (const [name, { email, password }] of readers) {
        const client = createClient({ url: program.url });
        const { token } = await client.signIn(email, password);
        results.push({ name, client, token, rates: [] as number[], totals: [] as number[] });
      }
      for (let round = 0; round < ROUNDS; round++) {
        for (const { client, token, rates, totals } of results) {
          const request = `GET /api/v1/data/deal?top=25&count=false HTTP/1.1\r\nhost: 127.0.0.1\r\nauthorization: Bearer ${String(token)}\r\n\r\n`;
          const { answers, seconds } = await load([program.port], () => request, 1);
          rates.push(answers / seconds);
          totals.push(await timed(() => pageOf(client)));
        }
      }
      const [rate, total] = [median(results[0]?.rates ?? []), median(results[0]?.totals ?? [])];
      for (const { name, client, rates, totals } of results) {
        const [own, counted] = [median(rates), median(totals)];
        console.log(
          `${name}, who reads ${String((await pageOf(client)).total)}: ${own.toFixed(0)} lists a second (${(own / rate).toFixed(2)}), ` +
            `and ${counted.toFixed(0)} ms with the total (${(total / counted).toFixed(2)})`,
        );
      }
    },
    { database, folder },
  );
}

function accounts(): (readonly [string, { email: string; password: string }])[] {
  return Object.entries(READERS).map(([name, number]) => [
    name,
    { email: `${number}@example.com`, password: PASSWORD },
  ]);
}

function pageOf(client: Client): Promise<{ total?: number | undefined }> {
  return client.records('deal').list({ limit: 25 });
}
