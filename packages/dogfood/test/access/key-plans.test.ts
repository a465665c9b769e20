import { isDeepStrictEqual } from 'node:util';
import { expect, it, vi } from 'vitest';
import { bootShared } from '../support/app.js';
import { flow, otherSystem } from '../support/flows.js';
import { moment } from '../support/history.js';
import { hookOf } from '../support/hooks.js';
import { keyOf } from '../support/keys.js';
import { twoTenants } from '../support/tenants.js';

const text = { type: 'text' };
const ID = 'com.test.pay';
const FIELDS = { name: text, wage: text };
const release = (fields = {}, more = {}) => ({
  manifest: {
    id: ID,
    version: '1.0.0',
    objects: [{ name: 'person', fields: { ...FIELDS, ...fields } }],
    ...more,
  },
  overwrite: true,
});
const SEED = { name: 'people', object: 'person', records: [{ name: 'New', organization_id: 'a' }] };
const seeding = (source) =>
  release({}, { data: [SEED], hooks: [hookOf('spy', 'person', 'beforeInsert', source)] });
const ALL = "JSON.stringify(await object('person').find({}))";

const handler = vi.fn();
const app = await bootShared({
  env: { OS_TENANCY_POSTURE: 'isolated' },
  config: { hooks: [{ object: 'person', events: ['beforeInsert'], handler }] },
});
const api = app.operator;
await api.ok('POST', '/packages', release());
const { a, b } = await twoTenants(app);
const people = [
  await api.create('person', { name: 'Hush', wage: '70707' }),
  ...(await a.admin.createMany('person', Array(2).fill({ name: 'Hush', wage: '70707 hush' }))),
];
const SECRETS = new RegExp(['hush', '70707', ...people.map(({ id }) => id)].join('|'), 'i');

it('gives a key that may publish the counts of every plan, and none of the values that its user would see', async () => {
  const key = await keyOf(app, api, ['metadata:publish']);
  const planner = await keyOf(app, api, ['metadata:plan']);
  const stored = () =>
    [
      'sys_environment',
      'sys_metadata',
      'sys_metadata_commit',
      'sys_job',
      'sys_change_entry',
      'person',
    ].map((table) => app.sql(`select * from ${table}`));
  const [before, schema] = [stored(), app.schema()];
  for (const body of [
    release({ wage: { type: 'number' } }),
    release({ name: { ...text, unique: true } }),
    release({ copy: { ...text, backfill: 'record.wage' } }),
    release({ odd: { type: 'number', backfill: 'double(record.wage + "00000000000001")' } }),
    seeding(`throw new Error(${ALL});`),
    seeding(`ctx.input[${ALL}] = 1;`),
  ]) {
    const [whole, plan] = [
      await api.plan('POST', '/packages', body),
      await key.plan('POST', '/packages', body),
    ];
    const counts = ({ digest, storage, problems }) => [
      digest,
      storage,
      problems.map(({ rows }) => rows),
    ];
    expect(counts(plan)).toEqual(counts(whole));
    expect(JSON.stringify(whole)).toMatch(SECRETS);
    expect(JSON.stringify([plan, await planner.plan('POST', '/packages', body)])).not.toMatch(
      SECRETS,
    );
  }
  const { problems } = await key.plan(
    'POST',
    '/packages',
    release({ name: { ...text, maxLength: 4, minLength: 4 } }, { data: [SEED] }),
  );
  expect(problems).toMatchObject([{ message: expect.stringContaining('min_length at "name"') }]);

  // Whatever reaches another system is a job, and none is left.
  const other = await otherSystem();
  const calling = release(
    {},
    {
      data: [SEED],
      webhooks: [{ name: 'tell', object: 'person', triggers: ['create'], url: other.url }],
      flows: [
        flow('tell', { objectName: 'person', triggerType: 'record-after-create' }, [
          ['http', { url: other.url }],
        ]),
      ],
    },
  );
  expect(await key.plan('POST', '/packages', calling)).toMatchObject({
    problems: [],
    seeds: [{ object: 'person', created: 1 }],
  });
  expect([stored(), app.schema()]).toEqual([before, schema]);
});

