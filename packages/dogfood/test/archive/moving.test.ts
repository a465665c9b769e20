import { expect, it, vi } from 'vitest';
import { ArchiveWriter } from '../../../archive/src/container/archive-writer.js';
import { boot, OPERATOR, PASSWORD } from '../support/app.js';
import {
  COUNTRY,
  CRM,
  exportFrom,
  FIRM,
  importInto,
  PERSON,
  problemsOf,
  WALLED,
  withFields,
} from '../support/archives.js';
import { eventually, flow, trigger } from '../support/flows.js';
import { join, twoTenants } from '../support/tenants.js';

const everything = (api, object) =>
  api.query(object, { limit: 1000, orderBy: [{ field: 'name' }] });

/** Two tenants, of which `a` has one of each thing that is hard to move. */
async function populated(options = {}) {
  const app = await boot({ env: WALLED, ...options });
  await app.operator.createPackage(CRM);
  const { a, b } = await twoTenants(app, ['staff']);
  const france = await app.operator.create('country', { code: 'FR', name: 'France' });
  await a.admin.ok('POST', '/auth/organization/update', { data: { timeZone: 'Asia/Tokyo' } });
  const leaver = await app.member({ organizationId: a.id, sets: ['staff'], name: 'Left Us' });
  const top = await leaver.create('firm', { name: 'Top', tier: 'tin' });
  const sub = await a.member.create('firm', { name: 'Sub' });
  const ann = await a.admin.create('person', {
    name: 'Ann',
    firm: top.id,
    likes: [sub.id, top.id],
    contact: a.member.id,
    facts: { deep: [1, '😀'] },
    pin: '1234',
  });
  await a.admin.update('firm', sub.id, { parent: top.id, country: france.id });
  await a.admin.update('firm', top.id, { boss: ann.id });
  await a.admin.ok('DELETE', `/data/firm/${(await a.admin.create('firm', { name: 'Gone' })).id}`);
  await a.admin.ok('POST', '/auth/organization/remove-member', { memberIdOrEmail: leaver.email });
  await b.admin.create('firm', { name: 'Of another tenant' });
  await join(app, b.member, a.id);
  return { app, a, b, top, sub, ann };
}

