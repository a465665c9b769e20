import { expect, it } from 'vitest';
import { boot, scratchFolder } from '../support/app.js';
import { busyTenant, furnish, moveOn, signsOf } from '../support/busy-tenant.js';
import { otherSystem } from '../support/flows.js';
import { listen } from '../support/history.js';
import { DIALECT } from '../support/scratch-database.js';
import { join } from '../support/tenants.js';
import {
  dump,
  eraseOrganization,
  mentions,
  removeOrganization,
  tracesOf,
} from '../support/traces.js';
import { chunksIn, discarded, storeIn } from '../support/uploads.js';

/** The tables that hold nothing of a tenant's. Any other has to be filled by `busyTenant`, and to be clean afterwards. */
const OF_THE_ENVIRONMENT = [
  ...['sys_migration', 'sys_environment', 'sys_change_log', 'sys_file_store', 'sys_approval_table'],
  // Only the operator writes flows and webhooks.
  ...['sys_flow_schedule', 'sys_flow_version', 'sys_flow_credential', 'sys_webhook_credential'],
  // The same goes for jobs, and for the actions of an older database.
  ...['sys_job_schedule', 'sys_dormant_item'],
  // These have rows only while a change is running, and an erasure waits for its end.
  ...['sys_running_change', 'sys_running_note', ...(DIALECT === 'mysql' ? ['sys_journal'] : [])],
];

it('leaves no trace of an erased user or organization in any table, and their neighbours as they were', async () => {
  const busy = await otherSystem((_, response) => response.writeHead(503).end());
  const folder = scratchFolder();
  const app = await boot({
    env: {
      OS_TENANCY_POSTURE: 'isolated',
      OS_HTTP_ALLOW: busy.host,
      OS_MAIL_OUTBOX: 'on',
      ...storeIn(folder),
    },
  });
  await furnish(app, busy);
  const b = await busyTenant(app, 'b', 'boltmark');
  const a = await busyTenant(app, 'a', 'acmemark');
  const sleeper = a.users.at(-1);
  expect(
    tracesOf(app, [sleeper.id, sleeper.email]).filter((row) => /^sys_(mail|notif)/.test(row)),
  ).toEqual([]);
  const both = await app.member({ organizationId: b.id });
  await join(app, both, a.id);
  await a.owner.save('object', { name: 'lent', fields: { name: { type: 'text' } } });
  await a.owner.save('object', { name: 'tried', fields: { name: { type: 'text' } } });
  await b.owner.create('lent', { name: 'kept' });
  const tried = await b.owner.create('tried', { name: 'in the trash' });
  await b.owner.ok('DELETE', `/data/tried/${tried.id}`);
  const uninstall = await moveOn(app);
  // The last change of the log is the leaver's.
  await a.owner.create('lent', { name: a.mark });
  const [ofA, ofB] = [signsOf(app, a), signsOf(app, b)];

  const plan = await a.owner.plan('POST', '/auth/organization/delete', { organizationId: a.id });
  expect(plan).toMatchObject({ members: 5, accounts: 4 });
  expect(plan.records.map(({ object, count, isRetired }) => [object, count, isRetired])).toEqual([
    ['acmemark_asset', 1, false],
    ['acmemark_dropped', 1, true],
    ['call', 1, false],
    ['claim', 1, false],
    ['dream', 1, false],
    ['firm', 4, false],
    ['lent', 1, false],
    ['relic', 1, true],
  ]);
  expect(plan.links).toEqual([
    { object: 'notice', field: 'about', count: 1 },
    { object: 'notice', field: 'among', count: 1 },
  ]);
  expect(plan.tables).toContainEqual({ table: 'sys_api_key', count: 1 });
  const named = (stays) =>
    plan.items.filter((item) => item.stays === stays).map(({ name }) => name);
  expect(named(true)).toEqual(['lent', 'tried']);
  expect(named(false)).toEqual(expect.arrayContaining(['com.acmemark.own', 'acmemark_unfinished']));

  // The sweep of files would otherwise change these rows between the two dumps.
  app.sql('update sys_file set due_at = null where record_id is not null');
  const before = dump(app);
  const { logo } = await a.owner.read('firm', a.first.id);
  const { url } = await a.owner.get(`/storage/files/${logo.id}/url`);
  expect((await fetch(url)).status).toBe(200);
  await removeOrganization(a.owner, a.id);
  expect((await fetch(url)).status).toBe(404);
  const removed = dump(app);
  const unfilled = Object.keys(before).filter(
    (table) =>
      !table.includes(b.mark) &&
      ![...before[table], ...removed[table]].some((row) => mentions(row, ofA)),
  );
  expect(unfilled.filter((table) => table !== 'tried').sort()).toEqual(
    OF_THE_ENVIRONMENT.toSorted(),
  );

  const stream = await listen(app.url, b.owner, { object: 'lent' });
  expect(chunksIn(`${folder}/store`)).toBe(4);
  await eraseOrganization(app, a.id);
  await discarded(app);
  expect(chunksIn(`${folder}/store`)).toBe(2);
  expect(tracesOf(app, ofA)).toEqual([]);
  const after = dump(app);
  for (const [table, rows] of Object.entries(before)) {
    const neighbours = rows.filter((row) => mentions(row, ofB) && !mentions(row, ofA));
    // The leaver's field has gone from this one.
    if (table !== 'call') {
      expect(after[table] ?? [], table).toEqual(expect.arrayContaining(neighbours));
    }
  }
  expect(await b.owner.values('call', 'name')).toEqual([b.mark]);
  expect(await both.get('/auth/organization/list')).toMatchObject([{ id: b.id }]);
  expect(await b.owner.read('notice', a.notice.id)).toMatchObject({
    name: 'a',
    about: null,
    among: [],
    contact: null,
    created_by: null,
  });
  await b.owner.ok('POST', `/trash/tried/${tried.id}/restore`);
  await b.owner.create('lent', { name: 'later' });
  expect(await stream.until(1)).toMatchObject([{ record: { name: 'later' } }]);
  await b.owner.ok('POST', '/auth/organization/update', { data: { timeZone: 'Europe/Oslo' } });
  expect(await b.owner.get('/auth/organization/list')).toMatchObject([{ timeZone: 'Europe/Oslo' }]);

  // The neighbour's member goes next. Their name is "member boltmark".
  const { id, email } = b.member;
  const body = { user: email, heir: b.owner.id, force: true };
  expect(await b.owner.ok('POST', '/auth/admin/erase-user', body)).toEqual({
    userId: id,
    isDone: true,
  });
  // A run that waits keeps its copy of the record, with its author's id, until it ends.
  const left = () => tracesOf(app, [id, email, `member ${b.mark}`]);
  expect(left().filter((row) => !row.startsWith('sys_flow_'))).toEqual([]);
  expect(tracesOf(app, [email, `member ${b.mark}`])).toEqual([]);

  // An undo brings the neighbour's data back, and nothing of those who are erased.
  await app.operator.revert('com.test.past', uninstall);
  expect(await b.owner.query('relic')).toMatchObject([{ keeper: b.owner.id }]);
  expect(tracesOf(app, [...ofA, email])).toEqual([]);
  expect(app.sql("select id from sys_user_permission_set where name = 'veteran'")).toEqual([]);
  await app.restart();
  expect(await b.owner.values('lent', 'name')).toEqual(['kept', 'later']);
});
