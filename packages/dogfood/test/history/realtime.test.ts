import { once } from 'node:events';
import { connect } from 'node:net';
import { createClient } from '@objectsmith/client';
import { expect, it, onTestFinished } from 'vitest';
import { boot, bootShared, scratchFolder } from '../support/app.js';
import { eventually } from '../support/flows.js';
import { change, firmWith, listen, TRADE } from '../support/history.js';
import { SERVER } from '../support/scratch-database.js';
import { twoTenants } from '../support/tenants.js';

const app = await bootShared({ env: { OS_TENANCY_POSTURE: 'isolated' } });
await app.operator.createPackage(TRADE);
const { a, b } = await twoTenants(app, ['staff']);
const brief = (events) =>
  events.map(({ event, record }) => [event, record?.size ?? record?.city ?? record?.title]);

it("sends each write as it left the record, within the filter and the subscriber's reach", async () => {
  await a.member.create('firm', { size: 'earlier' });
  const filter = JSON.stringify({ size: { $startsWith: 'big' } });
  const stream = await listen(app.url, a.member, { object: 'firm', filter });
  const [neighbour, all] = [
    await listen(app.url, b.admin, { object: 'firm' }),
    await listen(app.url, a.admin, { object: 'firm' }),
  ];

  await a.admin.create('firm', { size: 'big and private' });
  const { id } = await a.member.create('firm', { size: 'big' });
  for (const size of ['bigger', 'small', 'tiny', 'big again']) {
    await a.admin.update('firm', id, { size, margin: 1 });
  }
  await a.admin.update('firm', id, { owner_id: a.admin.id });
  await a.admin.update('firm', id, { owner_id: a.member.id });
  const changeId = await change(a.admin, 'DELETE', `/data/firm/${id}`);

  expect(brief(await stream.until(7))).toEqual([
    ['create', 'big'],
    ['update', 'bigger'],
    ['leave', undefined],
    ['update', 'big again'],
    ['leave', undefined],
    ['update', 'big again'],
    ['delete', undefined],
  ]);
  expect(stream.events.at(-1)).toMatchObject({ type: 'delete', object: 'firm', id, changeId });
  expect(JSON.stringify(stream.events)).not.toContain('margin');
  expect((await all.until(9))[2].record.margin).toBe(1);
  await b.admin.create('firm', { size: 'own' });
  expect(brief(await neighbour.until(1))).toEqual([['create', 'own']]);
});

it('tells of the children that go with a parent, to those who saw them through it', async () => {
  const stream = await listen(app.url, a.member, { object: 'branch,deal', select: 'id' });
  for (const who of [a.admin, a.member]) {
    const { id } = await who.create('firm', {});
    await who.create('branch', { firm: id });
    await who.ok('DELETE', `/data/firm/${id}`);
  }
  const { id } = await a.admin.create('deal', { title: 'Last' });
  expect((await stream.until(3)).map(({ event, object }) => `${event} ${object}`)).toEqual([
    'create branch',
    'delete branch',
    'create deal',
  ]);
  expect(stream.events[2].record).toEqual({ id });
});

it('resumes from any event, also within an import, with nothing missed or doubled', async () => {
  const first = await listen(app.url, b.admin, { object: 'deal' });
  first.close();
  const titles = Array.from({ length: 2100 }, (_, at) => `Row ${at}`);
  await b.admin.ok('POST', '/data/deal/import', {
    format: 'csv',
    csv: ['title', ...titles].join('\n'),
  });
  await b.admin.create('deal', { title: 'Last' });
  const from = async (id, count) => {
    const { until } = await listen(app.url, b.admin, { object: 'deal' }, { 'last-event-id': id });
    return until(count);
  };
  const events = await from(first.lastId, 2101);
  expect(events.map(({ record }) => record.title)).toEqual([...titles, 'Last']);
  for (const at of [49, 2099]) {
    expect(await from(events[at].eventId, 2100 - at)).toEqual(events.slice(at + 1));
  }
  expect(
    (await listen(app.url, b.admin, { object: 'deal' }, { 'last-event-id': 'nonsense' })).status,
  ).toBe(410);
});

