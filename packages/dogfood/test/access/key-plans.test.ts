import { LIMITS } from '@objectsmith/spec';
import { expect, it, onTestFinished } from 'vitest';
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

const app = await bootShared({
  env: { OS_TENANCY_POSTURE: 'isolated' },
});
const api = app.operator;
await api.ok('POST', '/packages', release());
const { a, b } = await twoTenants(app);
const people = [
  await api.create('person', { name: 'Hush', wage: '70707' }),
  ...(await a.admin.createMany('person', Array(2).fill({ name: 'Hush', wage: '70707 hush' }))),
];
const SECRETS = new RegExp(['hush', '70707', ...people.map(({ id }) => id)].join('|'), 'i');

it('gives a plan key the counts of every plan, and none of the values that its user would see', async () => {
  const key = await keyOf(app, api, ['metadata:plan']);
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
    expect(JSON.stringify(plan)).not.toMatch(SECRETS);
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

it('stops the seeds of a key that cannot publish at a deadline, since writers wait', async () => {
  const { keySeedsMs } = LIMITS;
  Object.assign(LIMITS, { keySeedsMs: 0 });
  onTestFinished(() => void Object.assign(LIMITS, { keySeedsMs }));
  const problemsOf = async (scope) => {
    const key = await keyOf(app, api, [scope]);
    const { problems } = await key.plan('POST', '/packages', release({}, { data: [SEED] }));
    return problems.map(({ code }) => code);
  };
  expect([await problemsOf('metadata:draft'), await problemsOf('metadata:publish')]).toEqual([
    ['slow_seed'],
    [],
  ]);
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
