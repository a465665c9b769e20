import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { importLegacy } from '@objectsmith/runtime';
import Sqlite from 'better-sqlite3';
import { pino } from 'pino';
import { expect, it } from 'vitest';
import { boot, scratchFolder, settingsFor } from '../support/app.js';
import { cli } from '../support/cli.js';
import { twoTenants } from '../support/tenants.js';

const ID = 'com.test.old';
const ISOLATED = { OS_TENANCY_POSTURE: 'isolated' };
const view = (label) => ({ name: 'task.list', object: 'task', label });
const form = (enabled) => ({
  name: 'task.form',
  object: 'task',
  config: { sharing: { enabled, allowAnonymous: true, publicLink: '/forms/task' } },
});

const ROWS = [
  [
    'object',
    ID,
    null,
    'active',
    { name: 'task', isSystem: false, fields: { title: { type: 'text' } } },
  ],
  ['view', ID, null, 'active', view('Shared')],
  ['view', ID, null, 'active', form(true)],
  ['report', ID, null, 'draft', { name: 'drafted' }],
  ['report', 'sys_metadata', null, 'archived', { name: 'archived' }],
  ['view', ID, 'old_a', 'active', view('Of A')],
  ['view', ID, 'old_b', 'active', view('Of B')],
  ['view', ID, 'old_a', 'active', form(false)],
  ['report', ID, 'old_a', 'draft', { name: 'own_draft' }],
  ['report', null, 'old_gone', 'active', { name: 'orphan' }],
  ['object', 'com.test.only', 'old_a', 'active', { name: 'own_object', fields: {} }],
];

function oldDatabase() {
  const path = join(scratchFolder(), 'old.db');
  const database = new Sqlite(path).exec(`
    create table sys_metadata (type, name, package_id, organization_id, state, metadata);
    create table sys_organization (id, slug);
    insert into sys_organization values ('old_a', 'a'), ('old_b', 'b');
    create table sys_metadata_commit (id, package_id, organization_id, message, items, created_at);
    insert into sys_metadata_commit values ('shared', '${ID}', null, 'Long ago', '[{"type":"object","name":"task"}]', '2025-01-01 10:00:00'), ('own', '${ID}', 'old_a', 'By A', null, 1740000000000);
    insert into sys_metadata values ('view', 'broken', null, null, 'active', '{')`);
  for (const [type, packageId, organizationId, state, item] of ROWS) {
    database
      .prepare('insert into sys_metadata values (?, ?, ?, ?, ?, ?)')
      .run(type, item.name, packageId, organizationId, state, JSON.stringify(item));
  }
  database.close();
  return path;
}

async function imported() {
  const app = await boot({ env: ISOLATED });
  const tenants = await twoTenants(app);
  await importLegacy(app.runtime.protocol, `file:${oldDatabase()}`);
  const { items } = await app.operator.get('/meta/_legacy');
  const idOf = (name, organizationId = tenants.a.id) =>
    items.find((row) => row.name === name && row.organizationId === organizationId).id;
  return {
    app,
    api: app.operator,
    ...tenants,
    idOf,
    legacyRows: () => app.sql('select * from sys_legacy_item'),
  };
}

it('imports by the command, once, leaves the source alone, and says at boot what is not served', async () => {
  const app = await boot({ env: ISOLATED });
  const { a, b } = await twoTenants(app);
  const source = oldDatabase();
  const bytes = readFileSync(source);
  const run = () =>
    cli(['legacy', 'import', `file:${source}`], {
      env: { ...settingsFor(app.folder), ...ISOLATED },
    });
  expect((await run()).stdout).toMatch(
    /Skipped the view "broken".*\n.*"archived".*\nImported 2 packages, 3 items, 1 draft, 6 legacy rows, 2 commits/,
  );
  expect((await run()).stdout).toContain(
    'Imported 0 packages, 0 items, 0 drafts, 0 legacy rows, 0 commits',
  );
  expect(readFileSync(source).equals(bytes)).toBe(true);

  const warnings = [];
  await app.restart({
    logger: pino(
      { level: 'warn' },
      { write: (line) => warnings.push(JSON.parse(line).legacy.name) },
    ),
  });
  expect(warnings).toEqual(['own_object', 'own_draft']);
  const remote = ['--url', app.url, '--token', app.operator.token];
  const { items } = JSON.parse((await cli(['legacy', 'list', '--json', ...remote])).stdout);
  expect(new Set(items.map(({ organizationId }) => organizationId))).toEqual(
    new Set([a.id, b.id, 'old_gone']),
  );
  expect(await cli(['legacy', 'drop', items[0].id, ...remote])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--yes'),
  });
  expect((await cli(['legacy', 'promote', items[0].id, ...remote])).stdout).toContain(
    '+ object own_object',
  );
  await app.operator.create('own_object', {});
});

it('serves a published copy to its own organization only', async () => {
  const { api, a, b } = await imported();
  const labels = (who) =>
    Promise.all([
      who.item('view', 'task.list'),
      who.get('/meta/view').then(({ items }) => items.at(-1)),
    ]);
  for (const [who, label] of [
    [api, 'Shared'],
    [a.admin, 'Of A'],
    [b.admin, 'Of B'],
  ]) {
    expect(await labels(who)).toMatchObject([{ label }, { label }]);
  }
  expect(await a.admin.verdict('GET', '/data/own_object')).toBe('404 OBJECT_NOT_FOUND');
  expect(await a.admin.verdict('GET', '/meta/report/own_draft')).toBe('404 RESOURCE_NOT_FOUND');
});

