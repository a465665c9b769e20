import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { boot, bootShared } from '../support/app.js';
import {
  act,
  asking,
  BY_REVIEWERS,
  CLAIM,
  expectOutcome,
  pendingFor,
  requestsOf,
  submit,
  tryTo,
} from '../support/approvals.js';
import { exportFrom, importInto, WALLED, withFields } from '../support/archives.js';
import { endedRuns, eventually, flow, trigger } from '../support/flows.js';
import { change, moment } from '../support/history.js';
import { hookOf } from '../support/hooks.js';
import { DIALECT } from '../support/scratch-database.js';
import { ALL } from '../support/sharing.js';
import { organization } from '../support/tenants.js';

const LOCKED = '409 RECORD_LOCKED';
const ID = 'com.test.claims';
const named = (name, fields = {}, more = {}) => ({
  name,
  sharingModel: 'public_read_write',
  fields: { name: { type: 'text' }, ...fields },
  ...more,
});
const claim = withFields(CLAIM, {
  trip: { type: 'lookup', reference: 'trip', deleteBehavior: 'cascade' },
  vendor: { type: 'lookup', reference: 'vendor' },
  doubled: { type: 'formula', expression: 'margin * 2' },
  total: {
    type: 'summary',
    summaryOperations: { object: 'cost', function: 'sum', field: 'parts' },
  },
});
const objects = { claim: ALL, cost: ALL, part: ALL, trip: ALL, vendor: ALL };
const MANIFEST = {
  id: ID,
  objects: [
    claim,
    named(
      'cost',
      {
        claim: { type: 'master_detail', reference: 'claim' },
        parts: { type: 'summary', summaryOperations: { object: 'part', function: 'count' } },
      },
      { sharingModel: 'controlled_by_parent' },
    ),
    named(
      'part',
      { cost: { type: 'master_detail', reference: 'cost' } },
      { sharingModel: 'controlled_by_parent' },
    ),
    named('trip'),
    named('vendor'),
  ],
  permissions: [
    { name: 'staff', objects },
    { name: 'outsider', objects, fields: { 'claim.margin': { readable: false } } },
  ],
  hooks: [
    hookOf(
      'file',
      'trip',
      'afterUpdate',
      'const { owner_id } = ctx.result; await object("claim").insert({ name: "Filed", route: "review", owner_id, reviewers: [owner_id] });',
      { runAs: 'system' },
    ),
    {
      ...hookOf(
        'touch',
        'vendor',
        'afterUpdate',
        'await ctx.api.object("claim").update({ id: ctx.result.name, name: "hooked" });',
      ),
      runAs: 'system',
    },
  ],
  flows: [
    asking('review', BY_REVIEWERS),
    asking('open', { ...BY_REVIEWERS, lockRecord: false }),
    // Every write of such a claim meets its condition, those of the request and of its own run too.
    asking('eager', BY_REVIEWERS, { start: { triggerType: 'record-after-write' } }),
    asking(
      'by_hand',
      { approvers: [{ type: 'field', value: 'trip.owner_id' }] },
      {
        start: { triggerType: 'manual', condition: 'true' },
        runAs: 'user',
      },
    ),
    flow('meddle', {}, [
      [
        'update_record',
        { objectName: 'claim', filter: { id: '{record.id}' }, fields: { name: 'x' } },
      ],
    ]),
  ],
};

let isStalled = false;
/** While it is set, the server fails at whatever a run writes after its approval. */
const stall = {
  watches: () => isStalled,
  async rowsChanged([{ scene }]) {
    if ((await scene.record()).outcome !== null) throw new Error('Stalled by the test.');
  },
};

let meanwhile;
/** While it is set, a write of a part does that before its commit. */
const linger = {
  watches: (_registry, object) => object === 'part' && meanwhile !== undefined,
  rowsChanged: async ([{ scene }]) => scene.transaction.beforeCommit(meanwhile),
};

const app = await bootShared({ env: WALLED, features: [{ observers: () => [stall, linger] }] });
await app.operator.createPackage(MANIFEST);
const [organizationId, elsewhere] = [await organization(app, 'a'), await organization(app, 'b')];
const [admin, ann, bob, kim, nemo, stranger] = await Promise.all([
  app.member({ organizationId, role: 'owner' }),
  app.member({ organizationId, sets: ['staff'] }),
  app.member({ organizationId, sets: ['outsider'] }),
  app.member({ organizationId, sets: ['staff'] }),
  app.member({ organizationId }),
  app.member({ organizationId: elsewhere, role: 'admin' }),
]);
const view = (api, { id }) => api.get(`/approvals/requests/${id}`);

