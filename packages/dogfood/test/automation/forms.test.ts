import { describe, expect, it } from 'vitest';
import { boot } from '../support/app.js';
import { importRows } from '../support/legacy-rows.js';
import { twoTenants } from '../support/tenants.js';

const ID = 'com.test.forms';
const FORM = '/forms/contact';
const NOT_FOUND = '404 FORM_NOT_FOUND';

const objects = [
  { name: 'account', fields: { name: { type: 'text' } } },
  {
    name: 'lead',
    fields: {
      name: { type: 'text', required: true, requiredWhen: 'score > 1' },
      email: { type: 'email' },
      score: { type: 'number', defaultValue: 1 },
      stage: { type: 'text', readonly: true, defaultValue: 'new' },
      account: { type: 'lookup', reference: 'account' },
    },
  },
];
const form = (sharing = {}, label = 'Contact us') => ({
  name: 'lead.public',
  object: 'lead',
  viewKind: 'form',
  label,
  config: {
    sections: [
      { fields: ['name', { field: 'email', required: true }, 'stage', 'account', 'owner_id'] },
    ],
    sharing: { enabled: true, allowAnonymous: true, publicLink: FORM, ...sharing },
  },
});
const FILLED = { name: 'Ada', email: 'ada@example.com' };

async function withForm(env = {}) {
  const app = await boot({ env });
  const { plan } = await app.operator.createPackage({ id: ID, objects, views: [form()] });
  const verdicts = async (query = '') => [
    await app.anonymous.verdict('GET', FORM + query),
    await app.anonymous.verdict('POST', `${FORM}/submit${query}`, FILLED),
  ];
  return { app, api: app.operator, visitor: app.anonymous, plan, verdicts };
}

it('shows and takes only the fields that a stranger may fill in', async () => {
  const { api, visitor, plan } = await withForm();
  const account = await api.create('account', { name: 'A customer' });
  expect(plan.warnings.map(({ message }) => /"(\w+)"/.exec(message)[1])).toEqual([
    'stage',
    'account',
    'owner_id',
  ]);
  expect((await visitor.get(FORM)).objectSchema.fields).toEqual({
    name: { name: 'name', type: 'text', required: true },
    email: { name: 'email', type: 'email', required: true },
  });

  const owned = { id: 'chosen', owner_id: account.owner_id, created_by: account.owner_id };
  for (const target of [account.id, 'none']) {
    const sent = { ...FILLED, ...owned, score: 99, stage: 'won', account: target, unknown: 1 };
    const answer = await visitor.ok('POST', `${FORM}/submit`, sent);
    expect(answer).toEqual({ object: 'lead', id: expect.not.stringMatching('chosen') });
    expect(await api.read('lead', answer.id)).toMatchObject({
      ...FILLED,
      ...{ score: 1, stage: 'new', account: null, owner_id: null, created_by: null },
    });
  }
});

it('warns of a field that is unique, by itself or in an index', async () => {
  const { api } = await withForm();
  const [, lead] = objects;
  await api.save('object', {
    ...lead,
    fields: { ...lead.fields, email: { type: 'email', unique: true } },
    indexes: [{ fields: ['name', 'score'], unique: true }],
  });
  const { warnings } = await api.plan('PUT', '/meta/view/lead.public', form({}, 'Write to us'));
  expect(warnings.flatMap(({ message }) => /"(\w+)" is unique/.exec(message)?.[1] ?? [])).toEqual([
    'name',
    'email',
  ]);
});

it("names each field at fault, by the form's rules and the object's", async () => {
  const { api, visitor } = await withForm();
  const faults = async (sent) =>
    (await visitor.send('POST', `${FORM}/submit`, sent)).details.fields.map(({ field }) => field);
  expect(await faults({ name: 'Ada', email: ' ' })).toEqual(['email']);
  expect((await faults({ email: 'none' })).sort()).toEqual(['email', 'name']);
  expect((await faults({})).sort()).toEqual(['email', 'name']);
  expect(await api.query('lead')).toEqual([]);
});

it('closes with either switch, and with its package', async () => {
  const { api, verdicts } = await withForm();
  for (const sharing of [{ enabled: false }, { allowAnonymous: false }]) {
    await api.save('view', form(sharing));
    expect(await verdicts()).toEqual([NOT_FOUND, NOT_FOUND]);
  }
  await api.save('view', form());
  expect(await verdicts()).toEqual(['200', '201']);
  await api.ok('PATCH', `/packages/${ID}/disable`);
  expect(await verdicts()).toEqual([NOT_FOUND, NOT_FOUND]);
});

