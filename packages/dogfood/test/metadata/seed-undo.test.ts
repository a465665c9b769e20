import { expect, it } from 'vitest';
import { boot } from '../support/app.js';
import { twoTenants } from '../support/tenants.js';

const ID = 'com.test.prices';
const INSTALL = '/marketplace/install-local';
const [text, number] = [{ type: 'text' }, { type: 'number' }];
const toProduct = { type: 'lookup', reference: 'product' };
const product = (fields = { price: number, note: text }) => ({
  name: 'product',
  fields: { name: text, ...fields },
});
const sale = { name: 'sale', fields: { name: text, product: toProduct } };
const seed = (records, more = {}) => ({ name: 'prices', object: 'product', records, ...more });
const overwriting = seed([{ name: 'Lamp', price: 1 }], { mode: 'update' });
const step = (counts, object = 'product') => ({
  ...{ object, created: 0, updated: 0, deleted: 0, overwritten: 0 },
  ...counts,
});
const SAVE = `/meta/seed/prices?package=${ID}`;

async function shop(options = {}) {
  const app = await boot(options);
  const api = app.operator;
  await api.createPackage({ id: ID, objects: [product(), sale] });
  const lamp = await api.create('product', { name: 'Lamp', price: 123 });
  return {
    app,
    api,
    lamp,
    publish: (item) => api.save('seed', item, `package=${ID}&force=true`),
    overwrite: (contents) =>
      api.ok('POST', '/packages?force=true', {
        manifest: { id: ID, version: '1.0.0', ...contents },
        overwrite: true,
      }),
    prices: async (field = 'price') =>
      Object.fromEntries((await api.query('product')).map((each) => [each.name, each[field]])),
  };
}

it('plans a seed that overwrites a value, takes force for it, and puts the value back', async () => {
  const { app, api, lamp, publish, prices } = await shop();
  const before = app.stored();
  const plan = await api.plan('PUT', SAVE, overwriting);
  expect(plan).toMatchObject({
    destructive: true,
    seeds: [step({ updated: 1, overwritten: 1 })],
    problems: [{ type: 'seed', code: 'destructive_change', rows: 1, sampleIds: [lamp.id] }],
  });
  expect(app.stored()).toEqual(before);
  const refused = await api.send('PUT', SAVE, overwriting);
  expect([refused.status, refused.code]).toEqual([409, 'DESTRUCTIVE_CHANGE']);
  expect([refused.details.plan, await prices()]).toEqual([plan, { Lamp: 123 }]);

  const published = await publish(overwriting);
  expect([published.plan, await prices()]).toEqual([{ ...plan, problems: [] }, { Lamp: 1 }]);
  const planned = await api.plan('POST', `/packages/${ID}/commits/${published.commitId}/revert`);
  expect(planned).toMatchObject({ destructive: false, seeds: [step({ updated: 1 })] });
  const reverted = await api.revert(ID, published.commitId);
  expect([reverted.plan, await prices()]).toEqual([planned, { Lamp: 123 }]);

  const redone = await api.revert(ID, reverted.commitId);
  expect([redone.plan.destructive, await prices()]).toEqual([true, { Lamp: 1 }]);
  await api.revert(ID, redone.commitId);
  expect(await api.verdict('PUT', SAVE, overwriting)).toBe('409 DESTRUCTIVE_CHANGE');
  await publish(overwriting);
  expect(await prices()).toEqual({ Lamp: 1 });
});

it('takes no force to make records, fill empty values or change its own', async () => {
  const { api } = await shop();
  const version = (price) =>
    seed([
      { name: 'Lamp', price, note: 'filled' },
      { name: 'Desk', price },
    ]);
  expect((await api.ok('PUT', SAVE, version(5))).plan).toMatchObject({
    destructive: false,
    seeds: [step({ created: 1, updated: 1 })],
  });
  expect((await api.ok('PUT', SAVE, version(6))).plan.seeds).toEqual([step({ updated: 1 })]);
  const rival = { ...seed([{ name: 'Desk', price: 7 }]), name: 'rival' };
  expect(await api.verdict('PUT', '/meta/seed/rival', rival)).toBe('409 DESTRUCTIVE_CHANGE');
});

