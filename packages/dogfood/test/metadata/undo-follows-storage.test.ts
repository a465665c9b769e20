import { expect, it } from 'vitest';
import { boot } from '../support/app.js';
import { contact, ID, withContacts } from '../support/contacts.js';

const text = { type: 'text' };
const number = { type: 'number' };
const from = (renamedFrom, keys = text) => ({ ...keys, renamedFrom });
const select = (label) => ({ type: 'select', options: [{ value: 'o', label }] });
const revert = (api, commitId) => api.verdict('POST', `/packages/${ID}/commits/${commitId}/revert`);

/** Boots version 1 of a code package with one record. `go` moves to another version, by force if it is older. */
async function versions(list, record) {
  const config = (major) => ({
    packages: [{ id: ID, version: `${major}.0.0`, objects: [contact(list[major - 1])] }],
  });
  const app = await boot({ config: config(1) });
  const { id } = await app.operator.create('contact', record);
  let current = 1;
  return {
    edit: (data) => app.operator.update('contact', id, data),
    async go(...majors) {
      for (const major of majors) {
        await app.runtime.reload(config(major), { force: major < current });
        current = major;
      }
      return app.operator.read('contact', id);
    },
  };
}

it('gives each version of a package its own data when it returns', async () => {
  const reused = await versions([{ phone: text }, { mobile: from('phone'), phone: text }], {
    phone: 'mobile',
  });
  await reused.go(2);
  await reused.edit({ phone: 'landline' });
  expect(await reused.go(1)).toMatchObject({ phone: 'mobile' });
  expect(await reused.go(2)).toMatchObject({ mobile: 'mobile', phone: 'landline' });

  const twice = await versions([{ a: text }, { b: from('a') }, { c: from('b') }], { a: 'kept' });
  expect([(await twice.go(2, 3, 1)).a, (await twice.go(2, 3)).c]).toEqual(['kept', 'kept']);

  const retyped = await versions([{ day: { type: 'date' } }, { day: { type: 'datetime' } }], {});
  await retyped.go(2);
  await retyped.edit({ day: '2024-03-10T13:45:00.000Z' });
  expect([(await retyped.go(1)).day, (await retyped.go(2)).day]).toEqual([
    '2024-03-10',
    '2024-03-10T13:45:00.000Z',
  ]);
});

it('does not read a rename backwards in an upgrade', async () => {
  const { go } = await versions([{ mobile: from('phone') }, { phone: text }], { mobile: '1' });
  await expect(go(2)).rejects.toMatchObject({ code: 'DESTRUCTIVE_CHANGE' });
});

it.each([
  ['an added field whose name another has taken', {}, { a: text }, { b: from('a'), a: text }],
  ['an added field that was renamed', {}, { a: text }, { b: from('a') }],
  [
    'a conversion of a field whose name another has taken',
    { a: text },
    { a: number },
    { b: from('a', number), a: number },
  ],
])('refuses to revert %s', async (_, first, second, third) => {
  const { api } = await withContacts(first, [{}]);
  const { commitId } = await api.save('object', contact(second));
  await api.save('object', contact(third));
  expect(await revert(api, commitId)).toBe('409 METADATA_CONFLICT');
});

it('refuses to revert the creation or uninstall of an object whose name has other records now', async () => {
  const { api, first } = await withContacts({}, [{ id: 'old' }]);
  const { commitId } = await api.ok('DELETE', `/packages/${ID}`);
  await api.createPackage({ id: ID, objects: [contact({})] });
  expect([await revert(api, first), await revert(api, commitId)]).toEqual(
    Array(2).fill('409 METADATA_CONFLICT'),
  );
  await api.ok('POST', `/packages/${ID}/rollback`, { commitId: first });
  expect(await api.values('contact', 'id')).toEqual(['old']);
});

it.each([
  [' Open ', [select('Open'), { type: 'tags' }]],
  [' Open ', [select('Open'), select('Relabelled')]],
  ['', [{ ...number, required: true, defaultValue: 5 }]],
  [null, [{ ...number, required: true, defaultValue: 5 }, { type: 'textarea' }]],
])('gives back exactly %j after %j', async (value, steps) => {
  const { api } = await withContacts({ x: text }, [{ x: value }]);
  for (const x of steps) await api.save('object', contact({ x }));
  await api.ok('POST', '/meta/object/contact/rollback', { toVersion: 1 });
  expect(await api.values('contact', 'x')).toEqual([value]);
});

