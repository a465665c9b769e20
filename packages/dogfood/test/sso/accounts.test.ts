import { resetPassword } from '@objectsmith/runtime';
import { afterAll, expect, it } from 'vitest';
import { boot, bootShared, OPERATOR, PASSWORD, settingsFor } from '../support/app.js';
import { eventually, flow, trigger } from '../support/flows.js';
import { freePort } from '../support/free-port.js';
import { hookOf } from '../support/hooks.js';
import { settled } from '../support/mail.js';
import { enrol, requireFactor } from '../support/second-factor.js';
import { begin, CLIENT, comeBack, person, startIssuers } from '../support/sso.js';
import { join, organization } from '../support/tenants.js';
import { dump, removeOrganization } from '../support/traces.js';
import { onRun, parallel, signal, start } from '../support/waits.js';

const issuers = await startIssuers();
afterAll(issuers.stop);
const [ONE, TWO] = [`${issuers.url}/one`, `${issuers.url}/two`];
const env = { OS_TENANCY_POSTURE: 'group', OS_SSO_ISSUERS: `${ONE},${TWO}` };
const giveSet = {
  handler: async ({ input, records }) =>
    void (await records.create('sys_user_permission_set', input)),
};
const app = await bootShared({ env, config: { functions: { giveSet } } });
const other = await organization(app, 'other');

const settings = (providerId, domain) => ({ providerId, issuer: ONE, domain, oidcConfig: CLIENT });
const BY_INVITATION = { autoJoin: false };

function provider(providerId, manager, at = app) {
  async function through(start, claims) {
    const { url, cookie } = await start;
    return comeBack(at, await issuers.authorize(url, claims), cookie);
  }
  const signIn = (email, more) => through(begin(at.anonymous, { providerId }), person(email, more));
  return {
    signIn,
    outcome: async (email, more) => (await signIn(email, more)).outcome,
    connect: (user, email = user.email) =>
      through(begin(user, { providerId }, '/auth/sso/connect'), person(email)),
    update: (changes, by = manager) =>
      by.ok('POST', '/auth/sso/update-provider', { providerId, ...changes }),
    remove: () => manager.ok('POST', '/auth/sso/delete-provider', { providerId }),
  };
}

/** An organization whose admin has set up a provider, and claims the operator's domain for it too. */
async function tenant(slug) {
  const id = await organization(app, slug);
  const member = (name, more) =>
    app.member({ organizationId: id, email: `${name}@${slug}.example`, ...more });
  const admin = await member('admin', { role: 'admin' });
  const domain = `${slug}.example,${OPERATOR.email.split('@')[1]}`;
  const register = () =>
    admin.ok('POST', '/auth/sso/register', {
      ...settings(slug, domain),
      ...BY_INVITATION,
      organizationId: id,
    });
  await register();
  const invite = (email, role) =>
    admin.ok('POST', '/auth/organization/invite-member', { email, role });
  return { id, admin, member, invite, register, ...provider(slug, admin) };
}

const reach = async (api) => (await api.get('/auth/organization/list')).map(({ slug }) => slug);
const status = async (api) => (await api.send('GET', '/auth/organization/list')).status;
const userOf = async (api) => (await api.get('/auth/get-session')).user;

it("lets a tenant's provider open its own members, and nobody else", async () => {
  const a = await tenant('a');
  const ann = await a.member('ann');
  const stranger = await app.member({ organizationId: other, email: 'bob@a.example' });
  expect(await userOf(await a.signIn('Ann@A.example', { sub: 'ann' }))).toMatchObject({
    id: ann.id,
  });
  expect(await a.outcome('new@a.example')).toBe('not_invited');

  // From then on the subject says who it is, and the address does not.
  expect((await userOf(await a.signIn(stranger.email, { sub: 'ann' }))).id).toBe(ann.id);
  expect(await a.outcome(ann.email, { sub: 'ANN' })).toBe('account_not_linked');

  await a.invite('new@a.example', 'admin');
  const invited = await a.signIn('new@a.example', { name: 'Nia' });
  expect(await userOf(invited)).toMatchObject({ name: 'Nia', emailVerified: false });
  expect((await invited.get('/auth/me/permissions')).posture).toBe('TENANT_ADMIN');
  expect(await a.admin.get('/auth/organization/list-invitations')).toEqual([]);

  // The operator made the organization, and so is a member of it.
  await a.invite(stranger.email);
  await a.update({ autoJoin: true });
  for (const email of [OPERATOR.email, OPERATOR.email.toUpperCase(), stranger.email]) {
    expect(await a.outcome(email)).toBe('not_invited');
  }
  expect((await a.connect(app.operator, OPERATOR.email)).outcome).toBe('not_invited');
  expect(await reach(stranger)).toEqual(['other']);
  expect(await reach(await a.signIn('anyone@a.example'))).toEqual(['a']);
  expect(await a.outcome('anyone@b.example')).toBe('domain_not_allowed');
  expect(await a.outcome('x@a.example', { email_verified: false })).toBe('email_not_verified');

  // Whoever is removed is out, and does not join again by themselves.
  await a.admin.ok('POST', '/auth/organization/remove-member', {
    memberIdOrEmail: 'new@a.example',
  });
  expect(await status(invited)).toBe(401);
  expect(await a.outcome('new@a.example')).toBe('not_invited');
  await a.invite('new@a.example');
  expect(await a.outcome('new@a.example')).toBe('in');
  await a.update({ domain: 'b.example' });
  expect(await a.outcome('new@a.example')).toBe('domain_not_allowed');
});

