import { expect, it } from 'vitest';
import { adaptItem } from './adapt-item.js';

const cel = (source) => ({ dialect: 'cel', source });

it.each([
  [
    'provenance-keys',
    'permission',
    { managedBy: 'package', _provenance: 'package', _lock: 'full' },
    { _lock: 'full' },
  ],
  [
    'filled-in-defaults',
    'object',
    { isSystem: false, enable: { feeds: true }, fields: { a: { externalId: false } } },
    { fields: { a: {} } },
  ],
  [
    'filled-in-defaults',
    'object',
    { enable: { feeds: true, files: true } },
    { enable: { files: true } },
  ],
  [
    'default-value-tokens',
    'object',
    {
      fields: {
        a: { type: 'date', defaultValue: 'NOW()' },
        b: { type: 'user', defaultValue: 'current_user' },
        c: { type: 'text', defaultValue: 'NOW()' },
      },
    },
    {
      fields: {
        a: { type: 'date', defaultValue: cel('now()') },
        b: { type: 'user', defaultValue: cel('current_user.id') },
        c: { type: 'text', defaultValue: 'NOW()' },
      },
    },
  ],
  [
    'renamed-keys',
    'object',
    {
      displayNameField: 'a',
      searchableFields: ['a'],
      fields: { a: { conditionalRequired: 'true' } },
    },
    { nameField: 'a', fields: { a: { requiredWhen: 'true', searchable: true } } },
  ],
  [
    'renamed-keys',
    'object',
    { fields: { a: { type: 'autonumber', format: 'D-{00}' } } },
    { fields: { a: { type: 'autonumber', autonumberFormat: 'D-{00}' } } },
  ],
  [
    'declared-owner',
    'object',
    { fields: { owner_id: { type: 'lookup', reference: 'sys_user' } } },
    { fields: {} },
  ],
  ['replacing-seeds', 'seed', { mode: 'replace' }, { mode: 'upsert' }],
  [
    'unsupported-grants',
    'permission',
    { objects: { a: { allowPurge: true, readScope: 'unit' } } },
    { objects: { a: { readScope: 'unit' } } },
  ],
])('applies %s to an %s, once, and leaves its input alone', (id, type, item, expected) => {
  const original = structuredClone(item);
  expect(adaptItem(type, item)).toEqual({
    body: expected,
    applied: [expect.objectContaining({ id })],
  });
  expect([item, adaptItem(type, expected).applied]).toEqual([original, []]);
});

it('keeps one language of a label that has several', () => {
  const filter = (label) => ({ field: 'stage', options: [{ value: 'won', label }] });
  const { body } = adaptItem('dashboard', {
    label: { de: 'Verkauf', en: 'Sales' },
    widgets: [{ id: 'all', title: { de: 'Alle' }, filter: { title: { $ne: 'x' } } }],
    globalFilters: [filter({ en: 'Won', 'zh-CN': '赢单' })],
  });
  expect(body).toEqual({
    label: 'Sales',
    widgets: [{ id: 'all', title: 'Alle', filter: { title: { $ne: 'x' } } }],
    globalFilters: [filter('Won')],
  });
});