it('keeps a later value that happens to equal the default which filled older rows', async () => {
  const { api } = await withContacts({ x: text }, [{}]);
  const { commitId } = await api.save(
    'object',
    contact({ x: { ...number, required: true, defaultValue: 5 } }),
  );
  await api.create('contact', { x: 5 });
  await api.revert(ID, commitId);
  expect(await api.values('contact', 'x')).toEqual([null, '5']);
});

it('keeps what people wrote in a field that is then given an expression', async () => {
  const { api, rows } = await withContacts({ a: text, b: text }, [{ b: 'precious' }]);
  const { commitId } = await api.save(
    'object',
    contact({ a: text, b: { ...text, expression: 'a' } }),
  );
  expect((await api.update('contact', rows[0].id, { a: 'computed' })).b).toBe('computed');
  await api.revert(ID, commitId);
  expect(await api.values('contact', 'b')).toEqual(['precious']);
});

it('clears a lookup whose target went while it was text', async () => {
  const { api } = await withContacts({ boss: { type: 'lookup', reference: 'contact' } }, [
    { id: 'gone' },
    { boss: 'gone' },
  ]);
  const { commitId } = await api.save('object', contact({ boss: text }));
  await api.ok('DELETE', '/data/contact/gone');
  expect((await api.revert(ID, commitId)).plan.warnings).toMatchObject([
    { code: 'dead_reference' },
  ]);
  expect(await api.values('contact', 'boss')).toEqual([null]);
});

it('numbers on from the values that a field had before it became an autonumber', async () => {
  const { api } = await withContacts({ no: text }, [{}, { no: 'T-07' }, { no: 'other' }]);
  await api.save(
    'object',
    contact({ no: { type: 'autonumber', autonumberFormat: 'T-{00}', unique: true } }),
  );
  await api.create('contact', {});
  expect(await api.values('contact', 'no')).toEqual(['T-08', 'T-07', 'other', 'T-09']);
});

it('finds the duplicates that a default would make in a field that is unique already', async () => {
  const { api } = await withContacts({ x: { ...text, unique: true } }, [{}, {}]);
  const { problems } = await api.plan(
    'PUT',
    '/meta/object/contact',
    contact({ x: { ...text, unique: true, required: true, defaultValue: 'same' } }),
  );
  expect(problems).toMatchObject([{ code: 'duplicate_values', rows: 2 }]);
});

it('warns of a conversion that drops the time, and of an undo whose column was purged', async () => {
  const { api } = await withContacts({ at: { type: 'datetime' } }, [
    { at: '2024-03-10T13:45:00Z' },
  ]);
  const { plan, commitId } = await api.save('object', contact({ at: { type: 'date' } }));
  expect(plan.warnings.map(({ code }) => code)).toEqual(['lossy_conversion']);
  const { items } = await api.get('/meta/_retired');
  expect(items).toMatchObject([{ field: 'at', type: 'datetime', reason: 'converted' }]);
  await api.ok('POST', '/meta/_retired/purge', { ids: [items[0].id] });
  expect((await api.revert(ID, commitId)).plan.warnings).toMatchObject([{ code: 'purged' }]);
});

it('keeps a renamed field hidden although its permission set is published with the rename', async () => {
  const set = {
    name: 'base',
    isDefault: true,
    objects: { contact: { viewAllRecords: true } },
    fields: { 'contact.salary': { readable: false } },
  };
  const { app, api } = await withContacts({ salary: number }, [{ salary: 9000 }], {
    permissions: [set],
  });
  await api.save(
    'object',
    contact({ old_salary: from('salary', number), salary: number }),
    'mode=draft',
  );
  await api.save('permission', { ...set, label: 'Unrelated' }, 'mode=draft');
  await api.ok('POST', `/packages/${ID}/publish-drafts`);
  expect(await (await app.member()).values('contact', 'old_salary')).toEqual([undefined]);
});