it('loads no seed for a key that cannot publish, so it runs no hook and holds no writer', async () => {
  const bodies = [
    release({}, { data: [SEED] }),
    // A manifest with a fault is tried without that, to find the others.
    release({ boss: { type: 'lookup', reference: 'nobody' } }, { data: [SEED] }),
  ];
  const write = vi.spyOn(app.runtime.environment, 'write');
  const locks = () => write.mock.calls.filter(([, options]) => options?.exclusive).length;
  handler.mockClear();
  for (const scope of ['metadata:plan', 'metadata:draft']) {
    const key = await keyOf(app, api, [scope]);
    const plans = [];
    for (const body of bodies) plans.push(await key.plan('POST', '/packages', body));
    expect(plans).toMatchObject([
      { problems: [], warnings: [{ type: 'seed', name: 'people', code: 'not_tried' }] },
      { problems: [{ code: 'unknown_reference' }] },
    ]);
  }
  expect([handler.mock.calls.length, locks()]).toEqual([0, 0]);
  for (const body of bodies) await api.plan('POST', '/packages', body);
  expect([handler.mock.calls.length, locks()].map(Boolean)).toEqual([true, true]);
  write.mockRestore();
});

it('gives a plan key the same plan whatever a record holds, and still says whether a change fits', async () => {
  const number = { type: 'number' };
  const select = (...options) => ({ type: 'select', options });
  const fields = { name: text, pay: number, grade: select({ value: 'low' }, { value: 'top' }) };
  const staff = (more = {}, rest = {}, indexes = []) => ({
    manifest: {
      id: 'com.test.staff',
      version: '1.0.0',
      objects: [{ name: 'staff', fields: { ...fields, ...more }, indexes }],
      ...rest,
    },
    overwrite: true,
  });
  await api.ok('POST', '/packages', staff());
  const [ann] = await a.admin.createMany('staff', [
    { name: 'Ann', pay: 50, grade: 'low' },
    { name: 'Ann', pay: 10, grade: 'top' },
    { name: 'Bob', pay: 99, grade: 'top' },
  ]);
  const asks = 'record.name == "Ann" && record.pay > 60 ? 1 : null';
  const records = [{ name: 'Ann', pay: 50, organization_id: 'a' }];
  const questions = [
    staff({ spy: { ...number, backfill: asks } }),
    staff({ spy: { ...number, backfill: asks, max: 0 } }),
    staff({ spy: { ...number, expression: asks, max: 0 } }),
    staff({ spy: { ...number, defaultValue: { dialect: 'cel', source: asks }, max: 0 } }),
    staff({ pay: { ...number, max: 60 } }),
    staff({ grade: select({ value: 'low' }) }),
    staff({ grade: select({ value: 'low' }, { value: 'high', renamedFrom: 'top' }) }),
    staff({ grade: text }, {}, [{ fields: ['name', 'grade'], unique: true }]),
    staff({}, { data: [{ name: 'guess', object: 'staff', externalId: ['name', 'pay'], records }] }),
  ];
  const key = await keyOf(app, api, ['metadata:plan']);
  async function answers(who) {
    const plans = [];
    for (const body of questions) plans.push(await who.plan('POST', '/packages', body));
    return plans;
  }
  const [whole, told] = [await answers(api), await answers(key)];
  await a.admin.update('staff', ann.id, { pay: 70, grade: 'top' });
  expect(await answers(key)).toEqual(told);
  const counts = ({ samples, ...plan }) => JSON.stringify(plan);
  const moved = (await answers(api)).map((plan, at) => counts(plan) !== counts(whole[at]));
  expect(moved).toEqual(questions.map(() => true));

  const codes = (issues) => issues.map(({ code }) => code).join();
  expect(told.map(({ problems, warnings }) => `${codes(problems)}|${codes(warnings)}`)).toEqual([
    ...Array(4).fill('|not_tried'),
    ...['max_value|', 'invalid_option|', '|', '|not_tried', '|not_tried'],
  ]);
  const gated = await key.plan(
    'POST',
    '/packages',
    staff({ name: { ...text, unique: true }, pay: undefined }),
  );
  expect(gated.problems.map(({ code, rows }) => [code, rows])).toEqual([
    ['duplicate_values', undefined],
    ['destructive_change', 3],
  ]);
});

