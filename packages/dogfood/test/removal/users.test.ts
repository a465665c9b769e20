import { expect, it } from 'vitest';
import { boot, bootShared, OPERATOR, PASSWORD } from '../support/app.js';
import { endedRuns, eventually, flow, trigger } from '../support/flows.js';
import { change, listen, moment } from '../support/history.js';
import { hookOf } from '../support/hooks.js';
import { meanwhile, ONLINE } from '../support/online.js';
import { ALL } from '../support/sharing.js';
import { join, twoTenants } from '../support/tenants.js';
import { tracesOf } from '../support/traces.js';

const [OFF, ON, ERASE] = ['deactivate', 'reactivate', 'erase'].map(
  (verb) => `/auth/admin/${verb}-user`,
);
const [DENIED, INVALID, MISSING] = [
  '403 PERMISSION_DENIED',
  '400 INVALID_REQUEST',
  '404 RESOURCE_NOT_FOUND',
];
const user = { type: 'user' };
const WORK = {
  id: 'com.test.work',
  objects: [
    {
      name: 'job',
      fields: {
        name: { type: 'text' },
        doer: user,
        approver: user,
        crew: { ...user, multiple: true },
      },
    },
    { name: 'profile', fields: { person: { ...user, required: true, unique: true } } },
    {
      name: 'seat',
      fields: { room: { type: 'text' }, person: user },
      indexes: [{ fields: ['room', 'person'], unique: true }],
    },
  ],
  permissions: [
    { name: 'staff', isDefault: true, objects: { job: ALL } },
    { name: 'people', systemPermissions: ['manage_users'] },
  ],
};

const app = await bootShared({ env: { OS_TENANCY_POSTURE: 'group', OS_MAIL_OUTBOX: 'on' } });
const api = app.operator;
await api.createPackage(WORK);
const { a, b } = await twoTenants(app);
const signIn = async ({ email }) => {
  const { status, body } = await app.anonymous.send('POST', '/auth/sign-in/email', {
    email,
    password: PASSWORD,
  });
  return body.code ?? status;
};
const erase = (who, body) => who.verdict('POST', ERASE, { force: true, ...body });

it('shuts a deactivated member out at once, and keeps what is theirs', async () => {
  const ann = await app.member({ organizationId: a.id, role: 'admin' });
  const job = await ann.create('job', { name: 'hers' });
  const key = app.as((await ann.ok('POST', '/keys', { name: 'k' })).key);
  await ann.ok('POST', '/auth/organization/invite-member', { email: 'alias@example.com' });
  const stream = await listen(app.url, ann, { object: 'job' });
  const early = await app.runtime.identity.authenticator.authenticate(ann.token);

  for (let sent = 0; sent < 2; sent++) await a.admin.ok('POST', OFF, { user: ann.email });
  for (const who of [ann, key]) {
    expect(await who.verdict('GET', '/data/job')).toBe('401 UNAUTHENTICATED');
  }
  await expect(app.runtime.engine.records(early).create('job', {})).rejects.toMatchObject({
    httpStatus: 403,
  });
  expect(await stream.until(1)).toMatchObject([{ event: 'error' }]);
  expect(await signIn(ann)).toBe('USER_DEACTIVATED');
  expect(app.sql(`select id from sys_session where user_id = '${ann.id}'`)).toEqual([]);
  expect(await a.admin.get('/auth/organization/list-invitations')).toEqual([]);
  const { members } = await a.admin.get('/auth/organization/list-members');
  expect(members.filter(({ state }) => state)).toMatchObject([
    { userId: ann.id, state: 'deactivated' },
  ]);
  expect((await a.admin.read('job', job.id, 'expand=owner_id')).owner_id.name).toBe(ann.email);

  // Another tenant can still take her on.
  const { id: invitationId } = await b.admin.ok('POST', '/auth/organization/invite-member', {
    email: ann.email,
  });
  const again = await app.signIn(ann.email);
  await again.ok('POST', '/auth/organization/accept-invitation', { invitationId });
  expect(await again.query('job')).toEqual([]);
  expect(
    await again.verdict('POST', '/auth/organization/set-active', { organizationId: a.id }),
  ).toBe(DENIED);
  await a.admin.ok('POST', ON, { user: ann.id });
  expect(await again.values('job', 'name')).toEqual(['hers']);
  expect(await key.verdict('GET', '/data/job')).toBe('401 UNAUTHENTICATED');
  await a.admin.ok('POST', OFF, { user: ann.id });
  expect(await again.get('/auth/organization/list')).toMatchObject([{ id: b.id }]);

  await api.ok('POST', OFF, { user: ann.id, everywhere: true });
  expect([await again.verdict('GET', '/data/job'), await signIn(ann)]).toEqual([
    '401 UNAUTHENTICATED',
    'USER_DEACTIVATED',
  ]);
  expect(await b.admin.verdict('POST', ON, { user: ann.id })).toBe(DENIED);
  await api.ok('POST', ON, { user: ann.id, everywhere: true });
  expect(await (await app.signIn(ann.email)).get('/auth/organization/list')).toMatchObject([
    { id: b.id },
  ]);
});