it.each(['revert', 'rollback', 'item rollback'])(
  'is undone by %s, and redone exactly',
  async (how) => {
    const { api, publish } = await shop();
    const { commitId: kept } = await publish(seed([{ name: 'Desk', price: 5 }]));
    const values = () => api.query('product', { fields: ['name', 'price', 'note', 'created_at'] });
    const before = await values();
    const { commitId } = await publish(
      seed([{ name: 'Desk', price: 6 }, { name: 'Lamp', note: 'filled' }, { name: 'Chair' }]),
    );
    const after = await values();
    const undone = await {
      revert: () => api.revert(ID, commitId),
      rollback: () => api.ok('POST', `/packages/${ID}/rollback`, { commitId: kept }),
      'item rollback': () => api.ok('POST', '/meta/seed/prices/rollback', { toVersion: 1 }),
    }[how]();
    expect([undone.plan.seeds, await values()]).toEqual([
      [step({ updated: 2, deleted: 1 })],
      before,
    ]);
    await api.revert(ID, undone.commitId);
    expect(await values()).toEqual(after);
  },
);

it('keeps what people have edited, deleted or pointed at since, and says so', async () => {
  const { api, lamp, publish, prices } = await shop();
  const made = ['Edited', 'Sold', 'Deleted', 'Untouched'].map((name) => ({ name, price: 5 }));
  const item = seed([{ name: 'Lamp', note: 'filled' }, ...made]);
  const { commitId } = await publish(item);
  const [, edited, sold, deleted] = await api.values('product', 'id');
  await api.update('product', lamp.id, { note: 'mine' });
  await api.update('product', edited, { note: 'mine' });
  await api.create('sale', { product: sold });
  await api.ok('DELETE', `/data/product/${deleted}`);

  const { plan } = await api.revert(ID, commitId);
  expect(await prices('note')).toEqual({ Lamp: 'mine', Edited: 'mine', Sold: null });
  expect(plan.seeds).toEqual([step({ deleted: 1 })]);
  expect(plan.warnings).toMatchObject([
    {
      code: 'seed_not_undone',
      message: expect.stringMatching(/stays.*edited/),
      sampleIds: [edited],
    },
    { message: expect.stringMatching(/stays.*point at it/), sampleIds: [sold] },
    { message: expect.stringContaining('"product.note"'), sampleIds: [lamp.id] },
  ]);
  await publish(item);
  expect(await api.values('product', 'name')).toEqual(['Lamp', 'Edited', 'Sold', 'Untouched']);
});

it('follows later renames and conversions', async () => {
  const { api, publish } = await shop();
  const { commitId } = await publish(overwriting);
  const { commitId: second } = await publish({
    ...seed([{ name: 'Desk', price: 5 }]),
    name: 'more',
  });
  for (const name of ['prices', 'more']) await api.ok('DELETE', `/meta/seed/${name}`);
  await api.save('object', product({ cost: { ...text, renamedFrom: 'price' }, note: text }));
  for (const each of [commitId, second]) await api.revert(ID, each);
  expect(await api.query('product')).toMatchObject([{ name: 'Lamp', cost: '123' }]);
});

it('gives back the exact text where one change converted a value and overwrote it', async () => {
  const { api, lamp, overwrite, prices } = await shop();
  await api.update('product', lamp.id, { note: '1.50' });
  const { commitId } = await overwrite({
    objects: [product({ price: number, note: number }), sale],
    data: [seed([{ name: 'Lamp', note: 2 }], { mode: 'update' })],
  });
  await api.revert(ID, commitId);
  expect(await prices('note')).toEqual({ Lamp: '1.50' });
});

