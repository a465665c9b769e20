import { expect, it } from 'vitest';
import { boot } from '../support/app.js';
import { EVERY_FIELD } from '../support/every-field.js';

const ID = 'com.test.code';
const text = { type: 'text' };
const OVERLAID = {
  view: 'views',
  dashboard: 'dashboards',
  report: 'reports',
  translation: 'translations',
  email_template: 'emailTemplates',
};
const shipped = (version, fields = { name: text }, more = {}) => ({
  packages: [{ id: ID, version, objects: [{ name: 'item', fields }], ...more }],
});
const view = (label, more = {}) => ({ name: 'item.list', object: 'item', label, ...more });

it('makes no commit for a code package that has not changed', async () => {
  const app = await boot({ config: { packages: [EVERY_FIELD] } });
  const before = app.stored();
  await app.restart();
  expect(await app.runtime.reload({ packages: [EVERY_FIELD] })).toBeUndefined();
  expect(app.stored()).toEqual(before);
  expect(await app.operator.commits(EVERY_FIELD.id)).toHaveLength(1);
});

it('refuses an older code package unless forced, and then destroys nothing', async () => {
  const older = shipped('1.0.0', { phone: text });
  const newer = shipped('2.0.0', { mobile: { ...text, renamedFrom: 'phone' }, extra: text });
  const app = await boot({ config: newer });
  const api = app.operator;
  await api.create('item', { mobile: '1', extra: 'kept' });

  await expect(app.restart({ config: older })).rejects.toThrow(
    '"com.test.code" is at 2.0.0 here, and 1.0.0 is older',
  );
  await expect(app.restart({ config: shipped('3.0.0', { mobile: text }) })).rejects.toMatchObject({
    code: 'DESTRUCTIVE_CHANGE',
  });
  await app.restart({ config: older, force: true });
  expect(await api.query('item')).toMatchObject([{ phone: '1' }]);
  await app.restart({ config: newer });
  expect(await api.query('item')).toMatchObject([{ mobile: '1', extra: 'kept' }]);
});

it('upgrades code packages together, in whatever order the config lists them', async () => {
  const both = (major) => ({
    packages: [
      { id: 'com.test.a_addon', version: `${major}.0.0`, dependencies: { [ID]: `^${major}` } },
      ...shipped(`${major}.0.0`).packages,
    ],
  });
  const app = await boot({ config: both(1) });
  await app.restart({ config: both(2) });
  expect((await app.operator.commits('com.test.a_addon')).map(({ message }) => message)).toEqual([
    'Load com.test.a_addon 2.0.0 from code',
    'Load com.test.a_addon 1.0.0 from code',
  ]);
});

it('keeps a package that has left the config until it is uninstalled', async () => {
  const app = await boot({ config: shipped('1.0.0') });
  const api = app.operator;
  expect(await api.verdict('DELETE', `/packages/${ID}`)).toBe('422 WRITABLE_PACKAGE_REQUIRED');
  await app.restart({ config: {} });
  await api.create('item', {});
  await api.ok('DELETE', `/packages/${ID}`);
  expect(await api.verdict('GET', '/data/item')).toBe('404 OBJECT_NOT_FOUND');
});

it('hands items and their records to a package with a new id, when forced', async () => {
  const app = await boot({ config: shipped('1.0.0') });
  await app.operator.create('item', { name: 'kept' });
  const config = shipped('1.0.0', undefined, { id: 'com.test.renamed' });
  await expect(app.restart({ config })).rejects.toThrow('has left the config');
  await app.restart({ config, force: true });
  await app.operator.ok('DELETE', `/packages/${ID}`);
  expect(await app.operator.values('item', 'name')).toEqual(['kept']);
});

it('does not let a code package be edited or reverted at run time', async () => {
  const api = (await boot({ config: shipped('1.0.0') })).operator;
  const [{ id }] = await api.commits(ID);
  expect(await api.get(`/packages/${ID}`)).toMatchObject({ source: 'code', writable: false });
  expect(await api.verdict('PUT', '/meta/object/item', { fields: {} })).toBe('403 NOT_OVERRIDABLE');
  expect(await api.verdict('PUT', '/meta/object/item?mode=draft', { fields: {} })).toBe(
    '403 NOT_OVERRIDABLE',
  );
  expect(await api.verdict('DELETE', '/meta/object/item')).toBe('403 NOT_OVERRIDABLE');
  expect(await api.verdict('POST', `/packages/${ID}/commits/${id}/revert`)).toBe(
    '403 NOT_OVERRIDABLE',
  );
  expect(await api.verdict('PUT', `/meta/report/fresh?package=${ID}`, {})).toBe(
    '422 WRITABLE_PACKAGE_REQUIRED',
  );
  expect(await api.verdict('PATCH', `/packages/${ID}`, { name: 'Mine' })).toBe(
    '422 WRITABLE_PACKAGE_REQUIRED',
  );
});