it('keeps such a session in its organization, whatever becomes of the account', async () => {
  const b = await tenant('b');
  const bea = await b.member('bea');
  const session = await b.signIn(bea.email);
  const { id: invitationId } = await app.operator.ok('POST', '/auth/organization/invite-member', {
    email: bea.email,
    organizationId: other,
  });
  const accept = ['POST', '/auth/organization/accept-invitation', { invitationId }];
  expect(await session.verdict(...accept)).toBe('403 PERMISSION_DENIED');
  await bea.ok(...accept);

  expect(await reach(session)).toEqual(['b']);
  for (const request of [
    ['POST', '/auth/organization/set-active', { organizationId: other }],
    ['GET', '/auth/organization/list-members', undefined, { 'x-organization-id': other }],
    ['POST', '/auth/change-password', { currentPassword: PASSWORD, newPassword: 'a new one!' }],
    ['POST', '/auth/sso/connect', { providerId: 'b', callbackURL: '/' }],
    ['POST', '/auth/two-factor/enable', { password: PASSWORD }],
    ['GET', '/auth/list-sessions'],
    ['POST', '/auth/revoke-other-sessions'],
  ]) {
    expect([request, await session.verdict(...request)]).toEqual([
      request,
      '403 PERMISSION_DENIED',
    ]);
  }
  await session.ok('POST', '/auth/organization/set-active', { organizationSlug: 'b' });
  expect(await reach(app.as((await session.ok('POST', '/keys', { name: 'k' })).key))).toEqual([
    'b',
  ]);

  // Now that she is another tenant's user too, it takes her own word.
  expect(await b.outcome(bea.email)).toBe('account_not_linked');
  expect((await b.connect(bea, b.admin.email)).outcome).toBe('email_does_not_match');
  expect(await reach(await b.connect(bea))).toEqual(['b']);
  expect(await reach(await b.signIn(bea.email))).toEqual(['b']);

  // Had the tenant made the account and given that word itself, a reset would take both back.
  await resetPassword(bea.email, 'her very own', settingsFor(app.folder));
  expect(await b.outcome(bea.email)).toBe('account_not_linked');
  await eventually(async () => expect(await status(session)).toBe(401));

  const late = await b.signIn(b.admin.email);
  const promote = (to) =>
    app.sql(`update sys_user set is_operator = ${to} where id = '${b.admin.id}'`);
  promote(1);
  expect([await status(late), await b.outcome(b.admin.email)]).toEqual([401, 'not_invited']);
  promote(0);
});

