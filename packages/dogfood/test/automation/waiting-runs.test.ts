import { expect, it } from 'vitest';
import { boot } from '../support/app.js';
import {
  endedRuns,
  eventually,
  flow,
  LOG,
  log,
  loop,
  onTask,
  otherSystem,
  TASK,
} from '../support/flows.js';

const ID = 'com.test.waiting';

const worker = {
  name: 'worker',
  objects: {
    task: { allowRead: true, allowCreate: true, allowEdit: true },
    log: { allowCreate: true },
  },
  fields: { 'task.note': { readable: false } },
};

/** An app with a system that answers each call only when it is told to. */
async function withSlowSystem() {
  const held = [];
  const system = await otherSystem((_, response) => held.push(response));
  const app = await boot({ env: { OS_HTTP_ALLOW: system.host } });
  const fields = { ...TASK.fields, twice: { type: 'formula', expression: '2 * 3' } };
  const objects = [{ ...TASK, fields }, LOG];
  await app.operator.createPackage({ id: ID, objects, permissions: [worker] });
  /** Makes a change while a call is under way. */
  async function duringCall(change) {
    await eventually(() => expect(held).toHaveLength(1));
    await change();
    held.pop().end();
  }
  return { app, api: app.operator, fields, call: ['http', { url: system.url }], duringCall };
}

it('follows renames and their undo in the records that it holds, and keeps a hidden field hidden', async () => {
  const { app, api, fields, call, duringCall } = await withSlowSystem();
  const get = ['get_record', { objectName: 'task', multi: true, outputVariable: 'all' }];
  const body = {
    nodes: flow('', {}, [log('{item.title}')])
      .nodes.slice(1)
      .map((node) => ({ ...node, id: 'inner' })),
  };
  const tell = log('{previous.title} {record.title} {twice}');
  const loop = ['loop', { collection: 'all', body }];
  await api.save(
    'flow',
    flow('slow', onTask('update'), [get, call, tell, log('={record}'), call, loop]),
  );
  const { id } = await api.create('task', { title: 'old', note: 'secret', points: 4711 });
  await (await app.member({ sets: ['worker'] })).update('task', id, { title: 'new' });

  const renamed = (from) => ({ ...fields[from], renamedFrom: from });
  const chore = { heading: renamed('title'), remark: renamed('note'), double: renamed('twice') };
  let commitId;
  await duringCall(async () => {
    const object = { ...TASK, name: 'chore', renamedFrom: 'task', fields: chore };
    ({ commitId } = await api.save('object', object, `package=${ID}&force=true`));
  });
  await duringCall(() => api.revert(ID, commitId));

  expect(await endedRuns(api, 'slow')).toMatchObject([{ status: 'completed' }]);
  const [told, whole, looped] = await api.values('log', 'line');
  expect([told, looped]).toEqual(['old new 6', 'new']);
  expect(JSON.parse(whole.slice(1))).toMatchObject({ id, heading: 'new', double: 6 });
  expect(whole).not.toMatch(/secret|points/);
});

it('goes on under its own flow when that is given another object, unless it has not begun', async () => {
  const { api, call, duringCall } = await withSlowSystem();
  const onLog = { objectName: 'log', triggerType: 'record-after-delete' };
  // A flow that works off records in a loop has one run at a time.
  const worksOff = loop(
    [],
    [
      ['get_record', { objectName: 'task' }],
      ['delete_record', { objectName: 'task', filter: { id: 'none' } }],
    ],
  );
  await api.save('flow', flow('moved', onTask('create'), [call, log('old {title}'), worksOff]));
  await api.create('task', { title: 'begun' });
  await duringCall(async () => {
    await api.create('task', { title: 'queued' });
    await api.save('flow', flow('moved', onLog, [log('new'), call]));
  });
  expect(await endedRuns(api, 'moved', 2)).toMatchObject([
    { status: 'cancelled', error: expect.stringContaining('trigger') },
    { status: 'completed' },
  ]);
  expect(await api.values('log', 'line')).toEqual(['old begun']);
});
