import { createClient } from '@objectsmith/client';
import { ObjectStackClient } from '@objectstack/client';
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
  tryTo,
} from '../support/approvals.js';
import { setClock } from '../support/clock.js';
import { endedRuns, eventually } from '../support/flows.js';
import { reportsTo } from '../support/sharing.js';

const [DENIED, CONFLICT] = ['403 PERMISSION_DENIED', '409 RESOURCE_CONFLICT'];

const app = await bootShared({ env: { OS_MAIL_OUTBOX: 'on' } });
const admin = app.operator;
const [ann, bob, cat, dan, eve] = await Promise.all(Array.from({ length: 5 }, () => app.member()));
const deputy = await app.member({ role: 'admin' });
const late = (action, more = {}) => ({
  ...BY_REVIEWERS,
  escalation: { timeoutHours: 2, action, ...more },
});
const TYPES = {
  user: [{ type: 'user', value: bob.email }, [bob]],
  position: [{ type: 'position', value: 'auditor' }, [cat]],
  team: [{ type: 'team', value: 'legal' }, [dan]],
  department: [{ type: 'department', value: 'finance' }, [eve]],
  level: [{ type: 'org_membership_level', value: 'admin' }, [deputy]],
  manager: [{ type: 'manager' }, [bob]],
  expression: [{ type: 'expression', value: 'current.margin > 5 ? trigger.reviewers : []' }, [dan]],
  resolved: [{ type: 'expression', value: '"auditor"', resolveAs: 'position' }, [cat]],
};
await admin.createPackage({
  id: 'com.test.claims',
  objects: [CLAIM],
  permissions: [STAFF],
  positions: [{ name: 'auditor' }],
  translations: [
    { de: { objects: { claim: { label: 'Antrag', fields: { state: { label: 'Stand' } } } } } },
  ],
  flows: [
    ...Object.entries(TYPES).map(([name, [one]]) =>
      asking(name, { approvers: [one, { type: 'user', value: '' }] }),
    ),
    asking('any', { ...BY_REVIEWERS, maxRevisions: 1 }),
    asking('all', { ...BY_REVIEWERS, behavior: 'unanimous' }),
    asking('two', { ...BY_REVIEWERS, behavior: 'quorum', minApprovals: 2 }),
    asking('groups', {
      behavior: 'per_group',
      approvers: [
        { type: 'field', value: 'reviewers', group: 'peers' },
        { type: 'team', value: 'legal', group: 'law' },
      ],
    }),
    asking('owner', { approvers: [{ type: 'field', value: 'owner_id' }] }),
    asking('self', { ...BY_REVIEWERS, allowSelfApproval: true }),
    asking('auto', { ...BY_REVIEWERS, onEmptyApprovers: 'auto_approve' }),
    asking('strict', { ...BY_REVIEWERS, onEmptyApprovers: 'fail' }),
    asking(
      'outputs',
      {
        ...BY_REVIEWERS,
        decisionOutputs: ['note', { key: 'buyer', type: 'user', required: true }],
      },
      { approved: '{vars.ask.note} {vars.ask.buyer}' },
    ),
    asking('late_up', late('reassign')),
    asking('late_to', late('reassign', { escalateTo: 'auditor' })),
    asking('late_yes', late('auto_approve')),
    asking('late_no', late('auto_reject')),
    asking('late_note', late('notify', { escalateTo: eve.email })),
  ],
});
await reportsTo(admin, ann, bob);
await reportsTo(admin, dan, ann);
await admin.create('sys_user_position', { user_id: cat.id, position: 'auditor' });
const team = await admin.create('sys_team', { name: 'Legal', external_id: 'legal' });
await admin.create('sys_team_member', { team_id: team.id, user_id: dan.id });
const unit = await admin.create('sys_business_unit', { name: 'Finance', external_id: 'finance' });
const below = await admin.create('sys_business_unit', {
  name: 'Payables',
  parent_business_unit_id: unit.id,
});
await admin.create('sys_business_unit_member', { business_unit_id: below.id, user_id: eve.id });