it('gives an admin no way to rise through a provider of their own', async () => {
  const c = await tenant('c');
  await app.operator.save('permission', { name: 'author', systemPermissions: ['manage_metadata'] });
  const owner = await c.member('owner', { role: 'owner' });
  const author = await c.member('author', { sets: ['author'] });
  const outcomes = async () => [await c.outcome(owner.email), await c.outcome(author.email)];
  await c.update({ label: 'Ours' }, owner);
  expect(await outcomes()).toEqual(['account_not_linked', 'account_not_linked']);
  await c.update({ oidcConfig: CLIENT }, owner);
  await c.update({ oidcConfig: CLIENT });
  expect(await outcomes()).toEqual(['in', 'account_not_linked']);
  await expect(c.update({ trustEmail: true })).rejects.toThrow('may do more than you');
  await c.update({ issuer: TWO, oidcConfig: CLIENT });
  expect(await outcomes()).toEqual(['account_not_linked', 'account_not_linked']);

  // Nor does what the provider has opened rise with its user, unless they have connected it.
  const cy = await c.member('cy');
  const keyOf = async (api) => app.as((await api.ok('POST', '/keys', { name: 'k' })).key);
  const session = await c.signIn(cy.email);
  const key = await keyOf(session);
  const role = (api, memberId, to) =>
    api.verdict('POST', '/auth/organization/update-member-role', { memberId, role: to });
  await role(owner, cy.email, 'owner');
  const grant = { user_id: cy.id, permission_set: 'author', organization_id: c.id };
  await app.operator.create('sys_user_permission_set', grant);
  const powers = async (api) => [
    (await api.get('/auth/me/permissions')).systemPermissions.sort().join(),
    await role(api, owner.email, 'owner'),
  ];
  const admins = ['manage_org_users', '403 PERMISSION_DENIED'];
  expect([await powers(session), await powers(key)]).toEqual([admins, admins]);
  expect(await powers(await keyOf(await c.connect(cy)))).toEqual([
    'manage_metadata,manage_org_users',
    '200',
  ]);
  await c.remove();
  expect(await powers(key)).toEqual(admins);
});

it("holds the hooks and flows that run as a session's user to its ceiling", async () => {
  const k = await tenant('k');
  const [kim, kit] = [await k.member('kim', { role: 'admin' }), await k.member('kit')];
  const sets = ['by_hand', 'direct', 'hooked', 'passed_on'];
  const granting = (name, start) =>
    flow(name, start, [
      ['script', { function: 'giveSet', inputs: { user_id: kit.id, permission_set: name } }],
    ]);
  const onCreate = (objectName) => ({ objectName, triggerType: 'record-after-create' });
  const relay = ['create_record', { objectName: 'relay', fields: { line: 'x' } }];
  await app.operator.createPackage({
    id: 'com.test.vault',
    objects: ['knock', 'relay', 'echo'].map((name) => ({
      name,
      fields: { line: { type: 'text' } },
    })),
    permissions: ['keeper', ...sets].map((name) => ({ name, systemPermissions: ['keep_vault'] })),
    hooks: [
      hookOf('queued', 'knock', 'afterInsert', "await object('echo').insert({});", { async: true }),
    ],
    flows: [
      granting('by_hand', {}),
      granting('hooked', onCreate('echo')),
      granting('direct', onCreate('knock')),
      flow('pass_on', onCreate('knock'), [relay], { runAs: 'system' }),
      granting('passed_on', onCreate('relay')),
    ],
  });
  const session = await k.signIn(kim.email);
  const keeper = { user_id: kim.id, permission_set: 'keeper', organization_id: k.id };
  await app.operator.create('sys_user_permission_set', keeper);
  async function grantedBy(api) {
    await api.create('knock', {});
    await trigger(api, 'by_hand');
    await settled(app);
    const grants = await k.admin.query('sys_user_permission_set');
    return grants.flatMap((each) => (each.user_id === kit.id ? each.permission_set : [])).sort();
  }
  expect([await grantedBy(session), await grantedBy(kim)]).toEqual([[], sets]);
});