it('undoes and redoes seeds together with the objects and fields that came with them', async () => {
  const { api, overwrite } = await shop();
  await api.create('sale', { name: 'First' });
  const contents = {
    objects: [
      product({ price: number, note: text, twin: toProduct }),
      { ...sale, fields: { ...sale.fields, gift: toProduct } },
      { name: 'part', fields: { name: text, of: { ...toProduct, required: true } } },
    ],
    data: [
      seed([
        { name: 'Left', twin: 'Right' },
        { name: 'Right', twin: 'Left' },
      ]),
      { object: 'part', records: [{ name: 'Leg', of: 'Left' }] },
      { object: 'sale', records: [{ name: 'First', gift: 'Right' }] },
    ],
  };
  const links = async () => [
    await api.values('product', 'id'),
    await api.values('product', 'twin'),
    await api.values('part', 'of'),
    await api.values('sale', 'gift'),
  ];
  const { commitId } = await overwrite(contents);
  const before = await links();
  const reverted = await api.revert(ID, commitId);
  expect([reverted.plan.warnings, await api.values('product', 'name')]).toEqual([[], ['Lamp']]);
  const redone = await api.revert(ID, reverted.commitId);
  expect(await links()).toEqual(before);
  await api.revert(ID, redone.commitId);
  await overwrite(contents);
  expect(await links()).toEqual(before);
  await api.revert(ID, reverted.commitId);
  expect(await links()).toEqual(before);
});

it("puts back what today's rules allow, and lets no hook alter it", async () => {
  const double = ({ input }) => void (input.price &&= input.price * 2);
  const hooks = [{ name: 'double', object: 'product', events: ['beforeUpdate'], handler: double }];
  const { api, publish } = await shop({ config: { hooks } });
  const { commitId } = await publish(
    seed([{ name: 'Lamp', price: 1, note: 'filled' }], { mode: 'update' }),
  );
  await api.save('object', product({ price: number, note: { ...text, required: true } }));
  const { plan } = await api.revert(ID, commitId);
  expect(await api.query('product')).toMatchObject([{ price: 123, note: 'filled' }]);
  expect(plan.warnings).toMatchObject([{ message: expect.stringContaining('is required') }]);
});

it('brings everything back with an uninstalled package, and can still undo its seeds', async () => {
  const { api, publish, prices } = await shop();
  const { commitId } = await publish(overwriting);
  await publish({ ...seed([{ name: 'Desk', price: 5 }]), name: 'more' });
  await api.revert(ID, (await api.ok('DELETE', `/packages/${ID}`)).commitId);
  expect(await prices()).toEqual({ Lamp: 1, Desk: 5 });
  await api.revert(ID, commitId);
  expect(await prices()).toEqual({ Lamp: 123, Desk: 5 });
});

it('undoes only the seeds of one package, of two that landed together', async () => {
  const { api, prices } = await shop();
  const manifests = ['a', 'b'].map((name) => ({
    id: `com.test.${name}`,
    version: '1.0.0',
    data: [{ object: 'product', records: [{ name, price: 1 }] }],
  }));
  await api.ok('POST', INSTALL, { manifests });
  await api.revert('com.test.a', (await api.commits('com.test.a'))[0].id);
  expect(await prices()).toEqual({ Lamp: 123, b: 1 });
});

it('undoes the seeds of an upgrade, and loads them again with the next push', async () => {
  const api = (await boot()).operator;
  const version = (number, data) => ({
    manifest: { id: ID, version: number, objects: [product()], data },
  });
  await api.ok('POST', INSTALL, version('1.0.0', []));
  const lamp = await api.create('product', { name: 'Lamp', price: 123 });
  const upgrade = version('1.1.0', [overwriting, { ...seed([{ name: 'Desk' }]), name: 'more' }]);
  for (const price of [123, 124]) {
    await api.update('product', lamp.id, { price });
    expect(await api.verdict('POST', INSTALL, upgrade)).toBe('409 DESTRUCTIVE_CHANGE');
    const { commitId, plan } = await api.ok('POST', `${INSTALL}?force=true`, upgrade);
    expect(plan.seeds).toEqual([step({ created: 1, updated: 1, overwritten: 1 })]);
    expect(await api.values('product', 'price')).toEqual([1, null]);
    await api.revert(ID, commitId);
    expect(await api.values('product', 'price')).toEqual([price]);
  }
});

