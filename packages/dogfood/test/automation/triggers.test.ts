import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { boot, OPERATOR, scratchFolder, settingsFor, signIn } from '../support/app.js';
import { serve } from '../support/cli.js';
import {
  endedRuns,
  eventually,
  flow,
  LOG,
  log,
  onTask,
  runsOf,
  TASK,
  trigger,
} from '../support/flows.js';

const ID = 'com.test.flows';

async function withFlows(...flows) {
  const app = await boot();
  await app.operator.createPackage({ id: ID, objects: [TASK, LOG], flows });
  const lines = async () => (await app.operator.values('log', 'line')).sort();
  return { app, api: app.operator, lines };
}

it('runs once for each write that it listens to, with the record and its previous state', async () => {
  const { api, lines } = await withFlows(
    flow('made', onTask('create'), [log('made {record.title}')]),
    flow('written', onTask('write'), [log('written {title}')]),
    flow('grew', onTask('update', { condition: 'points > previous.points' }), [
      log('grew from {previous.points} to {record.points}'),
    ]),
    flow('gone', onTask('delete'), [log('gone {record.title}')]),
  );
  const { id } = await api.create('task', { title: 'a', points: 5 });
  await api.update('task', id, { title: 'b', points: 4 });
  await api.update('task', id, { title: 'c', points: 6 });
  await api.update('task', id, { title: 'c' });
  await api.ok('DELETE', `/data/task/${id}`);
  for (const name of ['made', 'written', 'grew', 'gone']) await endedRuns(api, name);
  expect(await lines()).toEqual([
    ...['gone c', 'grew from 4 to 6', 'made a'],
    ...['written a', 'written b', 'written c'],
  ]);
  expect(await runsOf(api, 'grew')).toMatchObject([{ trigger: 'record', recordId: id }]);
});

it('starts no run for a write that is rolled back, or for a seed', async () => {
  const { api } = await withFlows(flow('made', onTask('create'), [log('made')]));
  const halfBad = [{ title: 'fine' }, { points: 'many' }];
  expect(await api.verdict('POST', '/data/task/createMany', halfBad)).toBe('400 VALIDATION_FAILED');
  await api.save('seed', {
    name: 'tasks',
    object: 'task',
    externalId: 'title',
    records: [{ title: 'seeded' }],
  });
  expect([await api.values('task', 'title'), await runsOf(api, 'made')]).toEqual([['seeded'], []]);
});

it('stops a flow that sets itself off, in a line or many times over', async () => {
  const spawn = ['create_record', { objectName: 'log', fields: {} }];
  const { api } = await withFlows(
    flow('bump', onTask('write'), [
      [
        'update_record',
        { objectName: 'task', filter: { id: '{id}' }, fields: { points: '{points + 1}' } },
      ],
    ]),
    flow('breed', { objectName: 'log', triggerType: 'record-after-create' }, [spawn, spawn]),
  );
  const { id } = await api.create('task', { points: 0 });
  const [last, ...others] = await endedRuns(api, 'bump', 9);
  expect([last.status, last.error, others.length]).toEqual([
    'failed',
    expect.stringContaining('8 deep'),
    8,
  ]);
  expect((await api.read('task', id)).points).toBe(8);

  await api.create('log', {});
  await eventually(async () => expect((await api.get('/data/log?top=1')).total).toBe(511));
  expect(await endedRuns(api, 'breed', 511)).toHaveLength(511);
});

it('starts and stops with publish, disable and uninstall, at once', async () => {
  const { api } = await withFlows();
  const addon = { id: 'com.test.addon', flows: [flow('made', onTask('create'), [log('{title}')])] };
  const write = (title) => api.create('task', { title });
  await write('before');
  await api.createPackage(addon);
  await write('published');
  await endedRuns(api, 'made');
  await api.ok('PATCH', `/packages/${addon.id}/disable`);
  await write('disabled');
  expect((await trigger(api, 'made')).code).toBe('FLOW_DISABLED');
  await api.ok('PATCH', `/packages/${addon.id}/enable`);
  await write('enabled');
  await endedRuns(api, 'made', 2);
  await api.ok('DELETE', `/packages/${addon.id}`);
  await write('uninstalled');
  await api.createPackage(addon);
  await write('again');
  await endedRuns(api, 'made', 3);
  expect(await api.values('log', 'line')).toEqual(['published', 'enabled', 'again']);
});

it('carries a flow along when its field and its object are renamed', async () => {
  const { api, lines } = await withFlows(
    flow('made', onTask('create', { condition: 'record.title != null' }), [log('{record.title}')]),
  );
  const { title, ...fields } = TASK.fields;
  await api.save('object', {
    ...TASK,
    name: 'chore',
    renamedFrom: 'task',
    fields: { ...fields, heading: { ...title, renamedFrom: 'title' } },
  });
  await api.create('chore', { heading: 'carried' });
  await endedRuns(api, 'made');
  expect(await lines()).toEqual(['carried']);
});

it('runs a schedule once for each time, also with two nodes, until it is removed', async () => {
  const { app, api } = await withFlows();
  await boot({ folder: app.folder });
  await api.save('flow', flow('tick', { schedule: '* * * * * *' }, [log('{now()}')]));
  await eventually(async () => expect((await api.query('log')).length).toBeGreaterThan(1));
  await api.ok('DELETE', '/meta/flow/tick');
  const seconds = (await api.values('log', 'line')).map((time) => time.slice(0, 19));
  expect(new Set(seconds).size).toBe(seconds.length);
});

it('gives each run to one of two nodes', async () => {
  const { app, api, lines } = await withFlows(flow('made', onTask('create'), [log('{title}')]));
  const other = await boot({ folder: app.folder });
  const titles = Array.from({ length: 40 }, (_, at) => `t${at}`).sort();
  await Promise.all(
    titles.map((title, at) => (at % 2 ? api : other.operator).create('task', { title })),
  );
  await endedRuns(api, 'made', titles.length);
  expect(await lines()).toEqual(titles);
});

it('loses no run, and repeats no write, when the process is killed after the write', async () => {
  const cwd = scratchFolder();
  const manifest = {
    id: ID,
    version: '1.0.0',
    objects: [TASK, LOG],
    flows: [flow('made', onTask('create'), [log('first'), log('second')])],
  };
  writeFileSync(
    join(cwd, 'objectsmith.config.ts'),
    `export default { packages: [${JSON.stringify(manifest)}], hooks: [{
      object: 'log', events: ['afterInsert'],
      handler({ input }) { if (input.line === process.env.DIE_AT) process.kill(process.pid, 'SIGKILL'); },
    }] };`,
  );
  const env = await settingsFor(cwd);
  const doomed = await serve(['serve'], { cwd, env: { ...env, DIE_AT: 'second' } });
  const before = await signIn(() => doomed.url, OPERATOR);
  // The answer may be lost with the process.
  await Promise.allSettled([before.create('task', {})]);
  await eventually(() => expect(fetch(doomed.url)).rejects.toThrow());

  const { url } = await serve(['serve'], { cwd, env });
  const api = await signIn(() => url, OPERATOR);
  expect(await endedRuns(api, 'made')).toMatchObject([{ status: 'completed' }]);
  expect(await api.values('log', 'line')).toEqual(['first', 'second']);
});
