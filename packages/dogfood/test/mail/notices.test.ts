import { createClient } from '@objectsmith/client';
import { ObjectStackClient } from '@objectstack/client';
import { pino } from 'pino';
import { expect, it, onTestFinished } from 'vitest';
import { bootShared, start } from '../support/app.js';
import { setClock } from '../support/clock.js';
import {
  endedRuns,
  eventually,
  flow,
  loop,
  onTask,
  otherSystem,
  TASK,
  trigger,
} from '../support/flows.js';
import { mailServer, notifying, settled } from '../support/mail.js';
import { join, organization, twoTenants } from '../support/tenants.js';

const box = await mailServer();
const env = { ...box.env, OS_TENANCY_POSTURE: 'isolated' };
const logger = pino({ level: 'silent' });
const app = await bootShared({ env, logger });
const api = app.operator;
await api.createPackage({
  id: 'com.test.tasks',
  objects: [TASK],
  permissions: [{ name: 'author', systemPermissions: ['manage_metadata'] }],
  positions: [{ name: 'lead' }],
});
const { a, b } = await twoTenants(app, ['author']);
const notify = await notifying(api);
const mail = await notifying(api, ['email']);
const inbox = (user, query = '') => user.get(`/notifications?${query}`);
const titles = async (user, query?) =>
  (await inbox(user, query)).notifications.map(({ title }) => title);
const errorOf = async (run) => (await run).body.error.message;
const issuesOf = async (...request) => (await api.send(...request)).details.issues;

it('reaches members by id, address, role and position, once each, and nobody else', async () => {
  const [lead, former] = [
    await app.member({ organizationId: a.id }),
    await app.member({ organizationId: a.id }),
  ];
  await a.admin.create('sys_user_position', { user_id: lead.id, position: 'lead' });
  const ended = { valid_until: '2020-01-01T00:00:00Z' };
  await a.admin.create('sys_user_position', { user_id: former.id, position: 'lead', ...ended });
  const outsiders = [b.member.id, b.admin.email, 'stranger@example.com', 'role:nobody', '\0', null];
  const named = [a.member.id, a.member.email.toUpperCase(), 'role:admin', 'role:lead'];
  await notify({ recipients: [...named, ...outsiders], title: 'Hello', topic: 'hello' }, a.admin);
  const users = [a.member, a.admin, lead, former, b.member, b.admin];
  expect(await Promise.all(users.map((user) => titles(user, 'type=hello')))).toEqual([
    ...[['Hello'], ['Hello'], ['Hello']],
    ...[[], [], []],
  ]);
  for (const recipients of [outsiders, [], null]) {
    expect(await errorOf(mail({ recipients, title: 'Lost' }, a.admin))).toContain(
      'None of its recipients is a member',
    );
  }
  expect((await api.get('/mail')).total).toBe(0);
});

it("serves the published client and our own the caller's inbox, and no link that runs script", async () => {
  const user = await app.member({ organizationId: a.id });
  const links = ['/activity', 'https://x.example/a', ' javascript:alert(1)', '//x.example'];
  for (const [at, actionUrl] of links.entries()) {
    const notice = { recipients: user.id, title: `N${at}`, message: '<b>\0', actionUrl };
    await notify({ ...notice, ...(at === 0 && { topic: 'first', severity: 'critical' }) }, a.admin);
  }
  const client = new ObjectStackClient({ baseUrl: app.url, token: user.token, logger });
  await client.connect();
  const { notifications, unreadCount } = await client.notifications.list();
  expect([unreadCount, ...notifications.map(({ actionUrl }) => actionUrl)]).toEqual([
    ...[4, undefined, undefined],
    ...['https://x.example/a', '/activity'],
  ]);
  const first = notifications[3];
  expect(first).toMatchObject({ type: 'first', body: '<b>', severity: 'critical', read: false });

  const ids = [first.id];
  expect((await a.admin.ok('POST', '/notifications/read', { ids })).readCount).toBe(0);
  expect(await client.notifications.markRead(ids)).toEqual({ success: true, readCount: 1 });
  expect((await client.notifications.markRead([])).readCount).toBe(0);
  expect(await client.notifications.list({ read: false, limit: 1 })).toMatchObject({
    notifications: [{ title: 'N3' }],
    unreadCount: 3,
  });
  const own = createClient({ url: app.url, token: user.token }).notifications;
  expect((await own.list({ read: true })).notifications).toMatchObject([{ id: first.id }]);
  expect((await own.markRead(ids)).readCount).toBe(0);
  expect(await client.notifications.markAllRead()).toEqual({ success: true, readCount: 3 });

  await join(app, user, b.id);
  await box.take(user.email);
  expect(await titles(user)).toEqual([]);
});

