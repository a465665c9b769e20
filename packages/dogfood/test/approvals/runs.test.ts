import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import {
  act,
  asking,
  BY_REVIEWERS,
  CLAIM,
  expectOutcome,
  pendingFor,
  requestsOf,
  STAFF,
  submit,
} from '../support/approvals.js';
import { setClock } from '../support/clock.js';
import { endedRuns, eventually, flow, runsOf, trigger } from '../support/flows.js';
import { change, moment } from '../support/history.js';

const hooks = [
  {
    object: 'claim',
    events: ['afterInsert'],
    async handler({ record, records }) {
      if (record.route === 'meddle') {
        await records.update({ object: 'claim', id: record.name }, { margin: 0 });
      }
    },
  },
];
const app = await bootShared({ config: { hooks } });
const admin = app.operator;
const [ann, bob, cat] = await Promise.all([app.member(), app.member(), app.member()]);

const on = (route, event = 'create') => ({
  objectName: 'claim',
  triggerType: `record-after-${event}`,
  condition: `record.route == "${route}"`,
});
const write = (outcome) => [
  'update_record',
  { objectName: 'claim', filter: { id: '{record.id}' }, fields: { outcome } },
];
const branch = (id, { email }) => {
  const config = { approvers: [{ type: 'user', value: email }], lockRecord: false };
  return { nodes: [{ id, type: 'approval', config }], edges: [] };
};
const eachOf = (flowName, collection) => ['map', { flowName, collection, itemObject: 'claim' }];
const SYSTEM = { runAs: 'system' };
const BY_HAND = { triggerType: 'manual', condition: 'true' };
const validations = [
  { type: 'script', name: 'cap', condition: 'state == "approved" && margin == 13', message: 'No.' },
];
const CHANGED = {
  ...on('again', 'update'),
  condition: 'record.route == "again" && record.margin != previous.margin',
};
const AGAIN = asking('again', BY_REVIEWERS, { approved: '{record.margin}', start: CHANGED });
// The step that asks writes more than the status.
AGAIN.nodes.push({ id: 'note', type: 'update_record', config: write('asking')[1] });
AGAIN.edges.splice(0, 1, { source: 'start', target: 'note' }, { source: 'note', target: 'ask' });
const FLOWS = [
  AGAIN,
  flow('noted', CHANGED, []),
  asking('pay', BY_REVIEWERS, { approved: '{record.margin}' }),
  asking('ask_one', BY_REVIEWERS, { approved: '{record.margin}', start: BY_HAND }),
  asking('late', { ...BY_REVIEWERS, escalation: { timeoutHours: 1, action: 'auto_approve' } }),
  flow(
    'outer',
    on('outer'),
    [
      ['subflow', { flowName: 'ask_one', input: { id: '{record.id}' } }],
      write('outer {record.margin}'),
    ],
    SYSTEM,
  ),
  flow(
    'both',
    { ...on('both', 'write'), condition: 'record.route == "both" && record.outcome == null' },
    [['parallel', { branches: [branch('a', bob), branch('b', cat)] }], write('{record.margin}')],
    SYSTEM,
  ),
  flow(
    'pair',
    on('pair'),
    [
      [
        'parallel',
        {
          branches: [
            branch('a', cat),
            {
              nodes: [
                {
                  id: 'b',
                  type: 'subflow',
                  config: { flowName: 'ask_one', input: { id: '{record.id}' } },
                },
              ],
            },
          ],
        },
      ],
      write('pair {record.margin}'),
    ],
    SYSTEM,
  ),
  flow('batch', {}, [eachOf('ask_one', '{record.claims}')], SYSTEM),
  flow(
    'hourly',
    { schedule: '0 * * * *', perOrganization: true },
    [
      [
        'get_record',
        {
          objectName: 'claim',
          filter: { route: 'hourly', state: null },
          multi: true,
          outputVariable: 'claims',
        },
      ],
      eachOf('ask_one', '{claims}'),
    ],
    SYSTEM,
  ),
  flow('show', {}, [['approval', { ...BY_REVIEWERS, lockRecord: false }]]),
  flow('show_all', {}, [eachOf('show', '{record.claims}')]),
];
const release = (version, objects, flows) =>
  admin.ok('POST', '/marketplace/install-local?force=true', {
    manifest: {
      id: 'com.test.claims',
      version,
      objects,
      flows,
      permissions: objects.length > 0 ? [STAFF] : [],
    },
  });