it('locks a record against every way of writing, on every node, until it is decided', async () => {
  const other = await boot({ folder: app.folder, env: WALLED });
  const [trip, vendor] = [await ann.create('trip', {}), await ann.create('vendor', {})];
  const { id } = await ann.create('claim', { trip: trip.id, vendor: vendor.id });
  const cost = await ann.create('cost', { claim: id });
  await ann.create('part', { cost: cost.id });
  const before = await moment();
  const path = `/data/claim/${id}`;
  const edit = await change(ann, 'PATCH', path, { name: 'Fair' });
  await ann.update('claim', id, { route: 'eager', reviewers: [bob.id, kim.id] });
  const request = await pendingFor(ann, id);

  const update = { object: 'claim', action: 'update', id, data: { name: 'x' } };
  const refusals = {
    update: await ann.verdict('PATCH', path, { name: 'x' }),
    admin: await admin.verdict('PATCH', path, { name: 'x' }),
    node: await other.as(ann.token).verdict('PATCH', path, { name: 'x' }),
    delete: await ann.verdict('DELETE', path),
    batch: await ann.verdict('POST', '/batch', { operations: [update] }),
    cascade: await ann.verdict('DELETE', `/data/trip/${trip.id}`),
    cleared: await ann.verdict('DELETE', `/data/vendor/${vendor.id}`),
    added: await ann.verdict('POST', '/data/cost', { claim: id }),
    removed: await ann.verdict('DELETE', `/data/cost/${cost.id}`),
    below: await ann.verdict('POST', '/data/part', { cost: cost.id }),
    hook: await ann.verdict('PATCH', `/data/vendor/${vendor.id}`, { name: id }),
  };
  expect(refusals).toEqual(Object.fromEntries(Object.keys(refusals).map((key) => [key, LOCKED])));
  const upsert = {
    format: 'json',
    rows: [{ id, name: 'x' }],
    writeMode: 'upsert',
    matchFields: ['id'],
  };
  for (const { body } of [
    await ann.send('POST', '/data/claim/import', upsert),
    await ann.send('POST', `/changes/${edit}/undo`),
    await admin.send('POST', '/changes/rewind', { to: before, force: true }),
    await trigger(admin, 'meddle', { id }),
  ]) {
    expect(JSON.stringify(body)).toContain('waits for approval');
  }
  expect(await ann.read('claim', id)).toMatchObject({ name: 'Fair', state: 'pending', total: 1 });
  const free = await ann.create('cost', { claim: (await ann.create('claim', {})).id });
  await ann.create('part', { cost: free.id });

  const verdicts = await Promise.all([
    tryTo(bob, 'approve', request),
    tryTo(other.as(kim.token), 'approve', request),
  ]);
  expect(verdicts.toSorted()).toEqual(['200', '409 RESOURCE_CONFLICT']);
  await expectOutcome(ann, request, 'yes', 'approved');
  await endedRuns(admin, 'eager');
  expect(await requestsOf(ann, `recordId=${id}`)).toHaveLength(1);
  await ann.update('claim', id, { route: 'done' });
});

it.runIf(DIALECT !== 'sqlite')(
  'opens no request while a write of a detail is under way',
  async () => {
    const trip = await kim.create('trip', {});
    const { id } = await ann.create('claim', { trip: trip.id });
    const cost = await ann.create('cost', { claim: id });
    let asked, first;
    meanwhile = async () => {
      asked = ann.ok('POST', '/automation/by_hand/trigger', { objectName: 'claim', recordId: id });
      first = await Promise.race([asked.then(() => 'request'), sleep(400, 'detail')]);
    };
    await ann.create('part', { cost: cost.id });
    meanwhile = undefined;
    await asked;
    const request = await pendingFor(kim, id);
    expect([first, request.payload.total]).toEqual(['detail', 1]);
    await act(kim, 'reject', request);
  },
);