const idsOf = (users) => users.map(({ id }) => id).sort();
const now = ({ id }) => admin.get(`/approvals/requests/${id}`);
const awaited = async (request) => (await now(request)).pending_approvers.sort();
const titlesOf = async (api) =>
  (await api.get('/notifications?type=approval')).notifications.map(({ title }) => title);

it('finds the approvers of every type', async () => {
  for (const [route, [, expected]] of Object.entries(TYPES)) {
    const request = await submit(ann, route, [dan], { margin: 9 });
    expect([route, request.pending_approvers]).toEqual([route, idsOf(expected)]);
    await act(ann, 'recall', request);
  }
});

it('serves the published client: a question, a reassignment, two revisions and the trail', async () => {
  const [asAnn, asBob, asCat] = [ann, bob, cat].map(
    ({ token }) => new ObjectStackClient({ baseUrl: app.url, token }).approvals,
  );
  const { id, record_id: recordId } = await submit(ann, 'any', [bob], { name: 'Taxi' });
  const filter = { status: ['pending', 'returned'], object: 'claim', approverId: [bob.id] };
  expect(await asBob.listRequests(filter)).toMatchObject([
    {
      id,
      process_name: 'any',
      object_name: 'claim',
      record_id: recordId,
      submitter_id: ann.id,
      flow_node_id: 'ask',
      payload: { name: 'Taxi', state: 'pending' },
    },
  ]);
  const german = await bob.ok('GET', `/approvals/requests/${id}`, undefined, {
    'accept-language': 'de',
  });
  expect(german).toMatchObject({ object_label: 'Antrag', payload_labels: { state: 'Stand' } });
  expect(await asCat.listRequests({ recordId })).toEqual([]);
  await expect(asCat.getRequest(id)).rejects.toMatchObject({ httpStatus: 404 });
  await expect(asAnn.approve(id, { actorId: bob.id })).rejects.toMatchObject({ httpStatus: 403 });
  await asBob.requestInfo(id, { comment: 'Where to?' });
  await asAnn.comment(id, { comment: 'The fair.' });
  expect([(await asAnn.remind(id)).notified, (await asAnn.remind(id)).notified]).toEqual([1, 0]);
  await asBob.reassign(id, { to: cat.id, actorId: bob.id });
  await expect(asBob.approve(id)).rejects.toMatchObject({ httpStatus: 403 });
  expect(await asCat.revise(id, { comment: 'No receipt.' })).toMatchObject({
    request: { status: 'returned', lock_record: false },
    autoRejected: false,
  });
  await expect(asCat.resubmit(id)).rejects.toMatchObject({ httpStatus: 403 });
  await ann.update('claim', recordId, { name: 'Taxi, with receipt' });
  await asAnn.resubmit(id, { comment: 'Added.' });
  await expect(asAnn.resubmit(id)).rejects.toMatchObject({ httpStatus: 409 });
  expect((await asAnn.listActions(id)).map(({ action, actor_id }) => [action, actor_id])).toEqual([
    ['submit', ann.id],
    ['request_info', bob.id],
    ['comment', ann.id],
    ['remind', ann.id],
    ['reassign', bob.id],
    ['revise', cat.id],
    ['resubmit', ann.id],
  ]);

  const second = await pendingFor(ann, recordId);
  expect(second).toMatchObject({ round: 2, pending_approvers: [bob.id] });
  expect(await asBob.listActions(second.id)).toMatchObject([{ comment: 'Added.' }]);
  expect((await asBob.revise(second.id)).autoRejected).toBe(true);
  await expectOutcome(ann, second, 'reject', 'rejected');
  await expect(asBob.reject(second.id)).rejects.toMatchObject({ httpStatus: 409 });

  expect(await titlesOf(ann)).toEqual(
    expect.arrayContaining([
      'Claim "Taxi" has been sent back to you',
      'Claim "Taxi, with receipt" has been rejected',
    ]),
  );
  expect(await titlesOf(bob)).toContain('Claim "Taxi" waits for your approval');
  expect(JSON.stringify(await admin.get('/mail'))).toContain('has been sent back to you');
});

