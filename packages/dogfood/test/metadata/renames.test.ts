import { expect, it } from 'vitest';
import { boot } from '../support/app.js';
import { contact, ID, withContacts } from '../support/contacts.js';

const text = { type: 'text' };
const from = (renamedFrom, keys = text) => ({ ...keys, renamedFrom });
const view = (columns) => ({ name: 'contact.list', object: 'contact', config: { columns } });
const columns = async (api, name = 'contact.list') => (await api.item('view', name)).config.columns;
const push = (api, version, objects, more = {}) =>
  api.ok('POST', '/marketplace/install-local?force=true', {
    manifest: { id: ID, version, objects, ...more },
  });
const uninstall = async (api) => (await api.ok('DELETE', `/packages/${ID}`)).commitId;
const PHONES = [{ phone: text, mobile: text }, [{ phone: 'removed', mobile: 'kept' }]];

it('gives a removed name the values of the field that is renamed to it', async () => {
  const { api } = await withContacts(...PHONES, { views: [view(['mobile'])] });
  const next = contact({ phone: from('mobile') });
  expect(await api.verdict('PUT', '/meta/object/contact', next)).toBe('409 DESTRUCTIVE_CHANGE');
  const { commitId, plan } = await api.save('object', next, 'force=true');
  expect(plan.storage).toMatchObject([
    { action: 'rename', field: 'phone', from: 'mobile' },
    { action: 'retire', field: 'phone', rows: 1 },
  ]);
  expect([await api.values('contact', 'phone'), await columns(api)]).toEqual([['kept'], ['phone']]);
  await api.revert(ID, commitId);
  expect(await api.query('contact')).toMatchObject(PHONES[1]);
  expect(await columns(api)).toEqual(['mobile']);
});

it('follows such a rename while a new field takes the name that it leaves', async () => {
  const { api } = await withContacts(...PHONES);
  const next = contact({ phone: from('mobile'), mobile: text });
  expect(await api.verdict('PUT', '/meta/object/contact', next)).toBe('409 DESTRUCTIVE_CHANGE');
  await api.save('object', next, 'force=true');
  expect(await api.query('contact')).toMatchObject([{ phone: 'kept', mobile: null }]);
});

it('refuses such a rename while something still names the removed field', async () => {
  const { api } = await withContacts(...PHONES, { views: [view(['phone'])] });
  const { problems } = await api.plan(
    'PUT',
    '/meta/object/contact?force=true',
    contact({ phone: from('mobile') }),
  );
  expect(problems).toMatchObject([{ type: 'view', code: 'invalid_rename' }]);
});

it('swaps two names once, with what names them, and swaps them back', async () => {
  const both = (expression) => ({ type: 'formula', expression });
  const set = {
    name: 'base',
    isDefault: true,
    objects: { contact: { viewAllRecords: true } },
    fields: { 'contact.a': { readable: false } },
  };
  const { app, api } = await withContacts(
    { a: text, b: text, both: both('a + b') },
    [{ a: 'A', b: 'B' }],
    { permissions: [set] },
  );
  const swapped = { a: from('b'), b: from('a'), both: both('b + a') };
  await api.save('object', contact(swapped));
  await api.save('object', contact(swapped, { label: 'Later' }));
  expect(await api.query('contact')).toMatchObject([{ a: 'B', b: 'A', both: 'AB' }]);
  expect((await (await app.member()).query('contact'))[0]).not.toHaveProperty('b');

  await api.save('object', contact({ ...swapped, a: from(['a', 'b']), b: from(['b', 'a']) }));
  expect(await api.query('contact')).toMatchObject([{ a: 'A', b: 'B', both: 'AB' }]);
});

it('reverts a swap in an expression that was written since', async () => {
  const { api } = await withContacts({ a: text, b: text }, [{ a: 'A', b: 'B' }]);
  const swapped = { a: from('b'), b: from('a') };
  const { commitId } = await api.save('object', contact(swapped));
  await api.save('object', contact({ ...swapped, c: { ...text, expression: 'a' } }));
  await api.revert(ID, commitId);
  expect(await api.query('contact')).toMatchObject([{ a: 'A', b: 'B', c: 'B' }]);
});