it('keeps an approved record locked until its run has gone on', async () => {
  const request = await submit(ann, 'review', [bob]);
  const path = `/data/claim/${request.record_id}`;
  isStalled = true;
  expect((await act(bob, 'approve', request)).request.status).toBe('approved');
  expect(await ann.verdict('PATCH', path, { margin: 1 })).toBe(LOCKED);
  isStalled = false;
  await expectOutcome(ann, request, 'yes', 'approved');
  expect(await ann.verdict('PATCH', path, { margin: 1 })).toBe('200');
});

it('shows an approver the record while it waits for them, without what is hidden, and behind the wall', async () => {
  expect(await bob.query('claim')).toEqual([]);
  const request = await submit(ann, 'review', [bob, nemo], { margin: 21 });
  const path = `/data/claim/${request.record_id}`;
  expect(request.payload).toMatchObject({ margin: 21, doubled: 42 });
  expect(await bob.values('claim', 'id')).toEqual([request.record_id]);
  for (const { payload } of [await view(bob, request), await view(nemo, request)]) {
    expect(payload.name).toBe('review');
    expect(Object.keys(payload).filter((name) => /margin|doubled/.test(name))).toEqual([]);
  }
  expect([
    await bob.verdict('PATCH', path, { name: 'x' }),
    await nemo.verdict('GET', path),
    await kim.verdict('GET', `${path}/approvals`),
    await stranger.verdict('GET', `/approvals/requests/${request.id}`),
    await tryTo(stranger, 'recall', request),
    await tryTo(bob, 'reassign', request, { to: stranger.id }),
    await requestsOf(stranger),
  ]).toEqual([
    '403 PERMISSION_DENIED',
    '403 PERMISSION_DENIED',
    '404 RECORD_NOT_FOUND',
    '404 RESOURCE_NOT_FOUND',
    '404 RESOURCE_NOT_FOUND',
    '400 INVALID_REQUEST',
    [],
  ]);

  await act(admin, 'reassign', request, { from: nemo.id, to: kim.id });
  expect(await tryTo(kim, 'reassign', request, { to: nemo.id })).toBe('403 PERMISSION_DENIED');
  expect((await view(nemo, request)).payload).toBeUndefined();
  const decided = await act(bob, 'approve', request, { comment: 'Fine' });
  expect([decided.request.payload, decided.request.record_title]).toEqual([undefined, undefined]);
  expect([await bob.query('claim'), await kim.query('claim')]).toEqual([[], []]);

  const reader = await app.member({ organizationId, sets: ['staff'] });
  await ann.ok('POST', `${path}/shares`, { recipientId: reader.id });
  const last = async (api) => (await api.get(`${path}/approvals`)).data[0].actions.at(-1);
  expect(await last(ann)).toMatchObject({ action: 'approve', comment: 'Fine' });
  expect(await last(reader)).toEqual({ ...(await last(ann)), comment: undefined });
});

it('lets no reader lock a record by hand, and no hook hide who has asked', async () => {
  const trip = await kim.create('trip', {});
  const { id } = await ann.create('claim', { trip: trip.id });
  await ann.ok('POST', `/data/claim/${id}/shares`, { recipientId: bob.id });
  const begin = async (api, objectName = 'claim', recordId = id) => {
    const { body } = await api.send('POST', '/automation/by_hand/trigger', {
      objectName,
      recordId,
    });
    return body.error?.message ?? body.data.status;
  };
  expect([
    await begin(bob),
    await begin(kim, 'trip', trip.id),
    await begin(ann),
    await begin(ann),
  ]).toEqual([
    expect.stringContaining('Only someone who may edit'),
    expect.stringContaining('not about records of "trip"'),
    'paused',
    expect.stringContaining('waits for this approval already'),
  ]);
  await act(kim, 'approve', await pendingFor(kim, id));

  await kim.update('trip', trip.id, { name: 'Over' });
  const [filed] = await kim.values('claim', 'id', { where: { name: 'Filed' } });
  const request = await pendingFor(kim, filed);
  expect(request).toMatchObject({ submitter_id: kim.id, pending_approvers: [], needs_admin: true });
  await act(admin, 'reject', request);
});

it('warns of what an approval would pass over', async () => {
  const approvers = [{ type: 'team' }, { type: 'expression', value: 'current.boss' }];
  const faulty = asking('faulty', { approvers, approvalStatusField: 'margin' });
  faulty.edges[1].label = 'Approved';
  const { warnings } = await app.operator.plan('PUT', '/meta/flow/faulty', faulty);
  expect(warnings.map(({ code }) => code).sort()).toEqual([
    'invalid_field',
    'no_approver',
    'unknown_field',
    'unreachable',
  ]);
});