it('holds a run to the ceiling of the session or key that answers it', async () => {
  const n = await tenant('n');
  const [nia, ned] = [await n.member('nia', { role: 'admin' }), await n.member('ned')];
  const ask = ['screen', { fields: [{ name: 'note' }] }];
  const give = [
    'script',
    { function: 'giveSet', inputs: { user_id: ned.id, permission_set: '{set}' } },
  ];
  const variables = [{ name: 'set', isInput: true }];
  const sets = ['safe_keeper', 'safe_one', 'safe_two'];
  await app.operator.createPackage({
    id: 'com.test.safe',
    permissions: sets.map((name) => ({ name, systemPermissions: ['keep_safe'] })),
    flows: [
      flow('asked_twice', {}, [ask, ask, give], { variables }),
      flow('signalled', {}, [signal('go'), ask, give], { variables }),
      flow('forked', {}, [parallel({ left: [ask], right: [signal('go')] }), give], { variables }),
    ],
  });
  const session = await n.signIn(nia.email);
  const key = app.as((await session.ok('POST', '/keys', { name: 'k' })).key);
  const granted = async () =>
    (await n.admin.query('sys_user_permission_set')).flatMap((each) =>
      each.user_id === ned.id ? each.permission_set : [],
    );

  const answer = (api, name, runId, note) =>
    onRun(api, name, runId, 'resume', { inputs: { note } });

  // Each run comes to its last screen before Nia may give a set, which only her password's session then may.
  const runs = [];
  for (const [name, set, starter, answerer] of [
    ['asked_twice', 'safe_one', session, nia],
    ['asked_twice', 'safe_one', nia, session],
    ['asked_twice', 'safe_one', nia, key],
    ['signalled', 'safe_one', nia, session],
    ['asked_twice', 'safe_two', nia, nia],
  ]) {
    const { runId } = await start(starter, name, { set });
    expect((await answer(answerer, name, runId, 'first')).status).toBe(200);
    runs.push([name, runId]);
  }

  // A run that is under way has its access in hand already.
  const { runId } = await start(nia, 'forked', { set: 'safe_one' });
  const mark = (status) =>
    app.sql('update sys_flow_run set status = ? where id = ?', status, runId);
  mark('running');
  const early = await onRun(session, 'forked', runId, 'resume', { signalName: 'go' });
  expect(early.body.error?.code).toBe('RESUME_IN_PROGRESS');
  mark('paused');

  const keeper = { user_id: nia.id, permission_set: 'safe_keeper', organization_id: n.id };
  await app.operator.create('sys_user_permission_set', keeper);
  const codes = [];
  for (const run of runs) codes.push((await answer(nia, ...run, 'last')).body.error?.code);
  expect(codes).toEqual([...Array(4).fill('FLOW_FAILED'), undefined]);
  expect(await granted()).toEqual(['safe_two']);
});

it('neither shows nor leaves to a session a run that may do more than its ceiling allows', async () => {
  const o = await tenant('o');
  const oda = await o.member('oda', { role: 'admin' });
  const session = await o.signIn(oda.email);
  await app.operator.createPackage({
    id: 'com.test.gate',
    permissions: [{ name: 'gatekeeper', systemPermissions: ['open_gate'] }],
    flows: [flow('gate', {}, [['screen', { title: 'Code 1234', waitForInput: true }]])],
  });
  const grant = { user_id: oda.id, permission_set: 'gatekeeper', organization_id: o.id };
  await app.operator.create('sys_user_permission_set', grant);
  const [wide, narrow] = [await start(oda, 'gate'), await start(session, 'gate')];
  const { waiting } = await session.ok('GET', '/automation/_screens');
  expect(Object.fromEntries(waiting.map(({ runId, title }) => [runId, title ?? null]))).toEqual({
    [wide.runId]: null,
    [narrow.runId]: 'Code 1234',
  });
  const statuses = async (api, { runId }) => [
    (await api.send('GET', `/automation/gate/runs/${runId}/screen`)).status,
    (await onRun(api, 'gate', runId, 'retry')).status,
    (await onRun(api, 'gate', runId, 'resume')).status,
  ];
  expect(await statuses(session, wide)).toEqual([403, 403, 403]);
  expect(await statuses(session, narrow)).toEqual([200, 409, 200]);
  expect(await statuses(oda, wide)).toEqual([200, 409, 200]);
});

it('ends sessions and links with their provider, their member and their organization', async () => {
  const d = await tenant('d');
  const [dan, dot] = [await d.member('dan'), await d.member('dot')];
  let session = await d.signIn(dan.email, { sub: '1' });
  await d.update({ label: 'Renamed', oidcConfig: CLIENT });
  expect(await status(session)).toBe(200);

  // Subject 1 of the next issuer, or of the next provider with this id, is someone else.
  await d.update({ issuer: TWO, oidcConfig: CLIENT });
  expect(await status(session)).toBe(401);
  session = await d.signIn(dot.email, { sub: '1' });
  expect((await userOf(session)).id).toBe(dot.id);
  issuers.instead.keys = async () => void (await d.remove(), await d.register());
  expect(await d.outcome(dot.email, { sub: '1' })).toBe('invalid_state');
  delete issuers.instead.keys;
  expect([await status(session), await status(dot)]).toEqual([401, 200]);
  session = await d.signIn(dan.email, { sub: '1' });
  expect((await userOf(session)).id).toBe(dan.id);

  await join(app, dan, other);
  await d.admin.ok('POST', '/auth/admin/deactivate-user', { user: dan.id });
  expect(await status(session)).toBe(401);
  expect(await d.outcome(dan.email, { sub: '1' })).toBe('user_deactivated');

  session = await d.signIn(dot.email);
  const { url, cookie } = await begin(app.anonymous, { organizationSlug: 'd' });
  await removeOrganization(app.operator, d.id);
  expect(await reach(session)).toEqual([]);
  const late = await comeBack(app, await issuers.authorize(url, person(dot.email)), cookie);
  expect(late.outcome).toBe('invalid_state');
  await expect(d.signIn(dot.email)).rejects.toThrow('No single sign-on is set up');
});