it('refuses at the start what a list would refuse, and answers HEAD', async () => {
  const statuses = [];
  for (const query of [
    { object: 'none' },
    { object: 'firm', filter: '{"margin": 1}' },
    { object: 'sys_user' },
  ]) {
    statuses.push((await listen(app.url, a.member, query)).status);
  }
  const headers = { authorization: `Bearer ${a.member.token}` };
  statuses.push(
    (await fetch(`${app.url}/api/v1/realtime?object=deal`, { method: 'HEAD', headers })).status,
  );
  expect(statuses).toEqual([404, 403, 400, 200]);
});

it('ends when its token is revoked', async () => {
  const session = await app.signIn(a.member.email);
  const stream = await listen(app.url, session, { object: 'deal' });
  await session.ok('POST', '/auth/sign-out', {});
  await a.admin.create('deal', { title: 'Unseen' });
  expect([await stream.ended, stream.events]).toMatchObject([
    'ended',
    [{ event: 'error', code: 'UNAUTHENTICATED' }],
  ]);
});

it('drops a reader that takes nothing, and goes on with the others', async () => {
  const own = await boot();
  await own.operator.createPackage(TRADE);
  const accepted = once(own.runtime.server.server, 'connection');
  const socket = connect(Number(new URL(own.url).port), '127.0.0.1').on('error', () => {});
  onTestFinished(() => void socket.destroy());
  const [served] = await accepted;
  socket.write(
    `GET /api/v1/realtime?object=deal HTTP/1.1\r\nhost: a\r\nauthorization: Bearer ${own.operator.token}\r\n\r\n`,
  );
  await once(socket, 'readable');
  const other = await listen(own.url, own.operator, { object: 'deal', select: 'id' });
  for (let round = 0; round < 4; round++) {
    await own.operator.createMany('deal', Array(8).fill({ title: 'x'.repeat(1e6) }));
  }
  await other.until(32);
  await eventually(() => expect(served.destroyed).toBe(true));
});

it("gives the client another node's writes, across a restart", async () => {
  const folder = scratchFolder();
  const writer = await boot({ folder });
  await writer.operator.createPackage(TRADE);
  const node = await boot({ folder });
  const client = createClient({
    url: 'http://node',
    token: writer.operator.token,
    fetch: (url, init) => fetch(url.replace('http://node', node.url), init),
  });
  const subscription = await client
    .records('deal')
    .subscribe({ where: { title: { $ne: 'Other' } }, fields: ['title'] });
  const seen = [];
  await writer.operator.createMany('deal', [{ title: 'Other' }, { title: 'Before' }]);
  for await (const { record } of subscription) {
    if (seen.push(record.title) === 2) break;
    await node.runtime.close();
    await writer.operator.create('deal', { title: 'Meanwhile' });
    await node.restart();
  }
  expect(seen).toEqual(['Before', 'Meanwhile']);
});

it.runIf(SERVER)('misses no change that commits after a later one', async () => {
  const own = await boot();
  await own.operator.createPackage(TRADE);
  const stream = await listen(own.url, own.operator, { object: 'deal' });
  const { engine, identity } = own.runtime;
  const caller = await identity.authenticator.authenticate(own.operator.token);
  await engine.transact(caller, async (records, transaction) => {
    await records.create('deal', { title: 'Slow' });
    // By now it has its number in the log.
    transaction.beforeCommit(async () => {
      await own.operator.create('deal', { title: 'Quick' });
      await stream.until(1);
    });
  });
  expect(brief(await stream.until(2))).toEqual([
    ['create', 'Quick'],
    ['create', 'Slow'],
  ]);
});

it('tells of a delete although the roll-up of its filter is gone, or the record has been erased', async () => {
  const { operator: api, url } = await boot();
  const branches = { type: 'summary', summaryOperations: { object: 'branch', function: 'count' } };
  await api.createPackage({ ...TRADE, objects: TRADE.objects.with(0, firmWith({ branches })) });
  const firms = await api.createMany('firm', [{}, {}]);
  await api.createMany(
    'branch',
    firms.map(({ id }) => ({ firm: id })),
  );
  const query = { object: 'firm', filter: '{"branches": 1}' };
  const earlier = await listen(url, api, query);
  earlier.close();
  for (const { id } of firms) await api.ok('DELETE', `/data/firm/${id}`);
  await api.ok('DELETE', `/trash/firm/${firms[0].id}`);
  const { until } = await listen(url, api, query, { 'last-event-id': earlier.lastId });
  expect(await until(2)).toMatchObject(firms.map(({ id }) => ({ event: 'delete', id })));
});