it('cancels a request with its record or its run, and erases it with the record', async () => {
  const request = await submit(ann, 'open', [bob]);
  const id = request.record_id;
  await ann.update('claim', id, { name: 'Later' });
  expect((await view(bob, request)).payload.name).toBe('Later');
  await ann.ok('DELETE', `/data/claim/${id}`);
  expect(await view(bob, request)).toMatchObject({ status: 'cancelled', pending_approvers: [] });
  await endedRuns(admin, 'open');
  await admin.ok('DELETE', `/trash/claim/${id}`);
  expect(await requestsOf(admin, `recordId=${id}`)).toEqual([]);

  const stopped = await submit(ann, 'review', [bob]);
  await admin.ok('POST', `/automation/review/runs/${stopped.flow_run_id}/cancel`);
  expect(await ann.update('claim', stopped.record_id, { name: 'Free' })).toMatchObject({
    state: 'cancelled',
  });
});

it('takes trails along in an archive, where an open request arrives cancelled', async () => {
  const open = await submit(ann, 'review', [bob]);
  const { file } = await exportFrom(app, 'a');
  const { organization: copy } = await importInto(app, file, { slug: 'copy', force: true });
  const theirs = await requestsOf(await app.member({ organizationId: copy.id, role: 'admin' }));
  const ours = await requestsOf(admin);
  expect(theirs.map(({ status }) => status)).toEqual(
    ours.map(({ id, status }) => (id === open.id ? 'cancelled' : status)),
  );
  expect(theirs[0]).toMatchObject({ lock_record: false, payload: { name: 'review' } });
  await act(ann, 'recall', open);
});

it('finishes a request after releases that rename its node, object and fields, and after an uninstall that is undone', async () => {
  const [first, second] = [await submit(ann, 'review', [bob]), await submit(ann, 'review', [bob])];
  const api = app.operator;
  const review = JSON.stringify(await api.item('flow', 'review'));
  await api.save('flow', JSON.parse(review.replace(/\bask\b/g, 'check')));
  const { state, outcome, reviewers, ...others } = claim.fields;
  const fields = {
    ...others,
    stage: { ...state, renamedFrom: 'state' },
    verdict: { ...outcome, renamedFrom: 'outcome' },
    checkers: { ...reviewers, renamedFrom: 'reviewers' },
  };
  await api.save('object', { ...claim, fields });
  await api.save(
    'object',
    { ...(await api.item('object', 'claim')), name: 'expense', renamedFrom: 'claim' },
    `package=${ID}`,
  );
  expect((await api.item('flow', 'review')).nodes[1].config).toEqual({
    approvalStatusField: 'stage',
    approvers: [{ type: 'field', value: 'checkers' }],
  });

  const path = ({ record_id: id }) => `/data/expense/${id}`;
  expect(await ann.verdict('PATCH', path(first), { name: 'x' })).toBe(LOCKED);
  await act(bob, 'revise', first);
  await act(ann, 'resubmit', first);
  const again = await pendingFor(bob, first.record_id);
  expect(again).toMatchObject({ object_name: 'expense', payload: { stage: 'pending' } });
  await act(bob, 'approve', again);
  await eventually(async () =>
    expect((await ann.get(path(first))).record).toMatchObject({
      stage: 'approved',
      verdict: 'yes',
    }),
  );

  // No flow tells of the object any more, and the node starts afresh.
  for (const name of ['open', 'eager', 'by_hand']) {
    await api.ok('DELETE', `/meta/flow/${name}?force=true`);
  }
  await api.save('flow', flow('review', {}, []), 'force=true');
  await app.restart();
  expect(await ann.verdict('PATCH', path(second), { name: 'x' })).toBe(LOCKED);
  expect(await bob.verdict('GET', path(second))).toBe('200');

  const { commitId } = await api.ok('DELETE', `/packages/${ID}?force=true`);
  expect((await view(bob, second)).status).toBe('cancelled');
  await api.revert(ID, commitId);
  await act(bob, 'approve', await pendingFor(bob, second.record_id));
  expect((await ann.get(path(second))).record).toMatchObject({ stage: 'approved', verdict: 'yes' });
});