it('closes an organization that requires its provider to other sessions, but for its owners', async () => {
  const e = await tenant('e');
  const [eve, owner] = [await e.member('eve'), await e.member('owner', { role: 'owner' })];
  const key = app.as((await eve.ok('POST', '/keys', { name: 'k' })).key);
  await join(app, eve, other);
  await expect(e.update({ required: true })).rejects.toThrow('Sign in through the provider');
  await e.update({ required: true }, await e.signIn(e.admin.email));
  expect([await reach(eve), await reach(owner), await reach(key)]).toEqual([
    ['other'],
    ['e'],
    ['e'],
  ]);
  const inside = [
    'GET',
    '/auth/organization/list-members',
    undefined,
    { 'x-organization-id': e.id },
  ];
  for (const request of [
    inside,
    ['POST', '/auth/organization/set-active', { organizationId: e.id }],
  ]) {
    await expect(eve.ok(...request)).rejects.toThrow('requires single sign-on');
  }
  expect((await eve.get('/auth/sso/connections')).connections).toEqual([
    { providerId: 'e', label: 'e', organizationName: 'e', required: true },
  ]);
  expect(await (await e.connect(eve)).verdict(...inside)).toBe('200');
  await e.update({ required: false }, owner);
  expect(await eve.verdict(...inside)).toBe('200');
});

it('leads an address to a provider only on the word of the operator, and shows strangers no tenant', async () => {
  const [f, g] = [await tenant('f'), await tenant('g')];
  const leadsTo = async (email) => {
    const { body } = await app.anonymous.send('POST', '/auth/sign-in/sso', {
      email,
      callbackURL: '/',
    });
    return body.url && new URL(body.url).searchParams.get('redirect_uri').split('/').at(-1);
  };
  await g.update({ domain: 'f.example' });
  expect(await leadsTo(f.admin.email)).toBeUndefined();
  await expect(g.update({ domainVerified: true })).rejects.toThrow('Only the operator');
  await f.update({ domain: 'f.example', domainVerified: true }, app.operator);
  expect(await leadsTo('Nobody@F.example')).toBe('f');
  await expect(g.update({ domainVerified: true }, app.operator)).rejects.toThrow('409');
  expect(await f.update({ domain: 'f.example,g.example' })).toMatchObject({
    domainVerified: false,
  });
  expect(await leadsTo(g.admin.email)).toBeUndefined();

  expect(await app.anonymous.get('/auth/sso/choices')).toEqual({ providers: [], hasOthers: true });
  const { providers } = await g.admin.get('/auth/sso/providers');
  expect(providers.map(({ redirectURI }) => redirectURI)).toEqual([
    `${app.url}/api/v1/auth/sso/callback/g`,
  ]);
  await expect(f.update({ label: 'Mine' }, g.admin)).rejects.toThrow('404');
  const key = app.as((await g.admin.ok('POST', '/keys', { name: 'k' })).key);
  const more = settings('more', 'g.example');
  for (const [by, path, body, verdict] of [
    [g.admin, 'delete-provider', { providerId: 'f' }, '404 RESOURCE_NOT_FOUND'],
    [key, 'delete-provider', { providerId: 'g' }, '403 PERMISSION_DENIED'],
    [g.admin, 'register', more, '403 PERMISSION_DENIED'],
    [g.admin, 'register', { ...more, organizationId: other }, '403 PERMISSION_DENIED'],
    [g.admin, 'register', { ...more, organizationId: g.id }, '409 RESOURCE_CONFLICT'],
    [app.operator, 'register', settings('g', 'x.example'), '409 RESOURCE_CONFLICT'],
    [g.admin, 'update-provider', { providerId: 'g', domain: '*' }, '400 INVALID_REQUEST'],
    [g.admin, 'update-provider', { providerId: 'g', issuer: TWO }, '400 INVALID_REQUEST'],
  ]) {
    expect([body, await by.verdict('POST', `/auth/sso/${path}`, body)]).toEqual([body, verdict]);
  }
  expect(await g.admin.verdict('GET', `/auth/sso/providers?organizationId=${f.id}`)).toMatch(
    /^403/,
  );
  expect(JSON.stringify([providers, dump(app)])).not.toContain(CLIENT.clientSecret);
});

