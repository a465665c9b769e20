import { createHmac } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { formatOf } from '@objectsmith/driver-sql';
import { pino } from 'pino';
import { expect, it } from 'vitest';
import { boot, scratchFolder } from '../support/app.js';
import { endedRuns, otherSystem, runsOf } from '../support/flows.js';
import {
  FIXTURE_ENV,
  fixtureOf,
  HOOK_SECRET,
  PEOPLE,
  VALUES,
  writeFixture,
} from '../support/format-fixture.js';
import { LAYOUT } from '../support/layout.js';
import { databaseOf } from '../support/scratch-database.js';
import { rule } from '../support/sharing.js';

const DATABASE_FORMAT = formatOf(LAYOUT);

it('has a fixture of the current format', async () => {
  if (process.env.WRITE_FIXTURE) await writeFixture(DATABASE_FORMAT);
  expect(
    existsSync(fixtureOf(DATABASE_FORMAT)),
    'Make it: WRITE_FIXTURE=1 npm test -- formats',
  ).toBe(true);
});

const layout = ({ columns, indexes }) => ({
  columns: columns
    .filter(({ table }) => table.startsWith('sys_'))
    .map(({ table, name }) => `${table}.${name}`),
  indexed: new Set(indexes.map(({ table }) => table).filter((table) => table.startsWith('sys_'))),
});

/** A row without the columns that a migration has dropped. Format 4 keeps a waiting run's in its job. */
function kept(table, row) {
  const { due_at, turn, ...run } = row;
  return table === 'sys_flow_run' ? run : row;
}

function unpacked(fixture) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'data.db'), gunzipSync(readFileSync(fixtureOf(fixture))));
  return folder;
}

it.each(Array.from({ length: DATABASE_FORMAT }, (_, at) => at + 1))(
  'opens format %i whole',
  async (format) => {
    const folder = unpacked(format);
    const { rows } = databaseOf(folder).stored();
    expect(rows.sys_migration).toHaveLength(format);
    expect(Object.keys(rows).filter((table) => rows[table].length === 0)).toEqual([]);

    const app = await boot({ folder, env: FIXTURE_ENV });
    const api = app.operator;
    const opened = app.stored();
    // The time of a schedule moves on by itself.
    for (const table of Object.keys(rows).filter((name) => !name.endsWith('_schedule'))) {
      expect(opened.rows[table]).toEqual(
        expect.arrayContaining(rows[table].map((row) => expect.objectContaining(kept(table, row)))),
      );
    }
    expect(opened.rows.sys_migration).toHaveLength(DATABASE_FORMAT);
    expect(layout(opened.schema)).toEqual(layout((await boot()).schema()));

    expect((await api.get('/meta/_drafts')).drafts).toMatchObject([{ name: 'unfinished' }]);
    expect((await api.get('/meta/object/person/history')).events).toHaveLength(2);
    expect((await api.get('/meta/_retired')).items.map(({ field }) => field).sort()).toEqual([
      'age',
      'fax',
    ]);
    // From format 7 on, a change was running. The undo waits until that has been cleared away.
    app.sql("update sys_running_change set alive_at = '2000-01-01'");
    const undo = async () => api.revert(PEOPLE, (await api.commits(PEOPLE))[0].id);
    // Format 1 had no organizations, so nobody can reach its records.
    if (format === 1) return void (await undo());

    expect(await api.read('sample', 'full')).toMatchObject({
      ...VALUES,
      autonumber: 'S-002',
      summary: 2.5,
    });
    expect((await api.create('sample', {})).autonumber).toBe('S-003');
    expect(await api.verdict('POST', '/data/person', { email: 'ann@example.com' })).toBe(
      '409 UNIQUE_VIOLATION',
    );
    const member = await app.signIn('user1@example.com');
    expect(await member.read('person', 'ann')).toMatchObject({ mobile: '1', age: 40 });
    await undo();
    expect(await member.read('person', 'ann')).toMatchObject({ phone: '1', age: '040', fax: '2' });
    if (format === 2) return;

    expect(await runsOf(api, 'by_hand')).toMatchObject([{ status: 'completed' }]);
    const signature = `sha256=${createHmac('sha256', HOOK_SECRET).update('{}').digest('hex')}`;
    expect(
      await app.anonymous.verdict('POST', '/automation/hooks/signed/in', '{}', {
        'x-objectstack-signature': signature,
      }),
    ).toBe('202');
    const [{ timeZone }] = await api.get('/auth/organization/list');
    expect(timeZone).toBe(format < 8 ? 'UTC' : 'Europe/Paris');
    if (format < 6) return;

    // A request that was answered before the upgrade is not done again after it.
    const made = await member.ok(
      'POST',
      '/keys',
      { name: 'Reports' },
      { 'idempotency-key': 'first' },
    );
    expect(app.sql('select id from sys_api_key')).toHaveLength(rows.sys_api_key.length);
    // A stored key keeps what it can do, and history knows its name.
    expect((await app.as(made.key).get('/keys')).keys).toMatchObject([{ scopes: null }]);
    expect(await member.plan('POST', `/keys/${made.id}/undo`)).toMatchObject({ objects: [] });

    expect((await api.ok('POST', '/trash/person/gone/restore')).record.age).toBe('3');
    await api.ok('DELETE', '/data/part/shelved');
    expect((await api.read('shelf', 'top')).parts).toEqual([]);
    expect(app.columnsOf('shelf')).not.toContain('size');
  },
);