it('lets a plan key neither close in on a value nor try guesses, and fails only a change that is sure to be refused', async () => {
  const number = { type: 'number' };
  const debt = { ...number, min: -75_000 };
  const fields = { name: text, pay: number, debt, code: text, rank: number };
  const board = (more) => ({
    manifest: {
      id: 'com.test.board',
      version: '1.0.0',
      objects: [{ name: 'chief', fields: { ...fields, ...more } }],
    },
    overwrite: true,
  });
  await api.ok('POST', '/packages', board());
  const [chief] = await a.admin.createMany('chief', [
    { name: 'Ann', pay: 93_250, debt: -71_500, code: '93250', rank: 1 },
    { name: 'Bob', rank: 3 },
  ]);
  const twins = ['one', 'two'].map((value) => ({ value, label: 'Ann' }));
  const renamed = (value, renamedFrom) => [{ value, renamedFrom }];
  const questions = [
    { pay: { ...number, max: 95_000 } },
    { pay: { ...number, min: 95_000 } },
    { debt: { ...number, min: -72_000 } },
    { debt: { ...debt, max: -72_000 } },
    { code: { ...number, max: 95_000 } },
    { pay: { type: 'select', options: [{ value: 'hit', label: '93250' }] } },
    { name: { type: 'select', options: twins } },
    { name: { type: 'tags', options: twins } },
    { name: { ...text, maxLength: 3, options: renamed('longer', 'Ann') } },
    { code: { type: 'autonumber', autonumberFormat: '93{0}', minLength: 5 } },
  ];
  const key = await keyOf(app, api, ['metadata:plan']);
  async function answers(who, changes = questions) {
    const plans = [];
    for (const more of changes) plans.push(await who.plan('POST', '/packages', board(more)));
    return plans;
  }
  const codesIn = (plans) => plans.map(({ problems }) => problems.map(({ code }) => code).join());
  const [whole, told] = [await answers(api), await answers(key)];
  const others = { name: 'Eve', pay: 97_400, debt: -74_000, code: '97400' };
  await a.admin.update('chief', chief.id, others);
  const later = codesIn(await answers(api));
  expect(codesIn(whole).filter((codes, at) => codes === later[at])).toEqual([]);
  const again = await answers(key);
  expect(questions.filter((_, at) => !isDeepStrictEqual(again[at], told[at]))).toEqual([]);
  const verdicts = (plans) =>
    plans.map(({ problems, warnings }) =>
      [...problems, ...warnings].map(({ code }) => code).join(),
    );
  expect(codesIn(told).join('')).toBe('cannot_convert');
  expect(verdicts(told)).toEqual(
    questions.map((_, at) => (at === 6 ? 'cannot_convert' : 'not_tried')),
  );
  expect(told[0].warnings[0].message).toMatch(/"max" of 95000.* signed in.* above 90000/);

  // A guess that is renamed to a word for "no value" must not show as a value that becomes empty.
  const blanks = (guess) =>
    ['select', 'tags'].map((type) => ({ name: { type, options: renamed('null', guess) } }));
  const findings = async (guess) =>
    (await answers(key, blanks(guess))).map(({ problems, warnings }) => [problems, warnings]);
  expect(await findings('Eve')).toEqual(await findings('Zoe'));

  const choice = (...labels) => ({
    type: 'select',
    options: labels.map((label, at) => ({ value: 'abc'[at].repeat(3), label })),
  });
  const refused = [
    { pay: { ...number, max: 90_000 } },
    { pay: { ...number, max: 4999 } },
    { debt: { ...number, min: -250 } },
    { pay: choice('Low', 'High') },
    { pay: { ...choice('97400'), required: true } },
    { rank: choice('1', '2') },
    { code: { type: 'autonumber', maxLength: 4 } },
  ];
  const codes = codesIn(await answers(api, refused));
  expect(codes).not.toContain('');
  expect(verdicts(await answers(key, refused)).map((each) => each.split(',')[0])).toEqual([
    ...['max_value', 'max_value', 'min_value', 'cannot_convert'],
    ...['required', 'cannot_convert', 'max_length'],
  ]);

  const ordinary = [
    { pay: { ...number, max: 99_999 } },
    { pay: choice('97400') },
    { code: { type: 'autonumber', autonumberFormat: 'C-{000}', maxLength: 20 } },
    { rank: choice('1', '2', '3') },
    { pay: { ...number, min: 0, max: 100_000 } },
    { pay: { ...number, min: 12.5, max: 125_000 } },
    { pay: { ...number, max: 125_000, required: true, defaultValue: 125_000 } },
    { debt: { type: 'currency', min: -75_000 } },
    { debt: { type: 'currency', min: -76_000 } },
    {
      name: {
        type: 'select',
        options: ['Eve', 'Bob'].map((label, at) => ({ ...twins[at], label })),
      },
    },
    { name: { type: 'tags', options: renamed('eve', 'Eve') } },
    { code: { type: 'autonumber' } },
  ];
  const passed = await answers(key, ordinary);
  expect(codesIn([...passed, ...(await answers(api, ordinary))]).join('')).toBe('');
  expect(verdicts(passed).map((each) => each.includes('not_tried'))).toEqual(
    ordinary.map((_, at) => at < 3),
  );
});