it('finishes a sign-in on whichever node the browser comes back to, and on only one', async () => {
  const i = await tenant('i');
  const port = String(await freePort());
  await boot({ folder: app.folder, env: { ...env, OS_PORT: port, OS_BASE_URL: app.url } });
  const there = (address) => address.replace(app.url, `http://127.0.0.1:${port}`);
  async function away() {
    const { url, cookie } = await begin(app.anonymous, { providerId: 'i' });
    return [await issuers.authorize(url, person(i.admin.email)), cookie];
  }
  const [first, itsCookie] = await away();
  expect(await reach(await comeBack(app, there(first), itsCookie))).toEqual(['i']);
  const [address, cookie] = await away();
  const tries = [address, there(address), address, there(address)];
  const answers = await Promise.all(tries.map((each) => comeBack(app, each, cookie)));
  expect(answers.filter(({ outcome }) => outcome === 'in')).toHaveLength(1);
});

it('audits each change of a provider for its own organization, without the secret', async () => {
  const audited = await tenant('audited');
  for (const changes of [{ trustEmail: true }, { trustEmail: true }, { oidcConfig: CLIENT }]) {
    await audited.update(changes);
  }
  await expect(audited.update({ domain: '*' })).rejects.toThrow('400');
  await audited.update({ domainVerified: false, label: 'Renamed' }, app.operator);
  await audited.remove();
  expect(await audited.admin.verdict('PUT', `/meta/sso%20provider/${audited.id}`, {})).toMatch(
    /^403/,
  );
  const eventsOf = async (api, query = '') => (await api.get(`/auth/sso/providers${query}`)).events;
  const events = await eventsOf(audited.admin);
  const { name } = await userOf(audited.admin);
  expect(events.map(({ kind, actor, changed }) => [kind, actor, ...changed])).toEqual([
    ['removed', name],
    ['changed', 'Operator', 'label'],
    ['changed', name, 'clientSecret'],
    ['changed', name, 'trustEmail'],
    ['added', name],
  ]);
  expect(events[0].provider).toMatchObject({ label: 'Renamed', issuer: ONE, trustEmail: true });
  expect(JSON.stringify(app.sql('select note from sys_metadata_audit'))).not.toMatch(
    /client\/secret/,
  );
  expect(await eventsOf(app.operator, `?organizationId=${audited.id}`)).toEqual(events);
  expect(await eventsOf(await app.member({ organizationId: other, role: 'admin' }))).toEqual([]);
});