await release('1.0.0', [{ ...CLAIM, validations }], FLOWS);

it('goes on with the record as it was approved, and not as it was first filed', async () => {
  for (const [route, outcome] of [
    ['pay', '10'],
    ['outer', 'outer 10'],
  ]) {
    const first = await submit(ann, route, [bob], { margin: 9000 });
    await act(bob, 'revise', first);
    await ann.update('claim', first.record_id, { margin: 10 });
    await act(ann, 'resubmit', first);
    await act(bob, 'approve', await pendingFor(bob, first.record_id));
    await expectOutcome(ann, first, outcome, 'approved');
  }
});

it('asks again when an undo changes what was approved, and starts no other flow for that', async () => {
  const { id } = await ann.create('claim', { route: 'again', margin: 9000, reviewers: [bob.id] });
  const edit = await change(ann, 'PATCH', `/data/claim/${id}`, { margin: 10 });
  const { request } = await act(bob, 'approve', await pendingFor(bob, id));
  await expectOutcome(ann, request, '10', 'approved');
  await ann.ok('POST', `/changes/${edit}/undo`);
  const again = await pendingFor(bob, id);
  expect(again.payload).toMatchObject({ margin: 9000, state: 'pending' });
  expect(await runsOf(admin, 'noted')).toHaveLength(1);
  await act(bob, 'reject', again);
});

/** A claim that has been approved with a margin of 10. */
async function approvedClaim() {
  const { id } = await ann.create('claim', { route: 'again', margin: 1, reviewers: [bob.id] });
  await ann.update('claim', id, { margin: 10 });
  const { request } = await act(bob, 'approve', await pendingFor(bob, id));
  await expectOutcome(ann, request, '10', 'approved');
  return id;
}

it('asks about a record that was deleted before it could be asked about, once it is restored', async () => {
  const id = await approvedClaim();
  await ann.ok('POST', '/batch', {
    operations: [
      { object: 'claim', action: 'update', id, data: { margin: 9000 } },
      { object: 'claim', action: 'delete', id },
    ],
  });
  await endedRuns(admin, 'again', (await runsOf(admin, 'again')).length);
  await ann.ok('POST', `/trash/claim/${id}/restore`);
  const request = await pendingFor(bob, id);
  expect(request.payload).toMatchObject({ margin: 9000, state: 'pending' });
  await act(bob, 'reject', request);
});

it('lets no rewind or undo leave a record approved with values that were not', async () => {
  const id = await approvedClaim();
  const before = await moment();
  const edit = await change(ann, 'PATCH', `/data/claim/${id}`, { margin: 9000 });
  const { request } = await act(bob, 'reject', await pendingFor(bob, id));
  await expectOutcome(ann, request, 'reject', 'rejected');
  const { entries } = await admin.get(`/data/claim/${id}/history`);
  const asked = entries.find(({ changes }) => changes.some(({ to }) => to === 'pending'));
  const { at } = (await admin.get('/changes')).changes.find((each) => each.id === edit);
  const rewind = (to) => admin.send('POST', '/changes/rewind', { to, force: true });
  for (const refusal of [
    await rewind(at),
    await admin.send('POST', `/changes/${asked.changeId}/undo`, { force: true }),
  ]) {
    expect(refusal.body.error).toMatchObject({
      code: 'CHANGE_CONFLICT',
      message: expect.stringContaining('read as approved'),
    });
  }
  expect((await rewind(before)).status).toBe(200);
  expect(await ann.read('claim', id)).toMatchObject({ margin: 10, state: 'approved' });
});