it('says who may, and keeps an owner', async () => {
  const owner = await app.member({ organizationId: b.id, role: 'owner' });
  const clerk = await app.member({ organizationId: b.id, sets: ['people'] });
  const heir = b.admin.id;
  for (const [who, body, verdict] of [
    [b.admin, { user: a.member.id }, MISSING],
    [b.admin, { user: 'nobody@example.com' }, MISSING],
    [b.admin, { user: a.member.id, organizationId: a.id }, DENIED],
    [b.admin, { user: b.member.id, everywhere: true }, DENIED],
    [b.admin, { user: owner.id }, DENIED],
    [b.admin, { user: b.admin.id }, INVALID],
    [owner, { user: OPERATOR.email }, DENIED],
    [api, { user: OPERATOR.email, everywhere: true }, DENIED],
    [api, { user: b.member.id, organizationId: '' }, MISSING],
  ]) {
    expect([
      body,
      await who.verdict('POST', OFF, body),
      await erase(who, { ...body, heir }),
    ]).toEqual([body, verdict, verdict]);
  }
  expect(await erase(clerk, { user: b.member.id, heir: clerk.id })).toBe(DENIED);
  await clerk.ok('POST', OFF, { user: b.member.id });
  for (const more of [
    {},
    { heir: a.admin.id },
    { heir: clerk.id },
    { heir: b.member.id },
    { heir, clear: ['profile.person'] },
  ]) {
    expect([more, await erase(b.admin, { user: clerk.id, ...more })]).toEqual([more, INVALID]);
  }
  await clerk.ok('POST', ON, { user: b.member.id });

  const inB = { organizationId: b.id };
  const spare = await app.member({ ...inB, role: 'owner' });
  await api.ok('POST', '/auth/organization/remove-member', {
    ...inB,
    memberIdOrEmail: OPERATOR.email,
  });
  await owner.ok('POST', OFF, { user: spare.id });
  expect(await api.verdict('POST', OFF, { ...inB, user: owner.id })).toBe(INVALID);
  expect(await erase(api, { user: owner.id, everywhere: true })).toBe(INVALID);
  expect(
    await owner.verdict('POST', '/auth/organization/remove-member', {
      memberIdOrEmail: owner.email,
    }),
  ).toBe(INVALID);
});

