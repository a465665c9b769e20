import { expect, it } from 'vitest';
import { boot } from '../support/app.js';
import { setClock, setZone } from '../support/clock.js';
import { endedRuns, eventually, flow, log, LOG, runsOf, TASK } from '../support/flows.js';
import { twoTenants } from '../support/tenants.js';

const deal = (fields = { due: { type: 'date' } }) => ({
  name: 'deal',
  sharingModel: 'public_read_write',
  fields: {
    title: { type: 'text' },
    call: { type: 'datetime' },
    task: { type: 'lookup', reference: 'task' },
    more: { type: 'lookup', reference: 'task', multiple: true },
    ...fields,
  },
});
const linesOf = async (api) => (await api.values('log', 'line')).sort();
/** Waits until the searches of this hour have been queued and have ended, with their runs. */
const settled = (app, next) =>
  eventually(() => {
    expect(app.sql("select due_at from sys_flow_schedule where id = 'remind'")).toEqual([
      { due_at: next },
    ]);
    expect(app.sql("select id from sys_job where kind like 'automation.%'")).toEqual([]);
  });

it("starts a flow once a day for each record, by its organization's own today", async () => {
  // It is the 4th in London, and the 5th in Tokyo.
  setClock('2031-03-04T20:10:00Z');
  const env = { OS_TENANCY_POSTURE: 'isolated' };
  const app = await boot({ env });
  const api = app.operator;
  await api.createPackage({ id: 'com.test.deals', objects: [TASK, LOG, deal()] });
  const { a, b } = await twoTenants(app);
  await setZone(b.admin, 'Asia/Tokyo');
  const days = ['03', '04', '05', '06', '07', '11'];
  for (const { admin } of [a, b]) {
    await admin.createMany('deal', [
      ...days.map((day) => ({ title: day, due: `2031-03-${day}` })),
      { title: 'lost', due: '2031-03-05' },
      { title: 'never' },
    ]);
  }
  // In Tokyo these are on the 5th and the 6th, and then on the 7th.
  const calls = ['04T15:00', '06T14:59', '06T15:00'];
  await b.admin.createMany(
    'deal',
    calls.map((time) => ({ title: time, call: `2031-03-${time}:00Z` })),
  );
  const filter = { title: { $ne: 'lost' }, created_at: { $gte: '{3_days_ago}' } };
  const timeRelative = { object: 'deal', dateField: 'due', offsetDays: [1, 7], filter };
  await api.save(
    'flow',
    flow('remind', { timeRelative }, [log('{title} {record.due}')], { status: 'draft' }),
  );
  const soon = { timeRelative: { object: 'deal', dateField: 'call', withinDays: 1 } };
  await api.save('flow', flow('ring', soon, [log('ring {title}')]));
  await endedRuns(b.admin, 'ring', 2);
  await api.ok('DELETE', '/meta/flow/ring');
  await settled(app, '2031-03-04T21:00:00.000Z');
  const first = [
    ['05 2031-03-05', '11 2031-03-11'],
    ['06 2031-03-06', 'ring 04T15:00', 'ring 06T14:59'],
  ];
  expect([await linesOf(a.admin), await linesOf(b.admin)]).toEqual(first);

  // Neither a rename, a restart nor a second node repeats a run. A record that is new today gets its own.
  await api.save('object', deal({ ends: { type: 'date', renamedFrom: 'due' } }));
  await app.restart();
  await boot({ env, folder: app.folder });
  const late = await a.admin.create('deal', { title: 'late', ends: '2031-03-05' });
  setClock('2031-03-04T21:10:00Z');
  await settled(app, '2031-03-04T22:00:00.000Z');
  expect(await linesOf(a.admin)).toEqual([...first[0], 'late 2031-03-05']);
  expect(await linesOf(b.admin)).toEqual(first[1]);
  expect((await runsOf(a.admin, 'remind'))[0]).toMatchObject({ recordId: late.id });

  // A day on which no node was up is not made up for.
  setClock('2031-03-06T00:10:00Z');
  await settled(app, '2031-03-06T01:00:00.000Z');
  expect(await linesOf(a.admin)).toEqual([...first[0], '07 2031-03-07', 'late 2031-03-05'].sort());

  const wrong = { timeRelative: { object: 'deal', dateField: 'title' } };
  const { details } = await api.send('PUT', '/meta/flow/wrong', flow('wrong', wrong, []));
  expect(details.issues).toMatchObject([{ path: 'nodes.0.config.timeRelative.dateField' }]);
});

it('works through more records than a batch or the queue holds, expands lookups, and keeps an interval', async () => {
  setClock('2031-03-04T10:10:00Z');
  const app = await boot({ env: { OS_LIMIT_RUNS: '110' } });
  const api = app.operator;
  await api.createPackage({ id: 'com.test.deals', objects: [TASK, LOG, deal()] });
  const [one, two] = await api.createMany('task', [{ title: 'One' }, { title: 'Two' }]);

  const start = {
    objectName: 'deal',
    triggerType: 'record-after-update',
    expand: ['task', 'more'],
  };
  const line = '{record.task.title} {previous.task.title} {record.more.map(t, t.title)}';
  await api.save('flow', flow('show', start, [log(line, { task: '{record.task}' })]));
  const renamed = (from, to) => ({ [to]: { ...deal().fields[from], renamedFrom: from } });
  const { task, ...others } = deal().fields;
  await api.save('object', { ...deal(), fields: { ...others, ...renamed('task', 'job') } });
  await api.save('object', { ...TASK, fields: renamed('title', 'name') }, 'force=true');
  const { id } = await api.create('deal', { job: one.id, more: [two.id, one.id] });
  await api.update('deal', id, { job: two.id });
  await endedRuns(api, 'show');
  expect(await api.query('log')).toMatchObject([{ line: 'Two One ["Two","One"]', task: two.id }]);

  await api.createMany('deal', Array(120).fill({ due: '2031-03-04' }));
  await api.save('flow', flow('beat', { schedule: { type: 'interval', intervalMs: 600_000 } }, []));
  await api.save(
    'flow',
    flow('remind', { timeRelative: { object: 'deal', dateField: 'due' } }, []),
  );
  await eventually(async () => {
    // A search that found the queue full waits for some seconds.
    setClock(Date.now() + 5000);
    expect(await runsOf(api, 'remind')).toHaveLength(120);
  }, 100);
  const runs = await endedRuns(api, 'remind', 120);
  expect(new Set(runs.map(({ recordId }) => recordId)).size).toBe(120);
  expect(await runsOf(api, 'beat')).toEqual([]);
  setClock('2031-03-04T10:55:00Z');
  expect(await endedRuns(api, 'beat')).toMatchObject([{ trigger: 'schedule' }]);
});
