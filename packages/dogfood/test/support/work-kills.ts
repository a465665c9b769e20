import { expect } from 'vitest';
import { boot } from './app.js';
import { eventually, flow, LOG, log, onTask, runsOf, TASK } from './flows.js';
import { hookOf } from './hooks.js';
import { ONLINE } from './online.js';
import { freeJobs, victimOf } from './victim.js';

// With the settings of `ONLINE`, the statements of all connections count as steps.

/**
 * Kills a server at each of the steps of a batch that an API key sends with an `Idempotency-Key`. The batch
 * is there whole or not at all, and sending it again leaves it there once. Gives the kills.
 */
export async function killKeyedWrite(steps) {
  const app = await boot();
  await app.operator.save('object', TASK);
  const program = app.as((await app.operator.ok('POST', '/keys', { name: 'program' })).key);
  const victim = await victimOf(app, ONLINE);
  let kills = 0;
  for (const step of steps) {
    const title = `step ${step}`;
    const create = { object: 'task', action: 'create', data: { title } };
    const send = (headers = {}) =>
      program.ok(
        'POST',
        '/batch',
        { operations: [create, create] },
        { ...headers, 'idempotency-key': `key-${step}` },
      );
    const stored = () => program.values('task', 'id', { where: { title } });
    const { hasDied, wasAnswered } = await victim.dieAt(step, send);
    await victim.start();

    const found = await stored();
    expect(wasAnswered ? [2] : [0, 2], title).toContain(found.length);
    const answer = JSON.stringify(await send());
    const ids = await stored();
    expect(ids, title).toEqual(found.length > 0 ? found : [expect.any(String), expect.any(String)]);
    for (const id of ids) expect(answer).toContain(id);
    if (!hasDied) break;
    kills++;
  }
  await victim.kill();
  return kills;
}

/**
 * Kills a server at each of the steps of a create, and of the flow and the async hook that it queues. If the
 * record is there, each of them does its work once. If not, neither does. Gives the kills.
 */
export async function killJobs(steps) {
  const app = await boot();
  const api = app.operator;
  const noting = "await object('log').insert({ line: 'hook', task: ctx.result.id });";
  await api.createPackage({
    id: 'com.test.jobs',
    objects: [TASK, LOG],
    flows: [flow('noted', onTask('create'), [log('flow', { task: '{record.id}' })])],
    hooks: [hookOf('noting', 'task', 'afterInsert', noting, { async: true })],
  });
  const isIdle = () => app.sql('select id from sys_job').length === 0;
  const victim = await victimOf(app, ONLINE);
  let kills = 0;
  for (const step of steps) {
    const id = `t${step}`;
    const send = (headers) => api.ok('POST', '/data/task', { id }, headers);
    const { hasDied, wasAnswered } = await victim.dieAt(step, send, isIdle);
    freeJobs(app);
    await victim.start();
    await eventually(() => expect(isIdle()).toBe(true));

    const tasks = await api.values('task', 'id');
    if (wasAnswered) expect(tasks).toContain(id);
    const lines = (await api.query('log', { limit: 1000 })).map(
      ({ task, line }) => `${task} ${line}`,
    );
    expect(lines.sort(), `step ${step}`).toEqual(
      tasks.flatMap((task) => [`${task} flow`, `${task} hook`]).sort(),
    );
    const runs = await runsOf(api, 'noted');
    expect(runs.map(({ status }) => status)).toEqual(tasks.map(() => 'completed'));
    if (!hasDied) break;
    kills++;
  }
  await victim.kill();
  return kills;
}