it('leaves the records alone when another item of the same commit is rolled back', async () => {
  const { api, overwrite, prices } = await shop();
  await overwrite({ objects: [{ ...product(), label: 'Goods' }, sale], data: [overwriting] });
  const { plan } = await api.ok('POST', '/meta/object/product/rollback', { toVersion: 1 });
  expect([plan.seeds, await prices()]).toEqual([undefined, { Lamp: 1 }]);
});

it('stops a boot that overwrites, and gives the older version its value back', async () => {
  const config = (version, data) => ({
    packages: [{ id: ID, version, objects: [product()], data }],
  });
  const app = await boot({ config: config('1.0.0', []) });
  await app.operator.create('product', { name: 'Lamp', price: 123 });
  const newer = config('1.1.0', [overwriting, { ...seed([{ name: 'Desk' }]), name: 'more' }]);
  await expect(app.runtime.reload(newer)).rejects.toMatchObject({ code: 'DESTRUCTIVE_CHANGE' });
  await app.runtime.reload(newer, { force: true });
  expect(await app.operator.values('product', 'price')).toEqual([1, null]);
  await app.runtime.reload(config('1.0.0', []), { force: true });
  expect(await app.operator.values('product', 'price')).toEqual([123, null]);
});

it('keeps no copy of a value that is purged', async () => {
  const { app, api, lamp, publish } = await shop();
  await api.update('product', lamp.id, { note: 'confidential' });
  await publish(seed([{ name: 'Lamp', note: 'public' }], { mode: 'update' }));
  await api.ok('DELETE', '/meta/seed/prices');
  await api.save('object', product({ price: number }), 'force=true');
  expect(JSON.stringify(app.stored())).toContain('confidential');
  const { items } = await api.get('/meta/_retired');
  await api.ok('POST', '/meta/_retired/purge?force=true', { ids: items.map(({ id }) => id) });
  expect(JSON.stringify(app.stored())).not.toContain('confidential');
});

it("lets a tenant undo its own seeds, and not even plan an undo that reaches another's records", async () => {
  const OWN = 'com.test.own';
  const { app, api } = await shop({ env: { OS_TENANCY_POSTURE: 'isolated' } });
  await api.save('permission', { name: 'builder', systemPermissions: ['manage_metadata'] });
  const { a, b } = await twoTenants(app, ['builder']);
  await a.member.createPackage({ id: OWN });
  const own = seed([{ name: 'Own', organization_id: 'a' }]);
  const { commitId } = await a.member.save('seed', own, `package=${OWN}`);
  // The operator passes a record of "b" through the seed, which then looks as it did.
  await api.save('seed', seed([{ name: 'Theirs', organization_id: 'b' }]));
  await api.save('seed', own);
  for (const query of ['', '?dryRun=true']) {
    const refused = await a.member.send('POST', `/packages/${OWN}/rollback${query}`, { commitId });
    expect([refused.status, refused.body.error.message]).toEqual([
      403,
      expect.stringContaining('wrote records of another organization'),
    ]);
  }
  expect((await a.member.revert(OWN, commitId)).plan.seeds).toEqual([step({ deleted: 1 })]);
  expect([await a.admin.query('product'), await b.admin.values('product', 'name')]).toEqual([
    [],
    ['Theirs'],
  ]);
});

it('refuses a confirmed seed that has come to overwrite many more values', async () => {
  const { api } = await shop();
  const names = Array.from({ length: 12 }, (_, at) => `Chair ${at}`);
  const rows = ['Lamp', ...names].map((name) => ({ name, price: 1 }));
  const [path, item] = [`${SAVE}&force=true`, seed(rows, { mode: 'update' })];
  const confirmed = async () => `${path}&ifDigest=${(await api.plan('PUT', path, item)).digest}`;
  const early = await confirmed();
  await api.createMany(
    'product',
    names.map((name) => ({ name, price: 5 })),
  );
  expect(await api.verdict('PUT', early, item)).toBe('409 METADATA_CONFLICT');
  expect(await api.verdict('PUT', await confirmed(), item)).toBe('200');
});
