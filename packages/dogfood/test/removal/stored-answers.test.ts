import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import { flow, output } from '../support/flows.js';
import { INSTALL } from '../support/neighbours.js';
import { join, organization, twoTenants } from '../support/tenants.js';
import { eraseOrganization, removeOrganization, tracesOf } from '../support/traces.js';

const text = { type: 'text' };
const under = (reference) => ({ type: 'master_detail', reference });
const reading = [
  ['get_record', { objectName: 'firm', filter: { name: '{name}' }, outputVariable: 'found' }],
  ['assignment', { assignments: { said: '{found.name}' } }],
];
const app = await bootShared({ env: { OS_TENANCY_POSTURE: 'group' } });
const api = app.operator;
const manifest = {
  id: 'com.test.answers',
  version: '1.0.0',
  objects: [
    { name: 'firm', fields: { name: text, keeper: { type: 'user' } } },
    { name: 'site', fields: { name: text, firm: under('firm') } },
    { name: 'visit', fields: { site: { type: 'lookup', reference: 'site' } } },
    {
      name: 'memo',
      fields: {
        visit: { type: 'lookup', reference: 'visit' },
        about: { type: 'formula', expression: 'visit.site.name' },
      },
    },
  ],
  flows: [
    flow('say', {}, reading, output('said')),
    flow('tell', {}, reading, { ...output('said'), runAs: 'system' }),
    flow('refuse', {}, [['end', { outcome: 'refused' }]]),
  ],
  apis: [
    {
      ...{ name: 'tell', path: '/api/v1/apps/answers/tell', method: 'POST' },
      ...{ type: 'flow', target: 'tell', authRequired: false },
    },
  ],
};
await api.ok('POST', INSTALL, { manifest });
const { a, b } = await twoTenants(app);
const GONE = '409 ALREADY_DONE';

/** Sends a write with a key. Its `again` says what a repeat gets. */
async function keyed(who, method, path, body) {
  const send = () => who.send(method, path, body, headers);
  const headers = { 'idempotency-key': crypto.randomUUID() };
  const first = await send();
  async function again() {
    const { status, code, body: answer } = await send();
    return JSON.stringify(answer) === JSON.stringify(first.body) ? 'same' : `${status} ${code}`;
  }
  expect(await again()).toBe('same');
  return { ...first.body, text: JSON.stringify(first.body), again };
}

const repeats = async (sent) => {
  const verdicts = {};
  for (const [name, { again }] of Object.entries(sent)) verdicts[name] = await again();
  return verdicts;
};

async function erase(who, path) {
  await who.ok('DELETE', `/data/${path}`);
  return keyed(who, 'DELETE', `/trash/${path}`);
}

it('drops the answers that may hold an erased record, keeps the others, and makes no write again', async () => {
  const both = await app.member({ organizationId: b.id, role: 'admin' });
  await join(app, both, a.id, 'admin');
  const firm = await keyed(a.admin, 'POST', '/data/firm', { name: 'Secret Ltd' });
  const sites = Array(30).fill({ name: 'Secret Lane', firm: firm.id });
  // As an earlier version has stored it.
  const [{ id, outcome }] = app.sql('select id, outcome from sys_receipt');
  app.sql(`update sys_receipt set outcome = '${JSON.parse(outcome).sealed}' where id = '${id}'`);
  expect(await firm.again()).toBe('same');
  const many = await keyed(a.admin, 'POST', '/data/site/createMany', sites);
  const site = many.records.at(-1).id;
  const visit = await a.admin.create('visit', { site });
  const asked = { name: 'Secret Ltd' };
  const holding = {
    firm,
    many,
    fromAbroad: await keyed(both, 'PATCH', `/data/site/${site}`, {}),
    chosen: await keyed(a.admin, 'PATCH', `/data/visit/${visit.id}?select=site.firm.name`, {}),
    batch: await keyed(a.admin, 'POST', '/batch', {
      operations: [{ object: 'site', action: 'update', id: site, data: {} }],
    }),
    formula: await keyed(a.admin, 'POST', '/data/memo', { visit: visit.id }),
    flow: await keyed(a.admin, 'POST', '/automation/say/trigger', { params: asked }),
    stranger: await keyed(app.anonymous, 'POST', '/apps/answers/tell?org=a', asked),
  };
  for (const [name, each] of Object.entries(holding)) expect(each.text, name).toContain('Secret');
  const failed = await keyed(a.admin, 'POST', '/automation/refuse/trigger', {});
  const other = await keyed(a.admin, 'POST', '/data/firm', { name: 'Other' });
  const neighbour = await keyed(b.admin, 'POST', '/automation/refuse/trigger', {});

  const erasure = await erase(a.admin, `firm/${firm.id}`);
  expect(await repeats({ ...holding, failed, other, neighbour })).toEqual({
    ...Object.fromEntries(Object.keys(holding).map((name) => [name, GONE])),
    ...{ failed: expect.stringContaining('FLOW_FAILED'), other: 'same', neighbour: 'same' },
  });
  expect(await a.admin.values('firm', 'name')).toEqual(['Other']);
  expect(app.sql("select id from sys_flow_run where flow = 'refuse'")).toHaveLength(2);
  // What is left cannot be opened with any key.
  const left = app.sql(`select outcome from sys_receipt where organization_id = '${a.id}'`);
  expect(left.filter(({ outcome }) => outcome.includes('v1.'))).toHaveLength(2);

  await erase(a.admin, `firm/${other.id}`);
  expect(await repeats({ other, erasure })).toEqual({ other: GONE, erasure: 'same' });
});

it('drops the answers that may hold an erased user', async () => {
  const made = await keyed(a.admin, 'POST', '/auth/admin/create-user', {
    ...{ email: 'zed@example.com', name: 'Zed', password: 'a long enough password' },
  });
  const { id } = made.data.user;
  const kept = await keyed(a.admin, 'POST', '/data/firm', { name: 'Kept', keeper: id });
  const other = await keyed(a.admin, 'POST', '/data/firm', { name: 'Not his' });
  await a.admin.ok('POST', '/auth/admin/erase-user', { user: id, heir: a.admin.id, force: true });
  expect(await repeats({ made, kept, other })).toEqual({ made: GONE, kept: GONE, other: 'same' });
  expect(tracesOf(app, [id, 'zed@example.com'])).toEqual([]);
});

it('drops the answers of an erased organization, and repeats none of its writes in another', async () => {
  const id = await organization(app, 'leaving');
  const both = await app.member({ organizationId: id, role: 'admin' });
  const inside = await keyed(both, 'POST', '/data/firm', { name: 'Inside' });
  await join(app, both, b.id, 'admin');
  await both.ok('POST', '/auth/organization/set-active', { organizationId: b.id });
  const across = await keyed(both, 'POST', '/data/firm', { name: 'Across', organization_id: id });
  const home = await keyed(both, 'POST', '/data/firm', { name: 'Home' });
  await removeOrganization(api, id);
  await eraseOrganization(app, id);
  expect(await repeats({ inside, across, home })).toEqual({
    ...{ inside: '422 IDEMPOTENCY_KEY_REUSED', across: GONE, home: 'same' },
  });
  expect(await both.values('firm', 'name')).toEqual(['Home']);
  expect(tracesOf(app, [id])).toEqual([]);
});
