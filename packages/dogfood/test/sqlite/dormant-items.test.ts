import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { itemRow } from '@objectsmith/registry';
import { expect, it } from 'vitest';
import { boot, scratchFolder } from '../support/app.js';
import { endedRuns, eventually, flow, runsOf, trigger } from '../support/flows.js';
import { FIXTURE_ENV, fixtureOf } from '../support/format-fixture.js';
import { databaseOf } from '../support/scratch-database.js';

const [OLD, CODE] = ['com.test.old', 'com.test.code'];
const TODAY = { timeRelative: { object: 'memo', dateField: 'created_at' } };
const CREATED = { objectName: 'memo', triggerType: 'record-after-create' };
const WAIT = ['wait', { eventType: 'timer', timerDuration: 'PT1H' }];
const memo = (fields) => ({ name: 'memo', fields });
const wipe = (objectName) => ['delete_record', { objectName, filter: { text: 'x' }, multi: true }];
const tidy = flow('tidy', TODAY, [wipe('memo')]);
// Today's runtime spells this token anew when it loads the package.
const config = { errorVariable: '$why', try: { nodes: [] } };
const coded = flow('coded', CREATED, [
  ['try_catch', config],
  ['end', { message: '{$why}' }],
]);
const SHIPPED = {
  flow: [
    flow('often', { schedule: { type: 'interval', intervalMs: 1000 } }, []),
    flow('broken', CREATED, [WAIT, wipe('nothing')]),
  ],
  job: [
    { name: 'nightly', handler: 'nightly', schedule: '0 2 * * *' },
    { name: 'shapeless', handler: 7, schedule: [] },
  ],
  doc: [{ name: 'garbled', content: 7, tags: 'x' }],
  book: [{ name: 'torn', groups: [null] }],
};

/** A database of an older format, with items that it kept and did not run. */
function olderDatabase(format = 9) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'data.db'), gunzipSync(readFileSync(fixtureOf(format))));
  const { sql } = databaseOf(folder);
  sql("update sys_running_change set alive_at = '2000-01-01'");
  const store = (packageId, type, body) =>
    sql(
      "insert into sys_metadata (id, type, name, layer, state, package_id, metadata, hash, updated_at) values (?, ?, ?, ?, 'active', ?, ?, ?, '2026')",
      ...[body.name, type, body.name, packageId ? 'package' : 'environment', packageId],
      ...[JSON.stringify(body), itemRow({ type, name: body.name }, packageId, body).hash],
    );
  for (const [id, source] of Object.entries({ [OLD]: 'installed', [CODE]: 'code' })) {
    sql(
      "insert into sys_package (id, manifest, source, enabled, published, installed_at, updated_at) values (?, ?, ?, 1, 0, '2026', '2026')",
      ...[id, JSON.stringify({ id, version: '1.0.0' }), source],
    );
  }
  for (const [type, items] of Object.entries(SHIPPED)) {
    for (const item of items) store(OLD, type, item);
  }
  store(CODE, 'flow', coded);
  store(null, 'flow', tidy);
  store(null, 'flow', flow('asked', {}, [WAIT]));
  store(null, 'flow', flow('called', {}, [['approval', { approvers: [] }]]));
  store(null, 'flow', flow('caller', CREATED, [['subflow', { flowName: 'called' }]]));
  store(null, 'flow', flow('telling', CREATED, [['notify', { recipients: 'role:member' }]]));
  return folder;
}

it('keeps off a flow that notifies, if the database is from before that was done', async () => {
  const env = { ...FIXTURE_ENV, OS_LOG_LEVEL: 'silent' };
  const { items } = await (
    await boot({ folder: olderDatabase(8), env })
  ).operator.get('/automation');
  expect(items.filter(({ name }) => /^(caller|telling|tidy)$/.test(name))).toMatchObject([
    { name: 'caller', armed: true },
    { name: 'telling', armed: false },
    { name: 'tidy', armed: false },
  ]);
});