it('refuses a swap that a shipped item cannot follow', async () => {
  const { app, api } = await withContacts({ a: text, b: text });
  await app.restart({
    config: { packages: [{ id: 'com.test.code', version: '1.0.0', views: [view(['a'])] }] },
  });
  const { problems } = await api.plan(
    'PUT',
    '/meta/object/contact',
    contact({ a: from('b'), b: from('a') }),
  );
  expect(problems).toMatchObject([{ name: 'contact.list', code: 'invalid_rename' }]);
});

it('swaps two objects, and lets one take the name of another', async () => {
  const api = (await boot()).operator;
  const object = (name, renamedFrom) => ({ name, renamedFrom, fields: {} });
  await push(api, '1.0.0', [object('one'), object('two')]);
  for (const id of ['one', 'two']) await api.create(id, { id });
  await push(api, '2.0.0', [object('one', 'two'), object('two', 'one')]);
  expect([await api.values('one', 'id'), await api.values('two', 'id')]).toEqual([
    ['two'],
    ['one'],
  ]);
  await push(api, '3.0.0', [object('one', ['one', 'two'])]);
  expect(await api.values('one', 'id')).toEqual(['one']);
});

it('follows storage through a rollback between an uninstall and its undo', async () => {
  const { api, first } = await withContacts({ phone: text, fax: text }, [
    { phone: 'removed', fax: 'kept' },
  ]);
  await api.save('object', contact({ fax: text }), 'force=true');
  await api.save('object', contact({ phone: from('fax') }));
  const gone = await uninstall(api);
  await api.revert(
    ID,
    (await api.ok('POST', `/packages/${ID}/rollback`, { commitId: first })).commitId,
  );
  await api.revert(ID, gone);
  expect(await api.values('contact', 'phone')).toEqual(['kept']);
});

it('follows storage when an uninstall is reverted after a later one', async () => {
  const { api } = await withContacts({ a: text }, [{ a: 'kept' }]);
  const gone = await uninstall(api);
  await api.revert(ID, gone);
  await api.save('object', contact({ b: from('a') }));
  await uninstall(api);
  await api.revert(ID, gone);
  expect(await api.values('contact', 'a')).toEqual(['kept']);
});

const PLATES = [{ plate: text }, { reg: from('plate') }, { registration: from('reg') }];

async function withPlates() {
  const api = (await boot()).operator;
  await push(api, '1.0.0', [contact(PLATES[0])]);
  await api.create('contact', { plate: 'kept' });
  for (const at of [1, 2]) await push(api, `1.${at}.0`, [contact(PLATES[at])]);
  return api;
}

it('finds the data of an older version, however long the log, and pages that log', async () => {
  const api = await withPlates();
  for (let patch = 1; patch <= 205; patch++) await push(api, `1.2.${patch}`, [contact(PLATES[2])]);
  await push(api, '1.0.0', [contact(PLATES[0])]);
  expect(await api.values('contact', 'plate')).toEqual(['kept']);

  const pages = [await api.get(`/packages/${ID}/commits?limit=100`)];
  while (pages.at(-1).hasMore) {
    pages.push(
      await api.get(`/packages/${ID}/commits?limit=100&cursor=${pages.at(-1).nextCursor}`),
    );
  }
  expect(pages.map(({ commits }) => commits.length)).toEqual([100, 100, 9]);
  expect(pages.flatMap(({ commits }) => commits)).toEqual(await api.commits(ID));
  expect(await api.verdict('GET', `/packages/${ID}/commits?cursor=x`)).toBe('400 INVALID_REQUEST');
}, 120_000);

it('finds the data of an older version that was never here, or that follows an uninstall', async () => {
  const api = await withPlates();
  const { commitId } = await push(api, '1.0.1', [contact(PLATES[0], { label: 'Mended' })]);
  expect(await api.values('contact', 'plate')).toEqual(['kept']);
  await api.revert(ID, commitId);
  await api.ok('DELETE', `/marketplace/install-local/${ID}?keepData=true`);
  await push(api, '1.0.0', [contact(PLATES[0])]);
  expect(await api.values('contact', 'plate')).toEqual(['kept']);
});

