import { expect, it } from 'vitest';
import { boot } from '../support/app.js';
import { flow, LOG, log, onTask, otherSystem, runsOf, TASK } from '../support/flows.js';
import { onRun, parallel, runsIn, signal, start } from '../support/waits.js';

it('retries from the step that failed, under a mended flow where that fits, and keeps credentials with their host', async () => {
  let status = 400;
  const system = await otherSystem(({ url }, response) =>
    response.writeHead(url === '/second' ? status : 200).end(),
  );
  const elsewhere = await otherSystem();
  const app = await boot({ env: { OS_HTTP_ALLOW: `${system.host},${elsewhere.host}` } });
  const api = app.operator;
  await api.createPackage({ id: 'com.test.retry', objects: [TASK, LOG] });
  const call = (path) => ['http', { url: system.url + path }];
  const steps = (last) => [
    log('one'),
    call('/first'),
    log('two'),
    call('/second'),
    log('three'),
    last,
  ];
  await api.save('flow', flow('post', onTask('create'), steps(log('four', { task: 'nothing' }))));
  const task = await api.create('task', {});
  const [{ id }] = await runsIn(api, 'post', 'failed');
  const retry = (name = 'post', runId = id) => onRun(api, name, runId, 'retry');
  const listed = async () =>
    (await api.get('/automation')).items.find(({ name }) => name === 'post');
  expect(await listed()).toMatchObject({ failed: 1, paused: 0 });

  status = 200;
  expect((await retry()).body.error.message).toContain('At "n6"');
  expect(await api.values('log', 'line')).toEqual(['one', 'two']);
  await api.save('flow', flow('post', onTask('create'), steps(log('four', { task: '{id}' }))));
  expect([(await retry()).status, (await retry()).status]).toEqual([200, 409]);
  expect(await api.query('log')).toMatchObject([{}, {}, { line: 'three' }, { task: task.id }]);
  expect(system.requests.map(({ url }) => url)).toEqual(['/first', '/second', '/second']);
  expect(await runsOf(api, 'post')).toMatchObject([{ status: 'completed', retries: 2 }]);

  // A flow that no longer fits what the run has done is passed over.
  status = 400;
  await api.createMany('task', [{}, {}]);
  const [dismissed, kept] = await runsIn(api, 'post', 'failed', 'failed');
  expect((await api.get('/notifications')).notifications).toMatchObject([{ type: 'flow_failed' }]);
  await api.save('flow', flow('post', onTask('create'), [call('/other'), log('other')]));
  status = 200;
  expect((await retry('post', kept.id)).status).toBe(200);
  expect((await api.values('log', 'line')).slice(8)).toEqual(['three', 'four']);
  await onRun(api, 'post', dismissed.id, 'cancel');
  expect([(await retry('post', dismissed.id)).status, (await listed()).failed]).toEqual([409, 0]);

  // The other branch waits again, and the old call keeps its own key.
  const signed = (url, key) => [
    parallel({
      a: [signal('late')],
      b: [signal('go'), ['http', { url, headers: { 'X-Api-Key': key } }]],
    }),
  ];
  await api.save('flow', flow('keyed', {}, signed(`${system.url}/second`, 'the-old-key')));
  const { runId } = await start(api, 'keyed');
  await api.save(
    'flow',
    flow('keyed', {}, [signal('new'), ...signed(elsewhere.url, 'the-new-key')]),
  );
  status = 400;
  expect((await onRun(api, 'keyed', runId, 'resume', { signalName: 'go' })).code).toBe(
    'FLOW_FAILED',
  );
  expect(app.sql('select id from sys_flow_wait')).toEqual([]);
  status = 200;
  expect((await retry('keyed', runId)).body.data.status).toBe('paused');
  expect((await runsOf(api, 'keyed'))[0].waits).toMatchObject([{ signal: 'late' }]);
  expect([system.requests.at(-1).headers['x-api-key'], elsewhere.requests]).toEqual([
    'the-old-key',
    [],
  ]);
});