it('keeps off the flows and jobs that an older database never ran, until a plan has named them', async () => {
  const options = { folder: olderDatabase(), env: { ...FIXTURE_ENV, OS_LOG_LEVEL: 'silent' } };
  const functions = { nightly: () => null };
  const app = await boot({ ...options, config: { functions } });
  const api = app.operator;
  await api.save('object', memo({ text: { type: 'text' } }));
  const packages = [{ id: CODE, version: '1.0.0', flows: [coded] }];
  await app.restart({ config: { functions, packages } });
  const other = (await boot({ ...options, config: { functions } })).operator;
  const dormant = () =>
    app.sql('select name from sys_dormant_item order by name').map(({ name }) => name);
  const armed = async (who) =>
    (await who.get('/automation')).items
      .filter(
        ({ name, armed }) => armed && /^(asked|called|caller|coded|tidy|often|broken)$/.test(name),
      )
      .map(({ name }) => name);
  const said = ({ warnings }) =>
    warnings
      .filter(({ code }) => code === 'switched_on' || code === 'stays_off')
      .map(({ name, code }) => `${name} ${code}`)
      .sort();
  const ALL = ['broken', 'called', 'coded', 'nightly', 'often', 'shapeless', 'tidy'];

  await api.create('memo', { text: 'x' });
  expect(await endedRuns(api, 'caller')).toMatchObject([{ status: 'failed' }]);
  expect([dormant(), await armed(api), await runsOf(api, 'tidy')]).toEqual([
    ALL,
    ['asked', 'caller'],
    [],
  ]);
  expect((await trigger(api, 'tidy')).body.error.message).toContain('To switch it on');
  expect(await api.verdict('POST', '/jobs/nightly/run')).toBe('409 JOB_DISABLED');
  expect((await api.get('/jobs')).jobs).toMatchObject([
    { whyOff: 'dormant' },
    { whyOff: 'invalid' },
  ]);

  // Neither a rename that rewrites a flow, nor an uninstall that is undone, switches anything on.
  await api.save('object', memo({ words: { type: 'text', renamedFrom: 'text' } }));
  await api.ok('DELETE', `/marketplace/install-local/${OLD}`);
  await api.revert(OLD, (await api.commits(OLD))[0].id);
  expect(dormant()).toEqual(ALL);

  await api.ok('PATCH', `/packages/${OLD}/disable`);
  expect(said(await api.plan('PATCH', `/packages/${OLD}/enable`))).toEqual(
    expect.arrayContaining(['broken stays_off', 'nightly switched_on', 'often switched_on']),
  );
  await api.ok('PATCH', `/packages/${OLD}/enable`);
  expect(await api.ok('POST', '/jobs/nightly/run')).toEqual({ queued: 1 });

  const edited = { ...(await api.item('flow', 'tidy')), label: 'Tidy up' };
  expect(said(await api.plan('PUT', '/meta/flow/tidy', edited))).toEqual(['tidy switched_on']);
  await api.save('flow', edited);
  await endedRuns(api, 'tidy');
  expect(await api.query('memo')).toEqual([]);
  await eventually(async () =>
    expect(await armed(other)).toEqual(['asked', 'caller', 'often', 'tidy']),
  );
  const [first] = (await api.get('/meta/flow/tidy/history')).events.toSorted(
    (a, b) => a.version - b.version,
  );
  await api.ok('POST', '/meta/flow/tidy/rollback', { toVersion: first.version });
  expect(dormant()).toContain('tidy');

  // A package with such a fault still installs. Once its flow runs, a release cannot break it.
  const flows = [flow('late', {}, [WAIT, wipe('slip')])];
  const release = (version, more) => [
    ...['POST', '/marketplace/install-local'],
    { manifest: { id: 'com.test.new', version, flows, ...more } },
  ];
  const objects = [{ name: 'slip', fields: { text: { type: 'text' } } }];
  expect(said((await api.ok(...release('1.0.0', {}))).plan)).toEqual(['late stays_off']);
  expect((await trigger(api, 'late')).code).toBe('FLOW_DISABLED');
  expect(said((await api.ok(...release('1.1.0', { objects }))).plan)).toEqual(['late switched_on']);
  const breaking = { objects, flows: [flow('late', {}, [WAIT, wipe('nothing')])] };
  expect(await api.verdict(...release('1.2.0', breaking))).toBe('422 INVALID_METADATA');

  // The config's own packages can be mended, so a slip in one is refused.
  const typo = {
    id: 'com.test.typo',
    version: '1.0.0',
    flows: [flow('typo', CREATED, [WAIT, wipe('nothing')])],
  };
  const load = (manifest) => app.runtime.reload({ functions, packages: [...packages, manifest] });
  await expect(load(typo)).rejects.toMatchObject({ code: 'INVALID_METADATA' });
  expect(said(await load({ ...typo, engines: { protocol: '^17' } }))).toEqual(['typo stays_off']);
});