it("opens no account through the environment's provider while a tenant may know its password", async () => {
  const h = await tenant('h');
  await app.operator.ok('POST', '/auth/sso/register', settings('staff', '*'));
  const staff = provider('staff', app.operator);
  const made = await h.member('made');
  const ci = app.as((await made.ok('POST', '/keys', { name: 'CI' })).key);
  expect(await staff.outcome(made.email)).toBe('in');
  expect([await status(made), await status(ci)]).toEqual([200, 200]);

  async function madeByTenant(email) {
    await h.admin.ok('POST', '/auth/admin/create-user', { email, password: PASSWORD });
    return { ...(await app.signIn(email)), email };
  }
  const honest = await madeByTenant('honest@h.example');
  expect(await staff.outcome(honest.email)).toBe('account_not_linked');
  await staff.connect(honest);
  expect([await staff.outcome(honest.email), await status(honest)]).toEqual(['in', 200]);

  // The operator trusts this provider, so an account that it made is no stranger's.
  await h.invite('fresh@h.example');
  const { id: freshId } = await userOf(await staff.signIn('fresh@h.example'));
  const vouched = app
    .sql(`select user_id from sys_account where is_vouched = 1`)
    .map((row) => row.user_id);
  expect([vouched.includes(freshId), vouched.includes((await userOf(honest)).id)]).toEqual([
    true,
    false,
  ]);

  const squatter = await madeByTenant('victim@h.example');
  const key = app.as((await squatter.ok('POST', '/keys', { name: 'k' })).key);
  const tenants = await h.connect(squatter);

  expect([await staff.outcome(squatter.email), await status(key)]).toEqual([
    'account_not_linked',
    200,
  ]);
  await resetPassword(squatter.email, 'her very own', settingsFor(app.folder));
  const victim = await staff.signIn(squatter.email);
  await join(app, { ...victim, email: squatter.email }, other);
  expect(await reach(victim)).toEqual(['other', 'h']);
  expect([await status(squatter), await status(key), await status(tenants)]).toEqual([
    401, 401, 401,
  ]);
  await expect(app.signIn(squatter.email)).rejects.toThrow('401');
  expect(await h.outcome(squatter.email)).toBe('account_not_linked');

  // For the operator there is no other way in than to connect.
  expect(await staff.outcome(OPERATOR.email)).toBe('account_not_linked');
  await staff.connect(app.operator, OPERATOR.email);
  const operator = await staff.signIn(OPERATOR.email);
  expect((await operator.get('/auth/me/permissions')).posture).toBe('PLATFORM_ADMIN');
  expect(await status(app.operator)).toBe(200);

  // A tenant's invitation is good for an account, and makes nobody a member unasked.
  expect(await staff.outcome('new@x.example')).toBe('not_invited');
  await staff.update({ domain: 'x.example', autoJoin: true });
  expect(await staff.update({ domain: '*' })).toMatchObject(BY_INVITATION);
  await h.invite('new@x.example');
  expect(await reach(await staff.signIn('new@x.example'))).toEqual([]);
  await app.operator.ok('POST', '/auth/admin/deactivate-user', {
    user: 'new@x.example',
    everywhere: true,
  });
  expect(await staff.outcome('new@x.example')).toBe('user_deactivated');
});

it("takes an organization's own provider for a second factor, and not the environment's", async () => {
  const j = await tenant('j');
  await app.operator.ok('POST', '/auth/sso/register', settings('all', 'j.example'));
  const all = provider('all', app.operator);
  const [phone, jo] = [await enrol(j.admin), await j.member('jo')];
  await requireFactor(j.admin);
  expect([
    await status(await j.signIn(jo.email)),
    await status(await j.signIn(j.admin.email)),
  ]).toEqual([200, 200]);

  const members = ['GET', '/auth/organization/list-members'];
  expect(await (await all.signIn(jo.email)).verdict(...members)).toBe('403 SECOND_FACTOR_REQUIRED');
  const held = await all.connect(j.admin);
  expect(await held.verdict(...members)).toBe('403 SECOND_FACTOR_REQUIRED');
  await held.ok('POST', '/auth/two-factor/verify-totp', { code: phone.code() });
  expect(await held.verdict(...members)).toBe('200');
});

it('lets people join an app of one organization, and doubts passwords where anyone can sign up', async () => {
  const single = await boot({ env: { OS_SSO_ISSUERS: ONE } });
  await single.operator.ok('POST', '/auth/sso/register', settings('staff', 'example.com'));
  const staff = provider('staff', single.operator, single);
  const admin = await single.member({ role: 'admin' });
  const account = (email) => ({ email, name: email, password: PASSWORD });
  await admin.ok('POST', '/auth/admin/create-user', account('kept@example.com'));
  expect(await staff.outcome('kept@example.com')).toBe('in');
  expect(await reach(await staff.signIn('new@example.com'))).toEqual(['default']);

  // A capability that everyone gets later puts nobody above whoever set a provider up.
  const { organizationId } = admin;
  await admin.ok('POST', '/auth/sso/register', {
    ...settings('own', 'own.example'),
    organizationId,
  });
  await single.operator.save('permission', {
    name: 'everyone',
    isDefault: true,
    systemPermissions: ['see_costs'],
  });
  const joined = await provider('own', admin, single).signIn('new@own.example');
  expect(await joined.get('/auth/me/permissions')).toMatchObject({
    posture: 'MEMBER',
    systemPermissions: ['see_costs'],
  });

  await single.restart({ env: { OS_SSO_ISSUERS: ONE, OS_SIGNUP: 'open' } });
  await single.anonymous.ok('POST', '/auth/sign-up/email', account('doubted@example.com'));
  expect(await staff.outcome('doubted@example.com')).toBe('account_not_linked');
});