it('moves a tenant from SQLite to another environment, whole or not at all', async () => {
  const { app: source, a, b, top, sub, ann } = await populated({ server: null });
  const exported = await exportFrom(source, 'a', {}, null);
  expect(exported).toMatchObject({ members: 4, formerMembers: 1, records: { firm: 2, person: 1 } });
  expect(exported.leftBehind).toContainEqual({ reason: expect.stringMatching(/passw/), count: 2 });
  expect(exported.leftBehind).toContainEqual({
    reason: expect.stringMatching(/person.pin/),
    count: 1,
  });

  // Here the objects are kept under other names, and at first they differ.
  const target = await boot({ env: WALLED });
  const api = target.operator;
  const early = withFields(FIRM, {
    name: { type: 'number' },
    loud: null,
    boss: null,
    tier: { type: 'select', options: [{ value: 'gold' }] },
    vat: { type: 'text', required: true },
  });
  const human = { name: 'human', fields: { title: { type: 'text' } } };
  await api.createPackage({ id: CRM.id, objects: [COUNTRY, early, human] });
  await api.ok('POST', '/auth/admin/create-user', {
    email: b.member.email,
    password: 'their own!',
  });
  const misfits = await problemsOf(importInto(target, exported.file, { slug: 'default' }));
  for (const named of [
    /slug "default"/,
    /no object "person", of the package "com.test.crm"/,
    /"firm.name" is number here, and text/,
    /no stored field "firm.boss"/,
    /"firm.tier" must be one of: gold/,
    /"firm.vat" is required/,
    /"country" is shared .* code "FR"/,
    /no permission set "staff"/,
    /user4@example.com" has an account here/,
  ]) {
    expect(misfits).toContainEqual(expect.stringMatching(named));
  }

  const person = withFields(PERSON, {
    name: { type: 'text', renamedFrom: 'title' },
    mood: { type: 'text', defaultValue: 'calm' },
  });
  await api.save('object', { ...person, renamedFrom: 'human' }, `package=${CRM.id}`);
  await api.save('object', FIRM, 'force=true');
  await api.save('permission', CRM.permissions[0]);
  await api.save('flow', CRM.flows[0]);
  const france = await api.create('country', { code: 'FR', name: 'Frankreich' });
  await api.ok('PATCH', `/packages/${CRM.id}/disable`);

  const before = target.stored();
  const planned = await importInto(target, exported.file, { joinExisting: true, dryRun: true });
  const cutOff = {
    joinExisting: true,
    onProgress(label, done, total) {
      if (label === 'Importing' && done === total) throw new Error('cut off');
    },
  };
  await expect(importInto(target, exported.file, cutOff)).rejects.toThrow('cut off');
  expect(target.stored()).toEqual(before);

  const report = await importInto(target, exported.file, { joinExisting: true });
  expect(report).toEqual(planned);
  expect(report).toMatchObject({ organization: { id: a.id }, hasNewIds: false });
  expect(report.joined.toSorted()).toEqual([OPERATOR.email, b.member.email].toSorted());
  await api.ok('PATCH', `/packages/${CRM.id}/enable`);

  const [admin, member] = [await target.signIn(a.admin.email), await target.signIn(a.member.email)];
  const { userId } = await member.get('/auth/me/permissions');
  const moved = { owner_id: expect.any(String), created_by: expect.any(String) };
  const [wasSub, wasTop] = await everything(a.admin, 'firm');
  const updated_by = (await admin.get('/auth/me/permissions')).userId;
  expect(await everything(admin, 'firm')).toEqual([
    { ...wasSub, country: france.id, owner_id: userId, created_by: userId, updated_by },
    { ...wasTop, ...moved, updated_by },
  ]);
  expect(await admin.read('person', ann.id)).toMatchObject({
    likes: [sub.id, top.id],
    facts: ann.facts,
    contact: userId,
    mood: 'calm',
    pin: null,
  });
  expect((await admin.read('firm', top.id, 'expand=owner_id')).owner_id.name).toBe('Left Us');
  expect(await member.values('firm', 'name')).toEqual(['Sub']);
  expect(target.sql('select id from sys_flow_run')).toEqual([]);
  expect((await admin.create('firm', { name: 'Next' })).number).toBe('F-0004');
  await admin.ok('DELETE', `/data/firm/${sub.id}`);
  expect((await admin.read('person', ann.id)).likes).toEqual([top.id]);
  await eventually(async () =>
    expect(await admin.get('/auth/organization/list')).toMatchObject([{ timeZone: 'Asia/Tokyo' }]),
  );

  // The account that was here keeps its password, and the organization that it starts in.
  await expect(target.signIn(b.member.email, PASSWORD)).rejects.toThrow('401');
  const joined = await target.signIn(b.member.email, 'their own!');
  expect((await joined.get('/auth/me/permissions')).tenantId).not.toBe(a.id);
  expect(target.sql('select email from sys_user where is_operator = 1')).toHaveLength(1);
});