it('hands the records on as its plan says, past rules and hooks, and no undo brings the user back', async () => {
  const zed = await app.member({ organizationId: a.id, name: 'Zed Zebedee' });
  const [heir, { id }] = [a.member.id, zed];
  const job = await zed.create('job', { name: 'one', doer: id, approver: id, crew: [id, heir] });
  await zed.createMany('job', Array(300).fill({ name: 'many', crew: [id] }));
  const binned = await zed.create('job', { name: 'binned', doer: id });
  await a.admin.createMany('profile', [{ person: id }, { person: heir }]);
  await a.admin.createMany('seat', [
    { room: 'x', person: id },
    { room: 'x', person: heir },
    { room: 'y', person: id },
  ]);
  const moved = await a.admin.create('job', { name: 'moved', doer: id });
  const before = await moment();
  await zed.ok('DELETE', `/data/job/${binned.id}`);
  const away = await change(a.admin, 'PATCH', `/data/job/${moved.id}`, { doer: a.admin.id });
  await api.save(
    'hook',
    hookOf(
      'never',
      'job',
      'beforeUpdate',
      'if (ctx.previous.name !== "moved") throw new Error("No.");',
    ),
  );
  await api.save(
    'hook',
    hookOf('rude', 'seat', 'beforeInsert', 'throw new Error("Not you, Zed Zeb" + "edee.");'),
  );
  await api.save('flow', flow('sit', {}, [['create_record', { objectName: 'seat', fields: {} }]]));
  await trigger(a.admin, 'sit');

  const body = { user: zed.email, heir, clear: ['job.approver'] };
  const refusal = await a.admin.send('POST', ERASE, body);
  expect(refusal).toMatchObject({
    code: 'DESTRUCTIVE_CHANGE',
    details: { plan: await a.admin.plan('POST', ERASE, body) },
  });
  const { account, handOvers } = refusal.details.plan;
  expect([account, handOvers.length]).toEqual(['erased', 1]);
  expect(
    handOvers[0].fields.map(
      (each) => `${each.object}.${each.field} ${each.handed} ${each.emptied}`,
    ),
  ).toEqual([
    'job.owner_id 301 0',
    'job.doer 1 0',
    'job.approver 0 1',
    'job.crew 301 0',
    'job.created_by 0 301',
    'job.updated_by 0 301',
    'profile.person 0 1',
    'seat.person 1 1',
  ]);

  for (let sent = 0; sent < 2; sent++) {
    const answer = await a.admin.ok('POST', `${ERASE}?force=true`, body, {
      'idempotency-key': 'once',
    });
    expect(answer).toEqual({ userId: id, isDone: true });
  }
  expect(await a.member.read('job', job.id)).toMatchObject({
    ...{ owner_id: heir, doer: heir, approver: null, crew: [heir] },
    ...{ created_by: null, updated_by: null, updated_at: job.updated_at },
  });
  expect(await a.admin.values('profile', 'person')).toEqual([null, heir]);
  expect(await a.admin.values('seat', 'person')).toEqual([null, heir, heir]);
  expect((await endedRuns(a.admin, 'sit'))[0].error).toContain('Not you, (erased).');
  expect(await signIn(zed)).toBe('INVALID_EMAIL_OR_PASSWORD');

  await a.admin.ok('POST', `/changes/${away}/undo`);
  expect((await a.admin.read('job', moved.id)).doer).toBe(heir);
  await a.admin.ok('POST', '/changes/rewind', { to: before, force: true });
  expect(await a.member.read('job', binned.id)).toMatchObject({
    owner_id: heir,
    doer: heir,
    created_by: null,
  });
  expect(tracesOf(app, [id, zed.email, 'Zebedee'])).toEqual([]);
  await api.ok('DELETE', '/meta/hook/never');
});