it('counts approvals by its behavior, and gives one outcome to decisions at once', async () => {
  const steps = async (route, reviewers, deciders) => {
    const request = await submit(ann, route, reviewers);
    const finalized = [];
    for (const api of deciders) finalized.push((await act(api, 'approve', request)).finalized);
    await expectOutcome(ann, request, 'yes', 'approved');
    return finalized;
  };
  expect(await steps('all', [bob, cat, dan], [bob, cat, dan])).toEqual([false, false, true]);
  expect(await steps('two', [bob, cat, dan], [dan, bob])).toEqual([false, true]);
  expect(await steps('groups', [bob, cat], [bob, cat, dan])).toEqual([false, false, true]);

  const vetoed = await submit(ann, 'two', [bob, cat, dan]);
  await act(bob, 'approve', vetoed);
  expect(await tryTo(bob, 'approve', vetoed)).toBe(CONFLICT);
  expect(await tryTo(cat, 'reassign', vetoed, { to: bob.id })).toBe(CONFLICT);
  expect(await act(cat, 'reject', vetoed)).toMatchObject({ finalized: true, resumed: true });
  await expectOutcome(ann, vetoed, 'reject', 'rejected');

  const raced = await submit(ann, 'any', [bob, cat]);
  const verdicts = await Promise.all([tryTo(bob, 'approve', raced), tryTo(cat, 'reject', raced)]);
  expect(verdicts.toSorted()).toEqual(['200', CONFLICT]);
  const won = verdicts[0] === '200' ? ['yes', 'approved'] : ['reject', 'rejected'];
  await expectOutcome(ann, raced, ...won);
});

it('lets nobody approve their own request, by any way, unless the node allows it', async () => {
  const shared = await submit(ann, 'any', [ann, bob]);
  const resume = `/automation/any/runs/${shared.flow_run_id}/resume`;
  expect([
    shared.pending_approvers,
    await tryTo(ann, 'approve', shared),
    await tryTo(bob, 'reassign', shared, { to: ann.email }),
    await tryTo(admin, 'reassign', shared, { to: ann.id }),
    await tryTo(admin, 'approve', shared),
    await tryTo(eve, 'approve', shared),
    await tryTo(bob, 'recall', shared),
    (await ann.send('POST', resume, { branchLabel: 'approve' })).status >= 400,
    (await admin.send('POST', resume, {})).status >= 400,
    (await now(shared)).status,
  ]).toEqual([[bob.id], DENIED, DENIED, DENIED, DENIED, DENIED, DENIED, true, true, 'pending']);
  await act(ann, 'recall', shared);
  await expectOutcome(ann, shared, 'recall', 'recalled');

  // A colleague's write does not let the owner approve, unless the node asks for the owner.
  const owned = await submit(deputy, 'any', [ann, bob], { owner_id: ann.id });
  expect([
    owned.pending_approvers,
    await tryTo(ann, 'approve', owned),
    await tryTo(bob, 'reassign', owned, { to: ann.id }),
    await requestsOf(ann, `recordId=${owned.record_id}`),
  ]).toEqual([[bob.id], DENIED, DENIED, []]);
  await act(bob, 'reject', owned);
  await act(ann, 'approve', await submit(deputy, 'owner', [], { owner_id: ann.id }));

  // Naming only yourself is no way to an automatic approval, and nor is being an admin.
  const alone = await submit(deputy, 'auto', [deputy]);
  expect(alone).toMatchObject({ needs_admin: true, viewer: { can_act: false } });
  expect(await tryTo(deputy, 'approve', alone)).toBe(DENIED);
  expect(await requestsOf(admin, 'waiting=true')).toMatchObject([{ id: alone.id }]);
  await act(admin, 'approve', alone);
  await expectOutcome(deputy, alone, 'yes', 'approved');

  expect((await act(ann, 'approve', await submit(ann, 'self', [ann]))).finalized).toBe(true);
  const nobody = await ann.create('claim', { route: 'auto' });
  await expectOutcome(ann, { record_id: nobody.id }, 'yes', 'approved');
  await ann.create('claim', { route: 'strict' });
  expect(await endedRuns(admin, 'strict')).toMatchObject([
    { status: 'failed', error: expect.stringContaining('too few approvers') },
  ]);
});