it.each([[['plate', 'reg']], [['reg', 'plate']]])(
  'skips a release, given the names %j',
  async (names) => {
    const api = (await boot()).operator;
    await push(api, '1.0.0', [contact(PLATES[0])]);
    await api.create('contact', { plate: 'kept' });
    await push(api, '3.0.0', [
      { name: 'person', renamedFrom: ['contact', 'party'], fields: { registration: from(names) } },
    ]);
    expect(await api.values('person', 'registration')).toEqual(['kept']);
  },
);

it('exports the earlier names, for a server that has none of the renames and for its own', async () => {
  const { api } = await withContacts(PLATES[0], [{ plate: 'here' }]);
  const there = (await withContacts(PLATES[0], [{ plate: 'there' }])).api;
  for (const fields of PLATES.slice(1)) await api.save('object', contact(fields));
  const fields = { registration: text, plate: text };
  await api.save('object', { name: 'party', renamedFrom: 'contact', fields });
  await api.save('object', { name: 'person', renamedFrom: 'party', fields });
  const manifest = await api.get(`/packages/${ID}/export`);
  expect(manifest.objects).toEqual([
    {
      name: 'person',
      renamedFrom: ['contact', 'party'],
      fields: { ...fields, registration: from(['plate', 'reg']) },
    },
  ]);

  const overwrite = (server, more) =>
    server.ok('POST', '/packages', { manifest: { ...manifest, ...more }, overwrite: true });
  expect(await overwrite(api)).not.toHaveProperty('commitId');
  for (const [server, registration] of [
    [api, 'here'],
    [there, 'there'],
  ]) {
    await overwrite(server, { objects: [{ ...manifest.objects[0], label: 'Edited' }] });
    expect(await server.query('person')).toMatchObject([{ registration, plate: null }]);
  }
});

const toFirm = { type: 'lookup', reference: 'firm' };

it.each([
  ['revert', (api, { removal }) => api.revert(ID, removal)],
  ['rollback', (api, { added }) => api.ok('POST', `/packages/${ID}/rollback`, { commitId: added })],
  ['version', (api) => api.ok('POST', '/meta/object/contact/rollback', { toVersion: 2 })],
])('brings a lookup back by %s after its target was renamed', async (_, bringBack) => {
  const { api } = await withContacts({});
  await api.createPackage({ id: 'com.test.firms', objects: [{ name: 'firm', fields: {} }] });
  const added = (await api.save('object', contact({ firm: toFirm }))).commitId;
  await api.create('contact', { firm: (await api.create('firm', { id: 'acme' })).id });
  const removal = (await api.save('object', contact({}), 'force=true')).commitId;
  await api.save('object', { name: 'company', renamedFrom: 'firm', fields: {} });
  await api.save('object', { name: 'firm', fields: {} });
  await bringBack(api, { added, removal });
  expect((await api.item('object', 'contact')).fields.firm.reference).toBe('company');
  expect(await api.values('contact', 'firm')).toEqual(['acme']);
});

it('reverts a new lookup, and an edit of a view, after what they name was renamed', async () => {
  const { api } = await withContacts({ a: text, b: text }, [], {
    objects: [{ name: 'firm', fields: {} }],
    views: [view(['a'])],
  });
  const lookup = await api.save('object', contact({ a: text, b: text, firm: toFirm }));
  const edit = await api.save('view', view(['a', 'b']));
  await api.save('object', { name: 'company', renamedFrom: 'firm', fields: {} });
  await api.revert(ID, lookup.commitId);
  await api.save('object', {
    name: 'person',
    renamedFrom: 'contact',
    fields: { z: from('a'), b: text },
  });
  await api.revert(ID, edit.commitId);
  expect(await columns(api, 'person.list')).toEqual(['z']);
});

it('refuses to revert an edit of a field whose name another has taken', async () => {
  const { api } = await withContacts({ a: text });
  const short = { ...text, maxLength: 5 };
  const { commitId } = await api.save('object', contact({ a: short }));
  await api.save('object', contact({ b: from('a', short), a: short }));
  expect(await api.verdict('POST', `/packages/${ID}/commits/${commitId}/revert`)).toBe(
    '409 METADATA_CONFLICT',
  );
});
