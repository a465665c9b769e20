import { createClient } from '@objectsmith/client';
import { ANSWERS_VIEWERS, ROUTES } from '@objectsmith/spec';
import { pino } from 'pino';
import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import { listen } from '../support/history.js';
import { join, twoTenants } from '../support/tenants.js';
import { upload } from '../support/uploads.js';

const logged = [];
const logger = pino({}, { write: (line) => logged.push(JSON.parse(line)) });
const app = await bootShared({ env: { OS_TENANCY_POSTURE: 'group' }, logger });
const TEXT = { type: 'text' };
const ALL = { allowRead: true, allowCreate: true, allowEdit: true, allowExport: true };
await app.operator.createPackage({
  id: 'com.test.notes',
  objects: [
    { name: 'note', fields: { name: TEXT, secret: TEXT } },
    {
      name: 'rate',
      tenancy: { enabled: false },
      sharingModel: 'public_read',
      fields: { name: TEXT, cost: TEXT },
    },
  ],
  permissions: [
    {
      name: 'everyone',
      isDefault: true,
      objects: { note: ALL, rate: { allowRead: true } },
      fields: { 'note.secret': { readable: false }, 'rate.cost': { readable: false } },
      rowLevelSecurity: [{ object: 'rate', using: 'name == "public"' }],
    },
    {
      name: 'buyer',
      systemPermissions: ['manage_metadata'],
      objects: { rate: ALL },
      fields: { 'rate.cost': { readable: true, editable: true } },
      rowLevelSecurity: [{ object: 'rate', using: 'true' }],
    },
  ],
});
const { a, b } = await twoTenants(app, ['buyer']);
await join(app, a.member, b.id);
await a.member.ok('POST', '/auth/organization/set-active', { organizationId: a.id });
await a.member.create('note', { name: 'theirs', organization_id: a.id });
await a.member.create('note', { name: 'elsewhere', organization_id: b.id });
await a.admin.create('note', { name: 'the admin’s', secret: 's' });
await app.operator.createMany('rate', [
  { name: 'public', cost: '1' },
  { name: 'special', cost: '2' },
]);

const as = ({ id }) => ({ 'x-view-as': id });
const names = ({ records }) => records.map(({ name }) => name).sort();

it('shows an admin what a member reads in this organization, and no more than the admin may', async () => {
  const view = (path) => a.admin.ok('GET', path, undefined, as(a.member));
  expect(names(await a.member.get('/data/note'))).toEqual(['elsewhere', 'theirs']);
  const notes = await view('/data/note');
  expect(names(notes)).toEqual(['theirs']);
  expect(logged.filter(({ viewerId }) => viewerId)).toMatchObject([
    { path: '/api/v1/data/note', viewerId: a.admin.id, viewedId: a.member.id },
  ]);
  expect(notes.records[0]).not.toHaveProperty('secret');
  expect((await view('/auth/organization/list')).map(({ id }) => id)).toEqual([a.id]);
  expect((await view('/data/sys_user')).records.map(({ id }) => id)).not.toContain(b.admin.id);

  const client = createClient({ url: app.url, token: a.admin.token, viewAs: a.member.id });
  const file = await (await client.api.exportRecords({ object: 'note' })).text();
  expect(file).toContain('theirs');
  expect(file).not.toMatch(/admin’s|elsewhere|secret/);

  // The member's set gives rows, a field, an export and a capability that the admin lacks.
  expect(await a.member.values('rate', 'cost')).toHaveLength(2);
  const rates = await view('/data/rate');
  expect(names(rates)).toEqual(['public']);
  expect(rates.records[0]).not.toHaveProperty('cost');
  for (const path of ['/data/rate/export', '/data/rate?cost=1', '/meta/_drafts']) {
    expect(await a.admin.verdict('GET', path, undefined, as(a.member))).toMatch(/^403/);
  }
  expect(await view('/auth/me/permissions')).toMatchObject({
    userId: a.member.id,
    posture: 'MEMBER',
    systemPermissions: [],
  });
});