it('lets no verb edit, publish, discard, copy, adopt, migrate or revert a legacy row', async () => {
  const { app, api, a, legacyRows } = await imported();
  await api.ok('POST', '/auth/organization/set-active', { organizationId: a.id });
  const before = legacyRows();
  expect((await api.get('/meta/_drafts')).drafts.map(({ name }) => name)).toEqual(['drafted']);
  expect(await api.verdict('POST', '/meta/report/own_draft/publish')).toBe('404 NO_DRAFT');
  expect(await api.verdict('DELETE', '/meta/object/own_object')).toBe('404 RESOURCE_NOT_FOUND');
  expect(await api.verdict('POST', '/packages/com.test.only/revert')).toBe('409 RESOURCE_CONFLICT');
  expect((await api.ok('POST', `/packages/${ID}/discard-drafts`)).discardedCount).toBe(1);
  expect((await api.ok('POST', `/packages/${ID}/adopt-orphans`)).reassignedCount).toBe(0);
  expect(
    (await api.ok('POST', `/packages/${ID}/duplicate`, { targetPackageId: 'com.test.copy' }))
      .copiedCount,
  ).toBe(3);
  await api.save('view', view('Edited'));
  const { rows } = await api.ok('POST', '/meta/_migrate-stored', { apply: true });
  expect(rows.filter(({ outcome }) => outcome === 'skipped')).toHaveLength(6);

  expect((await api.commits(ID)).slice(-2)).toMatchObject([
    { id: 'own' },
    { id: 'shared', createdAt: '2025-01-01T10:00:00.000Z', itemCount: 1 },
  ]);
  for (const commitId of ['own', 'shared']) {
    expect(await api.verdict('POST', `/packages/${ID}/commits/${commitId}/revert`)).toBe(
      '403 NOT_OVERRIDABLE',
    );
    expect(await api.verdict('POST', `/packages/${ID}/rollback`, { commitId })).toBe(
      '403 NOT_OVERRIDABLE',
    );
  }
  expect(legacyRows()).toEqual(before);
  expect(app.sql('select id from sys_metadata_commit where organization_id is not null')).toEqual([
    { id: 'own' },
  ]);
});

it("removes a package's legacy rows with it, leaving a tombstone and a note, and only for the operator", async () => {
  const { app, api, b, legacyRows } = await imported();
  await api.save('permission', { name: 'author', systemPermissions: ['manage_metadata'] });
  const tenant = await app.member({ organizationId: b.id, sets: ['author'] });
  expect(await tenant.verdict('DELETE', '/packages/com.test.only')).toBe('403 PERMISSION_DENIED');
  await api.ok('DELETE', '/packages/com.test.only');
  expect(legacyRows()).toHaveLength(5);
  expect((await api.get('/meta/object/own_object/history')).events).toMatchObject([
    { op: 'delete' },
  ]);
  expect((await api.get('/meta/object/own_object/audit')).events[0].note).toContain('legacy copy');
});

it('promotes one of two rows of a name, and a draft as a draft', async () => {
  const { api, a, b, idOf } = await imported();
  expect(
    await api.verdict('POST', '/meta/_legacy/promote', {
      ids: [idOf('task.list'), idOf('task.list', b.id)],
    }),
  ).toBe('409 RESOURCE_CONFLICT');
  const { commitId } = await api.ok('POST', '/meta/_legacy/promote', {
    ids: [idOf('task.list'), idOf('own_draft')],
  });
  await api.ok('POST', '/meta/_legacy/drop', { ids: [idOf('task.list', b.id)] });
  for (const who of [api, a.admin, b.admin]) {
    expect(await who.item('view', 'task.list')).toEqual({ ...view('Of A'), _packageId: ID });
  }
  expect((await api.get('/meta/_drafts')).drafts.map(({ name }) => name)).toEqual([
    'drafted',
    'own_draft',
  ]);
  expect((await api.commits(ID))[0].id).toBe(commitId);
  expect(await api.verdict('POST', '/meta/_legacy/drop', { ids: [idOf('task.list')] })).toBe(
    '404 RESOURCE_NOT_FOUND',
  );
});

it.each(['promote', 'drop'])(
  'keeps a form withdrawn when the row that withdrew it goes by %s',
  async (verb) => {
    const { api, idOf } = await imported();
    await api.ok('POST', `/meta/_legacy/${verb}`, { ids: [idOf('task.form')] });
    expect((await api.item('view', 'task.form')).config.sharing.enabled).toBe(false);
  },
);

it('previews and then rewrites stored rows that are in the older form', async () => {
  const app = await boot();
  const api = app.operator;
  await api.save('position', { name: 'old' });
  await api.save('position', { name: 'current' });
  await api.save('position', { name: 'unsound' }, 'mode=draft');
  const store = "update sys_metadata set metadata = ?, hash = 'older' where name = ?";
  for (const item of [{ name: 'old' }, { name: 'unsound', permissionSets: 1 }]) {
    app.sql(store, JSON.stringify({ ...item, delegatable: false }), item.name);
  }
  await app.restart();

  const outcomes = async (body) =>
    Object.fromEntries(
      (await api.ok('POST', '/meta/_migrate-stored', body)).rows.map(({ name, outcome }) => [
        name,
        outcome,
      ]),
    );
  expect(await outcomes({})).toEqual({ old: 'pending', current: 'canonical', unsound: 'failed' });
  expect(await api.item('position', 'old')).toHaveProperty('delegatable');
  expect([(await outcomes({ apply: true })).old, (await outcomes({})).old]).toEqual([
    'rewritten',
    'canonical',
  ]);
});
