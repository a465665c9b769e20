import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';

const app = await bootShared();
const api = app.operator;
const ID = 'com.test.staff';
const WORK = { person: { allowRead: true, allowCreate: true, allowEdit: true } };
const view = (name, config) => ({ name: `person.${name}`, object: 'person', config });
await api.createPackage({
  id: ID,
  objects: [{ name: 'person', fields: { name: { type: 'text' }, pay: { type: 'number' } } }],
  views: [
    view('rich', { filter: [{ field: 'pay', operator: 'greater_than', value: 9 }] }),
    view('form', { sections: [{ fields: ['name', { field: 'pay', required: true }] }] }),
    view('list', { columns: ['name', 'pay'] }),
  ],
  permissions: [
    { name: 'clerk', objects: WORK },
    { name: 'payroll', fields: { 'person.pay': { readable: true, editable: true } } },
  ],
});

it('names the views that a hidden field breaks, and the set that keeps it visible', async () => {
  await app.member({ sets: ['clerk'] });
  await app.member({ sets: ['clerk', 'payroll'] });
  const { warnings } = await api.plan('PUT', '/meta/permission/clerk', {
    objects: WORK,
    fields: { 'person.pay': { readable: false } },
  });
  expect(warnings.map(({ name, message }) => `${name}: ${message}`)).toEqual([
    'person.form: 1 user can no longer edit "person.pay", which this form requires, so they save it without.',
    'person.rich: 1 user can no longer read "person.pay", so they lose this view, which filters on it.',
    'clerk: 1 user with this set can still read "person.pay", through the set "payroll".',
  ]);
});

it("warns of an operator that a view's filter cannot have", async () => {
  const { warnings } = await api.plan(
    'PUT',
    '/meta/view/person.odd',
    view('odd', { filter: [{ field: 'pay', operator: 'equal' }] }),
  );
  expect(warnings).toMatchObject([
    { path: 'config.filter.0.operator', message: expect.stringContaining('"equals"') },
  ]);
});

it('warns of a condition without a value, unless its operator takes none', async () => {
  const filter = [
    { field: 'name', operator: 'is_empty' },
    { field: 'pay', operator: 'equals' },
  ];
  const { warnings } = await api.plan('PUT', '/meta/view/person.odd', view('odd', { filter }));
  expect(warnings).toMatchObject([{ path: 'config.filter.1', code: 'missing_value' }]);
});

it.each([
  ['mine', 'Mine'],
  ['theirs', 'Theirs'],
])('merges a draft that overlaps a later change, keeping %s', async (keep, label) => {
  const item = { name: `by_${keep}`, label: 'First' };
  await api.save('report', item, `package=${ID}`);
  const draft = { ...item, label: 'Mine', description: 'Drafted' };
  await api.save('report', draft, 'mode=draft');
  await api.save('report', { ...item, label: 'Theirs', icon: 'later' });
  expect(await api.verdict('POST', `/packages/${ID}/publish-drafts`)).toBe('409 METADATA_CONFLICT');
  await api.save('report', draft, `mode=draft&keep=${keep}`);
  await api.ok('POST', `/packages/${ID}/publish-drafts`);
  expect(await api.item('report', item.name)).toMatchObject({
    label,
    description: 'Drafted',
    icon: 'later',
  });
});

it('lists the packages that were uninstalled, until they are back', async () => {
  const gone = async () => (await api.get('/packages/_uninstalled')).packages.map(({ id }) => id);
  for (const id of ['com.test.a', 'com.test.z']) {
    await api.createPackage({ id });
    await api.ok('DELETE', `/packages/${id}`);
  }
  expect(await gone()).toEqual(['com.test.a', 'com.test.z']);
  await api.revert('com.test.a', (await api.commits('com.test.a'))[0].id);
  expect(await gone()).toEqual(['com.test.z']);
});

it('warns that an expression replaces the values that people entered', async () => {
  const fields = { name: { type: 'text' }, pay: { type: 'number', expression: '2' } };
  const { warnings } = await api.plan('PUT', '/meta/object/person', { fields });
  expect(warnings).toMatchObject([{ path: 'fields.pay', code: 'values_replaced' }]);
});