it('takes no field that the form itself closes, and words a field as the form does', async () => {
  const { api, visitor } = await withForm();
  const fields = [
    { field: 'name', label: 'Your name' },
    { field: 'email', hidden: true },
    { field: 'score', readonly: true },
  ];
  await api.save('view', { ...form(), config: { ...form().config, sections: [{ fields }] } });
  expect((await visitor.get(FORM)).objectSchema.fields).toEqual({
    name: { name: 'name', type: 'text', label: 'Your name', required: true },
  });
  const { id } = await visitor.ok('POST', `${FORM}/submit`, { ...FILLED, score: 99 });
  expect(await api.read('lead', id)).toMatchObject({ email: null, score: 1 });
});

it('serves no form without the guard that its author put on the link', async () => {
  const { app, api, verdicts } = await withForm();
  const guards = { password: 'open', allowedDomains: ['example.com'], expiresAt: '2020-01-01' };
  const { details } = await api.send('PUT', '/meta/view/lead.public', form(guards));
  expect(details.issues.map(({ path }) => path)).toEqual(
    Object.keys(guards).map((key) => `config.sharing.${key}`),
  );
  await api.save('view', form({ allowedDomains: [] }));
  await importRows(app, [['view', 'default', form({ password: 'open' })]]);
  expect(await verdicts()).toEqual([NOT_FOUND, NOT_FOUND]);
});

it('is named in the plan of a change to its object that would fail every submission', async () => {
  const { api } = await withForm();
  const fields = { ...objects[1].fields, region: { type: 'text', required: true } };
  expect(
    (await api.plan('PUT', '/meta/object/lead', { name: 'lead', fields })).warnings,
  ).toMatchObject([
    { name: 'lead.public', message: expect.stringContaining('"region" is required') },
  ]);
});

it('refuses a second form at one address', async () => {
  const { api } = await withForm();
  await expect(api.save('view', { ...form(), name: 'lead.other' })).rejects.toThrow('already');
});

it('limits submissions from one address', async () => {
  const { visitor } = await withForm({ OS_RATE_LIMIT: 'on' });
  const submit = () => visitor.verdict('POST', `${FORM}/submit`, FILLED);
  const verdicts = await Promise.all(Array.from({ length: 21 }, submit));
  expect(verdicts.sort()).toEqual([...Array(20).fill('201'), '429 RATE_LIMITED']);
});

it('takes an organization under a wall, and tells no one which there are', async () => {
  const { app, verdicts } = await withForm({ OS_TENANCY_POSTURE: 'isolated' });
  const { a, b } = await twoTenants(app);
  for (const query of ['', '?org=', '?org=unknown', `?org=${a.id}`]) {
    expect(await verdicts(query)).toEqual([NOT_FOUND, NOT_FOUND]);
  }
  await app.anonymous.ok('POST', `${FORM}/submit?org=b`, { ...FILLED, organization_id: a.id });
  expect([await a.admin.query('lead'), await b.admin.values('lead', 'name')]).toEqual([
    [],
    ['Ada'],
  ]);
});

describe('beneath a legacy copy', () => {
  it("serves the copy's body, until the environment withdraws the form", async () => {
    const { app, api, visitor, verdicts } = await withForm();
    await importRows(app, [['view', 'default', form({}, 'Our own')]]);
    expect((await visitor.get(FORM)).form.label).toBe('Our own');
    await api.save('view', form({ enabled: false }));
    expect(await verdicts()).toEqual([NOT_FOUND, NOT_FOUND]);
  });

  it.each(['promote', 'drop'])('is closed by a withdrawn copy, after a %s too', async (verb) => {
    const { app, api, verdicts } = await withForm();
    await importRows(app, [['view', 'default', form({ allowAnonymous: false })]]);
    expect(await verdicts()).toEqual([NOT_FOUND, NOT_FOUND]);
    const ids = (await api.get('/meta/_legacy')).items.map(({ id }) => id);
    await api.ok('POST', `/meta/_legacy/${verb}`, { ids });
    expect(await verdicts()).toEqual([NOT_FOUND, NOT_FOUND]);
  });
});

it('takes no answer without a tick in a required checkbox', async () => {
  const { operator: api, anonymous } = await boot();
  const fields = { terms: { type: 'boolean', required: true }, news: { type: 'boolean' } };
  const sections = [{ fields: ['terms', { field: 'news', required: true }] }];
  await api.createPackage({
    id: ID,
    objects: [{ name: 'lead', fields }],
    views: [{ ...form(), config: { ...form().config, sections } }],
  });
  const send = (body) => anonymous.send('POST', `${FORM}/submit`, body);
  expect((await send({ terms: false })).details.fields.map(({ message }) => message)).toEqual([
    '"terms" must be ticked.',
    '"news" must be ticked.',
  ]);
  expect((await send({ terms: true, news: true })).status).toBe(201);
});