it("keeps a tenant's erasure within that tenant, and lets the operator erase everywhere", async () => {
  const [kim, lee] = [
    await app.member({ organizationId: a.id }),
    await app.member({ organizationId: a.id }),
  ];
  const jobs = [];
  for (const who of [kim, lee]) {
    await join(app, who, b.id);
    for (const { id } of [a, b]) jobs.push(await who.create('job', { organization_id: id }));
  }
  const owners = async () =>
    Promise.all(
      jobs.map(async ({ id }, at) => (await (at % 2 ? b : a).admin.read('job', id)).owner_id),
    );

  const body = { user: kim.id, heir: a.admin.id };
  expect((await a.admin.plan('POST', ERASE, body)).account).toBe('stays');
  await erase(a.admin, body);
  expect(await kim.query('job')).toEqual([jobs[1]]);
  expect(await a.admin.verdict('GET', `/data/sys_user/${kim.id}`)).toBe('404 RECORD_NOT_FOUND');
  expect(tracesOf(app, [kim.id]).filter((row) => row.includes(a.id))).toEqual([]);
  await b.admin.ok('POST', '/auth/organization/remove-member', { memberIdOrEmail: kim.email });
  await erase(b.admin, { user: kim.email, heir: b.admin.id });

  const { tenantId: organizationId } = await api.get('/auth/me/permissions');
  await api.ok('POST', '/auth/organization/invite-member', { email: lee.email, organizationId });
  const all = { user: lee.id, heir: a.member.id, everywhere: true };
  const { handOvers } = await api.plan('POST', ERASE, all);
  const inB = handOvers.find(({ organizationId }) => organizationId === b.id).heirId;
  expect(
    app.sql(`select role from sys_member where user_id = '${inB}' and organization_id = '${b.id}'`),
  ).toEqual([{ role: 'owner' }]);
  await erase(api, all);
  expect(await owners()).toEqual([a.admin.id, b.admin.id, a.member.id, inB]);
  expect(tracesOf(app, [kim.id, kim.email, lee.id, lee.email])).toEqual([]);
});

it("leaves another tenant's lapsed invitation alone, and lets no undo of a seed name the user", async () => {
  const sam = await app.member({ organizationId: a.id });
  const seed = (doer) => ({
    ...{ name: 'jobs', object: 'job', externalId: 'name' },
    records: [{ name: 'seeded', doer, organization_id: 'a' }],
  });
  await api.createPackage({ id: 'com.test.seeded', data: [seed(sam.email)] });
  const { commitId } = await api.save('seed', seed(a.admin.email), 'package=com.test.seeded');
  await b.admin.ok('POST', '/auth/organization/invite-member', { email: sam.email });
  app.sql(`update sys_invitation set expires_at = '2000' where email = '${sam.email}'`);
  const ofB = () => tracesOf(app, [sam.email]).filter((row) => row.includes(b.id));
  const before = ofB();
  expect(before.map((row) => row.split(' ')[0]).sort()).toEqual(['sys_invitation', 'sys_mail']);

  expect(await erase(a.admin, { user: sam.id, heir: a.member.id })).toBe('200');
  expect(await signIn(sam)).toBe('INVALID_EMAIL_OR_PASSWORD');
  expect(ofB()).toEqual(before);
  await api.revert('com.test.seeded', commitId);
  expect(await a.admin.query('job', { where: { name: 'seeded' } })).toMatchObject([
    { doer: a.member.id },
  ]);
});

it('erases a user of the one organization, outside tenancy too, and in a column that is being copied', async () => {
  const single = await boot({ env: { OS_HISTORY_DAYS: 'off', ...ONLINE } });
  await single.operator.save('object', {
    name: 'rate',
    tenancy: { enabled: false },
    fields: { keeper: user },
  });
  const [admin, leaver] = [await single.member({ role: 'admin' }), await single.member()];
  await single.operator.create('rate', { keeper: leaver.id });
  let erased;
  async function begin() {
    erased = erase(admin, { user: leaver.id, heir: admin.id });
    await eventually(() =>
      expect(single.sql('select id from sys_job where turn > 0')).toHaveLength(1),
    );
  }
  const rate = { tenancy: { enabled: false }, fields: { keeper: { ...user, multiple: true } } };
  const { status } = await meanwhile(single, 'landing', begin, 'PUT', '/meta/object/rate', rate);
  expect([status, await erased]).toEqual([200, '200']);
  await eventually(() => expect(single.sql('select id from sys_job')).toEqual([]));
  expect(await admin.values('rate', 'keeper')).toEqual([[admin.id]]);
  expect(tracesOf(single, [leaver.id, leaver.email])).toEqual([]);
});