it('lets only an admin view, only as a member of the active organization, and never as the operator', async () => {
  const verdict = (asker, viewed, headers?) =>
    asker.verdict('GET', '/data/note', undefined, { ...as(viewed), ...headers });
  expect(await verdict(a.member, a.admin)).toBe('403 PERMISSION_DENIED');
  expect(await verdict(app.anonymous, a.member)).toBe('401 UNAUTHENTICATED');
  for (const stranger of [b.admin, { id: 'nobody' }, { id: '' }]) {
    expect(await verdict(a.admin, stranger)).toBe('404 RESOURCE_NOT_FOUND');
  }
  expect(await verdict(a.admin, a.member, { 'x-organization-id': b.id })).toMatch(/^403/);

  const operator = { id: (await app.operator.get('/auth/me/permissions')).userId };
  const view = (path) => a.admin.ok('GET', path, undefined, as(operator));
  expect(await view('/auth/me/permissions')).toMatchObject({
    posture: 'TENANT_ADMIN',
    systemPermissions: ['manage_org_users'],
  });
  expect(names(await view('/data/note'))).toEqual(['the admin’s', 'theirs']);
  const grants = (await view('/data/sys_user_permission_set')).records;
  expect(grants.map((grant) => grant.organization_id)).toEqual([a.id]);
});

it('refuses every route that writes, or shows what is the member’s own', async () => {
  const answering = Object.keys(ROUTES).filter((id) => ANSWERS_VIEWERS[id]);
  // Written out, so that a route other than a GET needs a second decision.
  const others = answering.filter((id) => ROUTES[id].method !== 'GET');
  expect(others.sort()).toEqual(['explainAccess', 'queryCube', 'queryDataset', 'queryRecords']);
  // A receipt would be a write, and could give back one of the member's own answers.
  for (const id of others) expect(ROUTES[id].receipt).toBe('none');
  expect(answering.filter((id) => /key|session|notification/i.test(id))).toEqual([]);

  const unsaved = ROUTES.getDownloadUrl.path.replace(
    ':id',
    (await upload(app, a.member, 'a.txt')).id,
  );
  expect(await a.member.verdict('GET', unsaved)).toBe('200');
  expect(await a.admin.verdict('GET', unsaved, undefined, as(a.member))).toMatch(/^404/);

  for (const [id, { method, path }] of Object.entries(ROUTES)) {
    if (ANSWERS_VIEWERS[id]) continue;
    const target = path.replace(':object', 'note').replace(/:\w+/g, 'x');
    const body = method === 'GET' ? undefined : { name: 'written' };
    const answer = await a.admin.send(method, target, body, as(a.admin));
    expect(`${id} ${answer.status} ${JSON.stringify(answer.body)}`).toMatch(
      /^\w+ 403 .*While you view as/,
    );
  }
});

it('streams what the member would get, until the viewer is no admin any more', async () => {
  const viewer = await app.member({ organizationId: a.id, role: 'admin' });
  const stream = await listen(app.url, viewer, { object: 'note' }, as(a.member));
  await a.admin.create('note', { name: 'not for them' });
  await a.member.create('note', { name: 'far', organization_id: b.id });
  await a.member.create('note', { name: 'near', organization_id: a.id });
  expect((await stream.until(1)).map(({ record }) => record.name)).toEqual(['near']);
  expect(stream.events[0].record).not.toHaveProperty('secret');

  const { members } = await a.admin.get('/auth/organization/list-members');
  const memberId = members.find(({ userId }) => userId === viewer.id).id;
  await a.admin.ok('POST', '/auth/organization/update-member-role', { memberId, role: 'member' });
  await a.member.create('note', { name: 'too late', organization_id: a.id });
  await stream.ended;
  expect(stream.events.map(({ event }) => event).slice(1)).toEqual(['error']);
  const { details } = await viewer.send('GET', '/data/note', undefined, as(a.member));
  expect(details).toEqual({ viewedId: a.member.id });
});
