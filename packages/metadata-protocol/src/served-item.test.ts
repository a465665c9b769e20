import { itemRow, Registry } from '@objectsmith/registry';
import { expect, it } from 'vitest';
import { fromServed, toServed } from './served-item.js';

const TEXT = { type: 'text' };
const DEAL = { name: 'deal', fields: { title: TEXT } };
const key = { type: 'object_extension', name: 'more' };
const after = itemRow(key, 'addon', { name: 'more', extend: 'deal', fields: { note: TEXT } });
const registry = Registry.EMPTY.with([{ ...key, layer: 'package', after }]);

it.each([
  ['object', { title: TEXT, note: { ...TEXT, _extension: 'more' } }],
  ['page', { title: TEXT }],
])('serves the %s "deal" with the fields %j, and takes back what it added', (type, fields) => {
  const served = toServed(itemRow({ type, name: 'deal' }, 'crm', DEAL), registry);
  expect(served).toEqual({ name: 'deal', fields, _packageId: 'crm' });
  expect(fromServed(type, served)).toEqual(DEAL);
});