// In the fixture, the run has logged "before" and has been told to call again later.
it('goes on with a run that waited in format 3, and keeps a legacy row', async () => {
  const system = await otherSystem();
  const folder = unpacked('3-waiting');
  const old = databaseOf(folder);
  old.sql(
    'update sys_flow_run set work = replace(work, ?, ?), due_at = started_at',
    'OTHER_SYSTEM',
    system.url,
  );
  const [{ retries }] = old.sql('select retries from sys_flow_run');

  const { operator: api } = await boot({
    folder,
    env: { ...FIXTURE_ENV, OS_HTTP_ALLOW: system.host },
  });
  expect(await endedRuns(api, 'slow')).toMatchObject([{ status: 'completed', retries }]);
  expect([await api.values('log', 'line'), system.requests.length]).toEqual([
    ['before', 'after'],
    1,
  ]);
  expect((await api.get('/meta/_legacy')).items).toMatchObject([{ type: 'report', name: 'own' }]);
  expect(await api.item('report', 'own')).toMatchObject({ label: 'Theirs', _legacy: true });
});

it('finds the lists of an older database that hold a deleted record', async () => {
  const folder = unpacked(6);
  const dropped = LAYOUT.tables.filter(({ since }) => since === 6).map(({ name }) => name);
  databaseOf(folder).sql(
    `${dropped.map((table) => `drop table ${table};`).join('')} delete from sys_migration where version > 5`,
  );
  const { operator: api } = await boot({ folder, env: FIXTURE_ENV });
  await api.ok('DELETE', '/data/part/shelved');
  expect((await api.read('shelf', 'top')).parts).toEqual([]);
});

it('names, once, the sharing rules of an older database that begin to share', async () => {
  const folder = unpacked(8);
  const old = databaseOf(folder);
  old.sql(
    `update sys_metadata set metadata = json_set(metadata, '$.sharingModel', 'private') where type = 'object' and name = 'person'`,
  );
  for (const active of [true, false]) {
    const body = rule(`was_${active}`, 'user', 'kim', { object: 'person', active });
    old.sql(
      `insert into sys_metadata (id, type, name, layer, state, metadata, hash, updated_at)
       values (?, 'sharing_rule', ?, 'environment', 'active', ?, '', '')`,
      ...[body.name, body.name, JSON.stringify(body)],
    );
  }
  const logged = [];
  const logger = pino({ level: 'warn' }, { write: (line) => logged.push(JSON.parse(line)) });
  await (await boot({ folder, env: FIXTURE_ENV, logger })).restart();
  expect(logged.filter(({ sharingRule }) => sharingRule).map(({ msg }) => msg)).toEqual([
    expect.stringMatching(/"was_true" .* lets the user "kim" read records of "person"/),
  ]);
});

it('opens nothing by the actions and endpoints of an older database, and edits around faulty ones', async () => {
  const folder = unpacked(9);
  const body = { language: 'js', source: 'return 1' };
  const objectParams = { object: 'person', operation: 'find', fields: ['email'] };
  const open = { method: 'GET', type: 'object_operation', authRequired: false, objectParams };
  for (const [type, item] of [
    ['action', { name: 'plain', body }],
    ['action', { name: 'mighty', body, runAs: 'system' }],
    ['action', { name: 'malformed', body, objectName: 'person', requiredPermissions: 'boss' }],
    ['action', { name: 'faulty', body, objectName: 'person', visible: 'record.nothing' }],
    ['api', { ...open, name: 'people', path: '/api/v1/apps/old/people' }],
  ]) {
    databaseOf(folder).sql(
      `insert into sys_metadata (id, type, name, layer, state, metadata, hash, updated_at)
       values (?, ?, ?, 'environment', 'active', ?, '', '')`,
      ...[item.name, type, item.name, JSON.stringify(item)],
    );
  }
  databaseOf(folder).sql("update sys_running_change set alive_at = '2000-01-01'");
  const app = await boot({ folder, env: FIXTURE_ENV });
  const { operator: api } = app;
  await api.save('object', { ...(await api.item('object', 'person')), label: 'Someone' });
  const invoke = (name) => api.verdict('POST', `/actions/person/${name}`, {});
  expect(await invoke('plain')).toBe('200');
  for (const name of ['mighty', 'malformed', 'faulty']) {
    expect([name, await invoke(name)]).toEqual([name, '409 ACTION_DISABLED']);
  }
  expect(await app.anonymous.verdict('GET', '/apps/old/people')).toBe('404 ENDPOINT_NOT_FOUND');

  const { plan } = await api.save('action', { name: 'mighty', label: 'Go', body, runAs: 'system' });
  expect(plan.access).toMatchObject([{ kind: 'action', name: 'mighty', change: 'gain' }]);
  expect(await invoke('mighty')).toBe('200');
});