it('tells a stream on another node of each change, until its session ends', async () => {
  const user = await app.member({ organizationId: a.id });
  const other = await start({ folder: app.folder, env, logger });
  onTestFinished(other.stop);
  const { notifications } = createClient({ url: other.url, token: user.token });
  const events = (await notifications.subscribe())[Symbol.asyncIterator]();
  await notify({ recipients: user.id, title: 'Live' }, a.admin);
  expect((await events.next()).value).toEqual({ organizationId: a.id });
  await user.ok('POST', '/notifications/read/all');
  expect((await events.next()).value).toEqual({ organizationId: a.id });
  await user.ok('POST', '/auth/sign-out');
  await expect(events.next()).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
});

it('sends nothing for a run that fails, and keeps values as text in what it does send', async () => {
  const to = { recipients: a.member.id, channels: ['inbox', 'email'], topic: 'undone' };
  const refuse = ['end', { outcome: 'refused' }];
  await api.save('flow', flow('fails', {}, [['notify', { ...to, title: 'No' }], refuse]));
  const { total } = await api.get('/mail');
  await trigger(a.admin, 'fails');
  expect((await endedRuns(a.admin, 'fails'))[0].steps[1].status).toBe('undone');
  expect([await titles(a.member, 'type=undone'), (await api.get('/mail')).total]).toEqual([
    [],
    total,
  ]);

  const title = 'Größe 大\r\nBcc: spy@example.com';
  const message = '<img src=x onerror="a">\n.\nmore';
  await mail({ recipients: [a.member.id, a.admin.id], title, message, actionUrl: '/x' }, a.admin);
  await box.take(a.admin.email);
  expect(await box.take(a.member.email)).toMatchObject({
    envelope: [a.member.email],
    to: { text: a.member.email },
    subject: 'Größe 大 Bcc: spy@example.com',
    text: `${message}\n\n${app.url}/x?organization=${a.id}`,
    html: expect.stringContaining('&lt;img src=x onerror=&quot;a&quot;&gt;<br>'),
  });
  await mail({ recipients: a.member.id, title: '=?utf-8?Q?Paid?=' }, a.admin);
  expect((await box.take(a.member.email)).subject).toBe('=?utf-8?Q?Paid?=');
});

it('tries a passing refusal again, gives a final one up, and holds up no flow while the server is silent', async () => {
  box.asked.length = 0;
  box.verdict = (address) => (address === a.admin.email ? 550 : 451);
  await mail({ recipients: [a.admin.id, a.member.id], title: 'Twice' }, a.admin);
  const troubled = async () =>
    (await api.get('/mail?troubled=true')).mails.map(({ to, status }) => `${status} ${to}`).sort();
  await eventually(async () =>
    expect(await troubled()).toEqual([`failed ${a.admin.email}`, `retrying ${a.member.email}`]),
  );

  const release = box.stall();
  const many = loop(
    [...Array(12).keys()],
    [['notify', { recipients: a.member.id, title: 'Slow', channels: ['email'] }]],
  );
  await api.save('flow', flow('many', {}, [many]));
  await api.save('flow', flow('meanwhile', onTask('create'), []));
  await trigger(a.admin, 'many');
  await eventually(() => expect(box.asked.length).toBeGreaterThanOrEqual(10));
  await a.admin.create('task', {});
  expect((await endedRuns(a.admin, 'meanwhile'))[0].status).toBe('completed');

  // A stop does not wait for the server, and loses no mail.
  await app.restart();
  release();
  await settled(app);
  expect(
    box.mails
      .splice(0)
      .map(({ subject }) => subject)
      .sort(),
  ).toEqual([...Array(12).fill('Slow'), 'Twice']);
  expect(box.asked.filter((address) => address === a.admin.email)).toHaveLength(1);
  expect(await troubled()).toEqual([`failed ${a.admin.email}`]);
  expect(app.sql('select id from sys_mail where content is not null')).toEqual([]);
});