it.each(Object.entries(OVERLAID))(
  'lays an overlay over a shipped %s, through an upgrade, until it is removed',
  async (type, list) => {
    const item = (label) => ({
      name: 'thing',
      object: 'item',
      label,
      ...(type === 'email_template' && { subject: 'Hello', bodyText: 'Hello' }),
    });
    const app = await boot({ config: shipped('1.0.0', undefined, { [list]: [item('Shipped')] }) });
    const api = app.operator;
    expect(await api.save(type, item('Shipped'))).not.toHaveProperty('commitId');
    await api.save(type, item('Mine'));
    await app.restart({ config: shipped('1.1.0', undefined, { [list]: [item('Upgraded')] }) });
    expect(await api.item(type, 'thing')).toMatchObject({ label: 'Mine', _packageId: ID });
    expect(await api.ok('DELETE', `/meta/${type}/thing`)).toMatchObject({ reset: true });
    expect((await api.item(type, 'thing')).label).toBe('Upgraded');
  },
);

it('reverts an overlay commit and keeps a later one', async () => {
  const api = (await boot({ config: shipped('1.0.0', undefined, { views: [view('Shipped')] }) }))
    .operator;
  const { commitId } = await api.save('view', view('Mine'));
  await api.save('view', view('Mine', { description: 'Later' }));
  await api.revert(ID, commitId);
  expect(await api.item('view', 'item.list')).toMatchObject({
    label: 'Shipped',
    description: 'Later',
  });
});

it("answers a code package's revert with 409 before its publish, and 200 after", async () => {
  const api = (await boot({ config: shipped('1.0.0', undefined, { views: [view('Shipped')] }) }))
    .operator;
  await api.save('view', view('Draft'), 'mode=draft');
  expect(await api.verdict('POST', `/packages/${ID}/revert`)).toBe('409 RESOURCE_CONFLICT');
  await api.ok('POST', `/packages/${ID}/publish`);
  await api.save('view', view('Second draft'), 'mode=draft');
  expect(await api.verdict('POST', `/packages/${ID}/revert`)).toBe('200');
  expect((await api.item('view', 'item.list')).label).toBe('Draft');
});

it('creates a code-only type only where a setting lists it, which opens no shipped item', async () => {
  const app = await boot({ config: shipped('1.0.0', undefined, { jobs: [{ name: 'nightly' }] }) });
  expect(await app.operator.verdict('PUT', '/meta/job/mine', {})).toBe('403 NOT_CREATABLE');
  await app.restart({ env: { OS_METADATA_WRITABLE: 'jobs' } });
  expect(await app.operator.verdict('PUT', '/meta/job/mine', {})).toBe('200');
  expect(await app.operator.verdict('PUT', '/meta/job/nightly', { label: 'x' })).toBe(
    '403 NOT_OVERRIDABLE',
  );
});

it.each([
  ['no-overlay', '403 ITEM_LOCKED', '200'],
  ['no-delete', '200', '403 ITEM_LOCKED'],
  ['full', '403 ITEM_LOCKED', '403 ITEM_LOCKED'],
])('holds the lock %s, on shipped and authored items', async (_lock, onSave, onDelete) => {
  const api = (
    await boot({ config: shipped('1.0.0', undefined, { reports: [{ name: 'theirs', _lock }] }) })
  ).operator;
  await api.save('report', { name: 'mine', _lock });
  for (const name of ['theirs', 'mine']) {
    expect(await api.verdict('PUT', `/meta/report/${name}`, { label: 'Changed', _lock })).toBe(
      onSave,
    );
    expect(await api.verdict('DELETE', `/meta/report/${name}`)).toBe(onDelete);
  }
});

it("extends another package's object, and lets it save again once the extension has gone", async () => {
  const api = (await boot({ config: shipped('1.0.0') })).operator;
  await api.createPackage({
    id: 'com.test.addon',
    objectExtensions: [{ extend: 'item', fields: { tier: { ...text, required: true } } }],
  });
  expect(await api.verdict('POST', '/data/item', {})).toBe('400 VALIDATION_FAILED');
  expect((await api.item('object', 'item')).fields.tier).toMatchObject({
    type: 'text',
    _extension: 'com_test_addon_item',
  });
  expect(
    (
      await api.send('PUT', '/meta/object_extension/second', {
        extend: 'item',
        fields: { name: text },
      })
    ).details.issues[0].code,
  ).toBe('duplicate_field');
  await api.ok('DELETE', '/packages/com.test.addon');
  expect(await api.create('item', {})).not.toHaveProperty('tier');
});