it('imports a tenant beside its original, as it was at one moment', async () => {
  const { app, a, top } = await populated();
  const names = Array.from({ length: 1000 }, (_, at) => ({ name: `P${at}`, firm: top.id }));
  await a.admin.createMany('person', names);
  const unit = await a.admin.create('sys_business_unit', { name: 'Sales' });
  await a.admin.create('sys_business_unit_member', {
    business_unit_id: unit.id,
    user_id: a.member.id,
  });
  await a.admin.ok('POST', `/data/firm/${top.id}/shares`, { recipientId: a.member.id });

  const notice = [
    'notify',
    { recipients: a.member.id, title: 'Look', actionUrl: `/firm/${top.id}` },
  ];
  await app.operator.save('flow', flow('tell', {}, [notice]));
  await trigger(a.admin, 'tell');

  // A write that lands while the export is under way is not in it.
  const write = ArchiveWriter.prototype.document;
  vi.spyOn(ArchiveWriter.prototype, 'document').mockImplementationOnce(async function (...given) {
    await a.admin.create('person', { name: 'Late', firm: top.id });
    return write.apply(this, given);
  });
  const { file } = await exportFrom(app, 'a').finally(() => vi.restoreAllMocks());

  const copy = await importInto(app, file, { slug: 'copy' });
  expect(copy).toMatchObject({ hasNewIds: true, records: { firm: 2, person: 1001 } });
  expect(copy.withoutPassword).toEqual([]);
  expect(await problemsOf(importInto(app, file, { slug: 'copy' }))).toHaveLength(1);

  const enter = async ({ email }) => {
    const api = await app.signIn(email);
    expect((await api.get('/auth/me/permissions')).tenantId).toBe(a.id);
    await api.ok('POST', '/auth/organization/set-active', { organizationSlug: 'copy' });
    return api;
  };
  const [admin, member] = [await enter(a.admin), await enter(a.member)];
  const [sub, twin] = await everything(admin, 'firm');
  expect(twin.id).not.toBe(top.id);
  expect([sub.parent, twin.owner_id, twin.created_at]).toEqual([
    twin.id,
    top.owner_id,
    top.created_at,
  ]);
  expect(await admin.read('person', twin.boss)).toMatchObject({
    firm: twin.id,
    likes: [sub.id, twin.id],
  });
  expect((await admin.get(`/data/person?firm=${twin.id}&top=1`)).total).toBe(1001);
  expect((await member.values('firm', 'name')).toSorted()).toEqual(['Sub', 'Top']);
  expect((await member.get('/notifications')).notifications).toMatchObject([
    { actionUrl: `/firm/${twin.id}` },
  ]);
  const [{ business_unit_id: unitId }] = await admin.query('sys_business_unit_member');
  expect((await admin.read('sys_business_unit', unitId)).name).toBe('Sales');
  expect((await a.admin.get('/data/person?top=1')).total).toBe(1002);

  const global = withFields(FIRM, { code: { type: 'text', unique: 'global' } });
  await app.operator.save('object', global);
  await a.admin.update('firm', top.id, { code: 'once' });
  const again = await exportFrom(app, a.id);
  expect(await problemsOf(importInto(app, again.file, { slug: 'third' }))).toEqual([
    expect.stringContaining('"code" of "firm" must be unique'),
  ]);
  expect(app.sql("select id from sys_organization where slug = 'third'")).toEqual([]);
});

it("takes the place of an unused app's samples, and its seeds go on from there", async () => {
  const shipped = (version, size) => ({
    packages: [
      {
        id: 'com.test.shop',
        version,
        objects: [{ name: 'item', fields: { code: { type: 'text' }, size: { type: 'number' } } }],
        data: [
          {
            object: 'item',
            externalId: 'code',
            records: ['deleted', 'edited', 'plain'].map((code) => ({ code, size })),
          },
          {
            object: 'sys_business_unit',
            externalId: 'id',
            records: [
              { id: 'all', name: 'All' },
              { id: 'sales', name: `Sales ${size}`, parent_business_unit_id: 'all' },
            ],
          },
        ],
      },
    ],
  });
  const config = shipped('1.0.0', 1);
  const source = await boot({ config, server: null });
  const [deleted, edited] = await source.operator.query('item', { orderBy: [{ field: 'code' }] });
  await source.operator.ok('DELETE', `/data/item/${deleted.id}`);
  await source.operator.update('item', edited.id, { size: 7 });
  const member = await source.member();
  const inactive = await source.member();
  await source.operator.ok('POST', '/auth/admin/deactivate-user', { user: inactive.id });
  const { file } = await exportFrom(source, 'default', { passwords: false }, null);

  const target = await boot({ config });
  expect(await problemsOf(importInto(target, file, { slug: 'shop' }, {}))).toEqual([
    expect.stringContaining('OS_TENANCY_POSTURE'),
  ]);
  expect(await importInto(target, file, {}, {})).toMatchObject({
    replaced: 5,
    withoutPassword: [member.email, inactive.email],
  });
  await expect(target.signIn(member.email)).rejects.toThrow('401');
  expect(await problemsOf(importInto(target, file, { joinExisting: true }, {}))).toEqual([
    expect.stringContaining('records of its own in "item"'),
  ]);

  await target.restart({ config: shipped('1.1.0', 2) });
  expect(await target.operator.query('item', { orderBy: [{ field: 'code' }] })).toMatchObject([
    { id: edited.id, size: 7 },
    { code: 'plain', size: 2 },
  ]);
  expect(await everything(target.operator, 'sys_business_unit')).toMatchObject([
    { id: 'all' },
    { name: 'Sales 2', parent_business_unit_id: 'all' },
  ]);
  expect(target.sql('select state from sys_deactivation')).toEqual([{ state: 'deactivated' }]);
});
