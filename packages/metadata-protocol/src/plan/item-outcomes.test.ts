import { itemRow, Registry } from '@objectsmith/registry';
import { expect, it } from 'vitest';
import { itemOutcomes, planItems } from './item-outcomes.js';

const KEY = { type: 'page', name: 'home' };
const row = (label, packageId = 'crm') => itemRow(KEY, packageId, { label });
const shipped = (before, after) => ({ ...KEY, layer: 'package', before, after });
const overlay = (before, after) => ({ ...KEY, layer: 'environment', before, after });
const label = (from, to) => ({ path: 'label', from, to });
const [A, B, C] = [row('a'), row('b'), row('c')];

it.each([
  ['a new item', [shipped(undefined, A)], 'create', label(undefined, 'a')],
  ['a removal', [shipped(A, undefined)], 'delete', label('a', undefined)],
  ['a new overlay', [shipped(A, A), overlay(undefined, B)], 'update', label('a', 'b')],
  ['a dropped overlay', [shipped(A, A), overlay(B, undefined)], 'update', label('b', 'a')],
  ['an upgrade beneath an overlay', [shipped(A, C), overlay(B, B)], 'update', label('a', 'c')],
  ['a change to both layers', [shipped(A, B), overlay(B, C)], 'update', label('b', 'c')],
  ['a move', [overlay(A, row('a', 'hr'))], 'update', { path: '_packageId', from: 'crm', to: 'hr' }],
])('shows %s as one item', (_case, layers, action, change) => {
  const before = Registry.EMPTY.with(layers.map((layer) => ({ ...layer, after: layer.before })));
  const changes = layers.filter((layer) => layer.before !== layer.after);
  expect(planItems(itemOutcomes(before, before.with(changes), changes), [])).toEqual([
    { ...KEY, action, changes: [change] },
  ]);
});

const CRM = { manifest: { id: 'crm' }, source: 'authored', enabled: true, published: false };

it.each([
  ['creating an authored one', undefined, CRM, []],
  ['marking it as published', CRM, { ...CRM, published: true }, []],
  ['installing it', undefined, { ...CRM, source: 'installed' }, ['create']],
  ['disabling it', CRM, { ...CRM, enabled: false }, ['update']],
  ['deleting it', CRM, undefined, ['delete']],
])('shows a package without items only where it matters: %s', (_case, before, after, actions) => {
  expect(planItems([], [{ id: 'crm', before, after }])).toMatchObject(
    actions.map((action) => ({ type: 'package', name: 'crm', action })),
  );
});