it("fills in a template in its locale, and never another tenant's", async () => {
  const template = {
    name: 'done',
    subject: 'Done: {{task.title}}',
    bodyHtml: '<h1>{{ task.title }}</h1>{{{rule}}}<a href="{{url}}">Open</a>',
    variables: [{ name: 'task', required: true }, { name: 'rule' }],
  };
  await api.save('email_template', template);
  const config = {
    recipients: '{current_user.id}',
    channels: ['inbox', 'email'],
    topic: 'done',
    template: 'done',
    templateData: { task: '{record}', rule: '<hr>' },
    locale: '{record.note}',
    sourceObject: 'task',
    sourceId: '{record.id}',
  };
  const telling = (changes) =>
    flow('tell', onTask('create'), [['notify', { ...config, ...changes }]]);
  for (const [changes, code] of [
    [{ template: 'none' }, 'unknown_reference'],
    [{ templateData: {} }, 'missing_variable'],
    [{ template: undefined }, 'invalid_shape'],
  ]) {
    expect(await issuesOf('PUT', '/meta/flow/tell', telling(changes))).toMatchObject([{ code }]);
  }
  expect(await issuesOf('PUT', '/meta/email_template/bare', { bodyText: 'x' })).toMatchObject([
    { path: 'subject' },
  ]);
  await api.save('flow', telling());
  const blank = { ...template, subject: '{{task.titel}} {{task.owner_id.name}} {{task.id}}' };
  expect(
    (await api.plan('PUT', '/meta/email_template/done', blank)).warnings.filter(
      ({ code }) => code === 'empty_placeholder',
    ),
  ).toMatchObject([
    { name: 'tell', message: expect.stringMatching(/no field "titel".*"title"/) },
    { name: 'tell', message: expect.stringContaining('"owner_id" is only an id') },
  ]);

  const german = { name: 'done.de', locale: 'de', subject: 'Von b', bodyText: '{{task.title}}' };
  await b.member.save('email_template', german);
  for (const name of ['done', 'auth.password_reset']) {
    expect(await b.member.verdict('PUT', `/meta/email_template/${name}`, { ...german, name })).toBe(
      '403 PERMISSION_DENIED',
    );
  }
  const task = { title: '<i>{{rule}}', note: 'de-CH' };
  const { id } = await a.admin.create('task', task);
  await b.admin.create('task', task);
  expect(await box.take(b.admin.email)).toMatchObject({ subject: 'Von b', html: false });
  expect(await box.take(a.admin.email)).toMatchObject({
    subject: 'Done: <i>{{rule}}',
    html: `<h1>&lt;i&gt;{{rule}}</h1><hr><a href="${app.url}/data/task/record/${id}?organization=${a.id}">Open</a>`,
  });
});

