import { parseArgs } from 'node:util';
import { createClient } from '@objectsmith/client';
import { acrossRecords } from './across-records.js';
import { changeUnderLoad } from './change-under-load.js';
import { groupedSum } from './grouped-sum.js';
import { managers } from './managers.js';
import { median, numbers, timed, withServer } from './server.js';
import { waitingRuns } from './waiting-runs.js';

const STAMP = "'2025-01-01T00:00:00.000Z'";
const ID = 'com.bench.scale';

/** A tenant's page, and a plan's access section, among a thousand organizations. */
function manyTenants(): Promise<void> {
  return withServer('isolated', async (server) => {
    const { api, plan } = server.operator;
    const staff = { name: 'staff', objects: { item: { allowRead: true } } };
    const objects = [
      { name: 'item', sharingModel: 'public_read', fields: { code: { type: 'text' } } },
    ];
    await api.createPackage({
      body: { manifest: { id: ID, version: '1.0.0', objects, permissions: [staff] } },
    });
    await server.fill(`
      ${numbers(1000)} insert into sys_organization (id, name, slug, created_at) select 'o' || (i - 1), i, i, ${STAMP} from n;
      ${numbers(20_000)} insert into sys_user (id, name, email, email_verified, is_operator, created_at, updated_at) select 'u' || i, i, i, 0, 0, ${STAMP}, ${STAMP} from n;
      ${numbers(20_000)} insert into sys_member (id, organization_id, user_id, role, created_at) select i, 'o' || (i % 1000), 'u' || i, 'member', ${STAMP} from n;
      ${numbers(20_000)} insert into sys_user_permission_set (id, organization_id, user_id, name, created_at, updated_at) select i, 'o' || (i % 1000), 'u' || i, 'staff', ${STAMP}, ${STAMP} from n;
      ${numbers(1_000_000)} insert into item (id, organization_id, created_at, updated_at, code) select printf('%036d', i), 'o' || (i % 1000), ${STAMP}, ${STAMP}, i from n`);

    const account = { email: 'member@example.com', password: 'a-members-password' };
    const { user } = await api.createUser({ body: { ...account, organizationId: 'o500' } });
    await server.operator
      .records('sys_user_permission_set')
      .create({ user_id: user.id, permission_set: 'staff', organization_id: 'o500' });
    const member = createClient({ url: server.program.url });
    await member.signIn(account.email, account.password);
    const pages: number[] = [];
    for (let round = 0; round < 500; round++) {
      pages.push(await timed(() => member.records('item').list({ limit: 25 })));
    }
    console.log(
      `1000 organizations, 1000000 records, a page of 25 with its total: median ${median(pages).toFixed(1)} ms`,
    );

    let counts = '';
    const planning = await timed(async () => {
      const { access } = await plan.saveMetaItem({
        type: 'permission',
        name: 'staff',
        body: { ...staff, systemPermissions: ['studio.access'] },
      });
      counts = access
        .map(({ users, organizations }) => `${users} users in ${organizations} organizations`)
        .join();
    });
    console.log(`A plan that moves the access of ${counts}: ${planning.toFixed(0)} ms`);
  });
}

const { values } = parseArgs({
  options: {
    only: { type: 'string' },
    server: { type: 'string' },
    keep: { type: 'string' },
    rows: { type: 'string', multiple: true, default: ['150000', '1000000'] },
    nodes: { type: 'string', default: '1' },
  },
});
const runs = (name: string): boolean => (values.only ?? name) === name;
for (const rows of runs('changes') ? values.rows : []) {
  await changeUnderLoad(Number(rows), values.server, values.nodes !== '1');
}
if (values.server === undefined && runs('tenants')) await manyTenants();
if (values.server === undefined && runs('paths')) await acrossRecords();
if (runs('sums')) await groupedSum(values.server);
if (values.server === undefined && runs('waiting')) await waitingRuns();
if (runs('managers')) await managers(values.server, values.keep);