it('lets no second run pass the approvals of a `parallel` that the first waits for', async () => {
  const { id } = await ann.create('claim', { route: 'both', margin: 1 });
  const [first, second] = [await pendingFor(bob, id), await pendingFor(cat, id)];
  await ann.update('claim', id, { margin: 2 });
  await eventually(async () =>
    expect((await runsOf(admin, 'both')).map(({ status }) => status)).toEqual([
      'cancelled',
      'paused',
    ]),
  );
  await act(cat, 'approve', second);
  expect((await ann.read('claim', id)).outcome).toBeNull();
  await act(bob, 'approve', first);
  await expectOutcome(ann, first, '2', null);
});

it('needs the approvers of a parallel branch again after a revision', async () => {
  const { id } = await ann.create('claim', { route: 'pair', margin: 1, reviewers: [bob.id] });
  await act(cat, 'approve', await pendingFor(cat, id));
  const first = await pendingFor(bob, id);
  await act(bob, 'revise', first);
  await ann.update('claim', id, { margin: 9000 });
  await act(ann, 'resubmit', first);
  const second = await pendingFor(bob, id);
  expect((await act(bob, 'approve', second)).request).toMatchObject({
    status: 'pending',
    pending_approvers: [cat.id],
  });
  await act(cat, 'approve', second);
  await expectOutcome(ann, first, 'pair 9000', 'approved');
});

it('asks about each record of a `map` in turn, and about none that its user cannot read', async () => {
  const file = async (margin) => (await ann.create('claim', { margin, reviewers: [bob.id] })).id;
  const claims = [await file(1), await file(2)];
  await trigger(admin, 'batch', { claims });
  // The first one waits already, so this run passes over it.
  await trigger(admin, 'batch', { claims: claims.slice(0, 1) });
  for (const [at, id] of claims.entries()) {
    const { request } = await act(bob, 'approve', await pendingFor(bob, id));
    await expectOutcome(ann, request, `${at + 1}`, 'approved');
  }
  expect(await endedRuns(admin, 'batch')).toMatchObject([
    { status: 'completed' },
    { status: 'completed' },
  ]);

  const { body } = await trigger(cat, 'show_all', { claims: [{ id: claims[0] }] });
  expect(body.error.message).toContain('Only someone who may read');
});

it('reminds the approvers when a rule refuses an escalation, and lets no schedule hide who has asked', async () => {
  const request = await submit(ann, 'late', [bob], { margin: 13 });
  const meddling = { route: 'meddle', name: request.record_id };
  expect(await ann.verdict('POST', '/data/claim', meddling)).toBe('409 RECORD_LOCKED');
  const own = await ann.create('claim', { route: 'hourly', reviewers: [ann.id, cat.id] });
  setClock(Date.now() + 1.1 * 3_600_000);
  await eventually(async () =>
    expect(JSON.stringify(await bob.get('/notifications'))).toContain('is overdue for approval'),
  );
  const { data: trail } = await bob.get(`/approvals/requests/${request.id}/actions`);
  expect(trail.map(({ action }) => action)).toEqual(['submit', 'escalate']);
  await act(bob, 'reject', request);
  const scheduled = await pendingFor(ann, own.id);
  expect(scheduled).toMatchObject({ submitter_id: ann.id, pending_approvers: [cat.id] });
  await act(cat, 'reject', scheduled);
});

it('sees requests through a release that drops every flow, up to the purge of their object', async () => {
  const [decided, deleted, purged] = [
    await submit(ann, 'pay', [bob], { margin: 5 }),
    await submit(ann, 'pay', [bob]),
    await submit(ann, 'pay', [bob]),
  ];
  await act(bob, 'revise', deleted);
  await release('2.0.0', [CLAIM], []);
  await act(bob, 'approve', decided);
  await expectOutcome(ann, decided, '5', 'approved');
  await ann.ok('DELETE', `/data/claim/${deleted.record_id}`);
  expect(await requestsOf(ann, `recordId=${deleted.record_id}`)).toMatchObject([
    { status: 'cancelled' },
  ]);

  await release('3.0.0', [], []);
  expect(await requestsOf(bob, 'waiting=true')).toMatchObject([{ id: purged.id }]);
  const { items } = await admin.get('/meta/_retired');
  await admin.ok('POST', '/meta/_retired/purge?force=true', { ids: items.map(({ id }) => id) });
  expect([await requestsOf(admin), app.sql('select id from sys_flow_wait')]).toEqual([[], []]);
});