it("keeps values out of a publishing key's refusals, and out of the audit that a key reads", async () => {
  const key = await keyOf(app, api, ['metadata:publish']);
  const throwing = seeding(`throw new Error(${ALL});`);
  for (const body of [release({ wage: { type: 'number' } }), throwing]) {
    const { code, body: answer } = await key.send('POST', '/packages', body);
    expect(code).toBe('INVALID_METADATA');
    expect(JSON.stringify(answer)).not.toMatch(SECRETS);
  }
  await api.send('POST', '/packages', throwing);
  expect(JSON.stringify(await api.get('/meta/seed/people/audit'))).toMatch(SECRETS);
  expect(JSON.stringify(await key.get('/meta/seed/people/audit'))).not.toMatch(SECRETS);
});

it('lets a draft key draft and plan, leaves publishing to others, and names each key', async () => {
  const key = await keyOf(app, api, ['metadata:draft']);
  const memo = { name: 'memo', fields: { name: text } };
  const publish = `/packages/${ID}/publish-drafts`;
  await key.save('object', { ...memo, name: 'scrap' }, `package=${ID}&mode=draft`);
  await key.ok('DELETE', '/meta/object/scrap?state=draft');
  await key.save('object', memo, `package=${ID}&mode=draft`);
  expect((await key.plan('POST', publish)).items).toMatchObject([{ name: 'memo' }]);
  for (const [method, path, body] of [
    ['PUT', '/meta/object/memo', { ...memo, mode: 'draft' }],
    ['PUT', '/meta/object/memo?dryRun=false', { ...memo, dryRun: true }],
    ['POST', `${publish}?mode=draft&state=draft`],
    ['DELETE', '/meta/object/person?mode=draft'],
  ]) {
    expect([path, (await key.send(method, path, body)).details]).toEqual([
      path,
      { scope: 'metadata:publish' },
    ]);
  }
  expect((await api.get('/meta/_drafts')).drafts).toMatchObject([{ name: 'memo', key: key.named }]);
  const leftBy = async ({ id }, body = {}) =>
    (await api.plan('POST', `/keys/${id}/undo`, body)).metadata;
  expect(await leftBy(key)).toEqual([{ packageId: ID, drafts: 1, commits: 0 }]);
  expect(await leftBy(key, { since: await moment() })).toBeUndefined();

  const deploy = await keyOf(app, api, ['metadata:publish'], { name: 'Deploy' });
  await deploy.ok('POST', publish);
  await api.ok('DELETE', `/keys/${deploy.id}`);
  expect(await leftBy(deploy)).toEqual([{ packageId: ID, drafts: 0, commits: 1 }]);
  const keysIn = (rows) => rows.map((row) => row.key?.name);
  expect(keysIn(await api.commits(ID))).toEqual(['Deploy', undefined]);
  expect(keysIn((await api.get('/meta/object/memo/history')).events)).toEqual(['Deploy']);
  expect(keysIn((await api.get('/meta/object/memo/audit')).events)).toEqual([
    'Deploy',
    ...Array(3).fill('Agent'),
  ]);

  await api.save('permission', { name: 'author', systemPermissions: ['manage_metadata'] });
  const author = await app.member({ organizationId: b.id, sets: ['author'] });
  expect(keysIn(await author.commits(ID))).toEqual([undefined, undefined]);
  expect(await b.admin.verdict('POST', `/keys/${key.id}/undo`, {})).toBe('404 RESOURCE_NOT_FOUND');
});

it("lets an admin find and stop a member's key, but not another tenant's or an owner's", async () => {
  const owner = await app.member({ organizationId: a.id, role: 'owner' });
  const [members, owners] = [await keyOf(app, a.member), await keyOf(app, owner)];
  const usersOf = async (who, query = '') =>
    (await who.get(`/keys${query}`)).keys.map((key) => key.user_id);
  expect([
    await usersOf(a.admin),
    await usersOf(a.admin, '?all=true'),
    await usersOf(b.admin, '?all=true'),
  ]).toEqual([[], [a.member.id, owner.id], []]);
  const [admin, operators] = [await app.member({ role: 'owner' }), await keyOf(app, api)];
  expect([
    await a.member.verdict('GET', '/keys?all=true'),
    await a.member.verdict('DELETE', `/keys/${owners.id}`),
    await b.admin.verdict('DELETE', `/keys/${members.id}`),
    await a.admin.verdict('DELETE', `/keys/${owners.id}`),
    await admin.verdict('DELETE', `/keys/${operators.id}`),
    await members.verdict('GET', '/keys'),
    await a.admin.verdict('DELETE', `/keys/${members.id}`),
    await members.verdict('GET', '/keys'),
  ]).toEqual([
    '403 PERMISSION_DENIED',
    '404 RESOURCE_NOT_FOUND',
    '404 RESOURCE_NOT_FOUND',
    '403 PERMISSION_DENIED',
    '403 PERMISSION_DENIED',
    '200',
    '200',
    '401 UNAUTHENTICATED',
  ]);
});