it('follows renames into flows, templates and links, and refuses to remove what they use', async () => {
  const { title, ...others } = TASK.fields;
  const path = '/meta/object/task?package=com.test.tasks&force=true';
  expect(await issuesOf('PUT', path, { ...TASK, fields: others })).toMatchObject(
    Array(2).fill({ type: 'email_template', name: 'done' }),
  );
  // A tenant's own template holds up nobody else's change.
  expect((await api.plan('PUT', path, { ...TASK, fields: others })).warnings).toContainEqual(
    expect.objectContaining({ name: 'done.de', code: 'unknown_reference' }),
  );
  expect(await issuesOf('DELETE', '/meta/email_template/done')).toMatchObject([{ name: 'tell' }]);

  const fields = { ...others, heading: { ...title, renamedFrom: 'title' } };
  const renamed = { ...TASK, name: 'job', renamedFrom: 'task', fields };
  await api.save('object', renamed, 'package=com.test.tasks');
  expect((await api.item('email_template', 'done')).subject).toBe('Done: {{task.heading}}');
  expect((await api.item('flow', 'tell')).nodes[1].config.sourceObject).toBe('job');
  const [{ actionUrl }] = (await inbox(a.admin, 'type=done')).notifications;
  expect(actionUrl).toMatch(/^\/data\/job\/record\//);
  await a.admin.create('job', { heading: 'Renamed' });
  expect((await box.take(a.admin.email)).subject).toBe('Done: Renamed');
});

it('erases the notices about a record with it, and not before', async () => {
  const [{ id }] = (await a.admin.query('job')).filter(({ heading }) => heading === 'Renamed');
  await a.admin.ok('DELETE', `/data/job/${id}`);
  expect(await titles(a.admin, 'type=done')).toEqual(['Done: Renamed', 'Done: <i>{{rule}}']);
  await a.admin.ok('DELETE', `/trash/job/${id}`);
  expect(await titles(a.admin, 'type=done')).toEqual(['Done: <i>{{rule}}']);
});

it('notifies once in a run that starts over after a call', async () => {
  const system = await otherSystem((_, response, count) =>
    response.writeHead(count === 1 ? 503 : 200).end(),
  );
  await app.restart({ env: { ...env, OS_HTTP_ALLOW: system.host } });
  const nodes = [
    ['notify', { recipients: b.member.id, title: 'Once', topic: 'once' }],
    ['http', { url: system.url }],
  ];
  const start = { objectName: 'job', triggerType: 'record-after-delete' };
  await api.save('flow', flow('calls', start, nodes, { errorHandling: { backoffMs: 0 } }));
  await b.admin.ok('DELETE', `/data/job/${(await b.admin.query('job'))[0].id}`);
  expect(await endedRuns(b.admin, 'calls')).toMatchObject([{ status: 'completed', retries: 1 }]);
  expect(await titles(b.member, 'type=once')).toEqual(['Once']);
});

it('fills new inboxes from many runs at once, and leaves nothing of an erased organization', async () => {
  const organizationId = await organization(app, 'c');
  const admin = await app.member({ organizationId, role: 'admin' });
  const recipients = ['role:owner', admin.id];
  await Promise.all([...Array(6).keys()].map((title) => notify({ recipients, title }, admin)));
  expect((await titles(admin)).sort().join('')).toBe('012345');
  // Runs that tell the same people in opposite orders do not wait for each other.
  const nodes = recipients.map((one) => ['notify', { recipients: one, title: 'Crossed' }]);
  await api.save('flow', flow('forth', {}, nodes));
  await api.save('flow', flow('back', {}, nodes.toReversed()));
  const runs = Array.from({ length: 16 }, (_, at) => trigger(admin, at % 2 ? 'forth' : 'back'));
  expect((await Promise.all(runs)).map(({ status }) => status)).toEqual(Array(16).fill(200));
  await mail({ recipients: admin.id, title: 'Last' }, admin);
  await box.take(admin.email);

  const counts = () =>
    ['sys_notification', 'sys_inbox', 'sys_mail'].map(
      (table) =>
        app.sql(`select 1 from ${table} where organization_id = '${organizationId}'`).length,
    );
  expect(counts()).toEqual([44, 2, 1]);
  await api.ok('POST', '/auth/organization/delete', { organizationId, force: true });
  await api.ok('POST', '/auth/organization/erase', { organizationId, force: true });
  await eventually(() => expect(counts()).toEqual([0, 0, 0]), 100);
});

it('keeps the newest thousand of an inbox, for ninety days', async () => {
  const user = await app.member({ organizationId: b.id });
  const each = loop([...Array(50).keys()], [['notify', { recipients: user.id, title: '{item}' }]]);
  await api.save('flow', flow('flood', {}, [each]));
  await notify({ recipients: user.id, title: 'Old', topic: 'old' }, b.admin);
  const others = 'organization_id, user_id, topic, severity, title, body, is_read, created_at';
  for (let round = 0; round < 10; round++) {
    app.sql(`insert into sys_notification (id, ${others})
      select concat('00${round}', id), ${others} from sys_notification where topic = 'old'`);
  }
  await trigger(b.admin, 'flood');
  const { notifications, total } = await inbox(user, 'limit=5000');
  expect([total, notifications.length, notifications[0].title]).toEqual([1000, 200, '49']);

  setClock(Date.now() + 91 * 24 * 3_600_000);
  const left = () => app.sql('select id from sys_notification union select id from sys_mail');
  await eventually(() => expect(left()).toEqual([]), 100);
});