it('checks outputs, and hands them to the run', async () => {
  const request = await submit(ann, 'outputs', [bob]);
  for (const outputs of [{}, { buyer: 'nobody' }, { buyer: cat.id, decision: 'x' }]) {
    expect(await tryTo(bob, 'approve', request, { outputs })).toBe('400 VALIDATION_FAILED');
  }
  const { approvals } = createClient({ url: app.url, token: bob.token });
  expect((await approvals.list({ waiting: true, status: ['pending'] })).total).toBe(1);
  await approvals.approve(request.id, { outputs: { buyer: cat.id, note: 'Ask' } });
  await expectOutcome(ann, request, `Ask ${cat.id}`, 'approved');
});

it('escalates when its time is up, and never to the submitter', async () => {
  const [up, own, to, yes, no, note] = await Promise.all([
    submit(cat, 'late_up', [ann]),
    submit(ann, 'late_up', [dan]),
    submit(ann, 'late_to', [bob, dan]),
    submit(ann, 'late_yes', [bob]),
    submit(ann, 'late_no', [bob]),
    submit(ann, 'late_note', [bob]),
  ]);
  await act(bob, 'approve', await submit(ann, 'late_no', [bob]));
  const timers = () => app.sql("select id from sys_job where kind = 'approvals.escalation'");
  expect(timers()).toHaveLength(6);
  setClock(Date.now() + 2.1 * 3_600_000);
  await eventually(() => expect(timers()).toEqual([]), 100);
  expect(await Promise.all([up, own, to, note].map(awaited))).toEqual(
    [bob, dan, cat, bob].map(({ id }) => [id]),
  );
  await expectOutcome(ann, yes, 'yes', 'approved');
  await expectOutcome(ann, no, 'reject', 'rejected');
  expect(await titlesOf(eve)).toContain('Claim "late_note" is overdue for approval');
  expect(await tryTo(eve, 'approve', note)).toBe(DENIED);
});

it('strands nothing when an approver or a submitter goes', async () => {
  const [needed, spare, theirs] = await Promise.all([
    submit(ann, 'all', [bob, eve]),
    submit(ann, 'any', [bob, eve]),
    submit(dan, 'any', [bob]),
  ]);
  await act(bob, 'revise', theirs);
  await admin.ok('POST', '/auth/admin/deactivate-user', { user: eve.id });
  await admin.ok('POST', '/auth/organization/remove-member', { memberIdOrEmail: dan.email });
  expect(await titlesOf(deputy)).toContain('A request waits for an admin');
  expect(await Promise.all([needed, spare, theirs].map(now))).toMatchObject([
    { needs_admin: true, pending_approvers: [bob.id] },
    { needs_admin: false, pending_approvers: [bob.id] },
    { needs_admin: true, status: 'returned' },
  ]);

  expect((await act(deputy, 'reassign', needed, { to: cat.id })).request.needs_admin).toBe(false);
  await act(bob, 'approve', needed);
  await act(cat, 'approve', needed);
  await expectOutcome(ann, needed, 'yes', 'approved');
  await act(deputy, 'resubmit', theirs);
  await act(bob, 'approve', await pendingFor(bob, theirs.record_id));
  await expectOutcome(admin, theirs, 'yes', 'approved');
});
