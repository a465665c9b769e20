import { TypeTable } from '@objectsmith/spec';
import { describe, expect, it } from 'vitest';
import { itemRow } from './item-row.js';
import { ItemRules } from './item-rules.js';
import { Registry } from './registry.js';
import { CORE_RULES } from './types/core-rules.js';

const types = new TypeTable([
  { type: 'code_only' },
  { type: 'authored', allowRuntimeCreate: true },
  { type: 'overlaid', allowOverlay: true },
]);
const rules = new ItemRules(CORE_RULES, types);
const rowOf = (type, body) =>
  itemRow({ type, name: body.name ?? 'item' }, 'crm', { name: 'item', ...body });
const HOOK = { events: ['beforeInsert'], body: { language: 'js', source: 'ctx.input.cost' } };

/** Each item takes the names of an object, of its field and of a catalog item. Literal names must stay. */
const ITEMS = {
  object: (object, field) => ({
    fields: {
      cost: { type: 'number' },
      main: { type: 'lookup', reference: object },
      total: {
        type: 'summary',
        summaryOperations: {
          object,
          field,
          function: 'sum',
          filter: { $or: [{ [field]: 'cost' }] },
        },
      },
    },
    indexes: [{ fields: ['cost'] }],
  }),
  object_extension: (extend, field) => ({
    extend,
    fields: { square: { type: 'formula', expression: `${field} * record.${field}` } },
  }),
  view: (object, field) => ({
    name: `${object}.deal`,
    object,
    config: {
      data: { object },
      columns: [field, { field }, `${field}.cost`, 'costs'],
      filter: [{ field, operator: 'equals', value: 'cost' }],
      sort: `-${field}, title, ${field} desc`,
      kanban: { groupByField: field },
      sections: [{ label: 'cost', fields: [field] }],
    },
  }),
  app: (objectName) => ({
    navigation: [{ type: 'group', label: 'deal', children: [{ type: 'object', objectName }] }],
  }),
  hook: (object, field) => ({
    ...HOOK,
    object,
    condition: { dialect: 'cel', source: `previous.${field} != "cost"` },
  }),
  permission: (object, field, item) => ({
    systemPermissions: [item],
    objects: { [object]: { allowRead: true }, '*': {} },
    fields: { [`${object}.${field}`]: {}, 'other.cost': {} },
    rowLevelSecurity: [{ object, using: `${field} < 9`, check: `${field} > 0`, positions: [item] }],
  }),
  position: (_object, _field, item) => ({ label: 'sales', permissionSets: [item] }),
};

describe('references', () => {
  it.each([
    ['object', ['object deal', 'object deal.cost', 'object item.cost']],
    ['object_extension', ['object deal', 'object deal.cost']],
    ['view', ['object deal', 'object deal.cost', 'object deal.costs', 'object deal.title']],
    ['app', ['object deal']],
    ['hook', ['object deal', 'object deal.cost']],
    [
      'permission',
      [
        'capability sales',
        'object deal',
        'object deal.cost',
        'object other',
        'object other.cost',
        'position sales',
      ],
    ],
    ['position', ['permission sales']],
  ])('of the type %s are %j, and follow renames', (type, expected) => {
    const row = rowOf(type, ITEMS[type]('deal', 'cost', 'sales'));
    const nameOf = ({ target, field }) => (field ? `${target.name}.${field}` : target.name);
    const found = rules.referencesOf(row).map((each) => `${each.target.type} ${nameOf(each)}`);
    expect([...new Set(found)].sort()).toEqual(expected);

    const renames = { deal: 'opportunity', 'deal.cost': 'net_price', sales: 'trade' };
    expect(rules.rewrite(row, (reference) => renames[nameOf(reference)])).toEqual(
      rowOf(type, ITEMS[type]('opportunity', 'net_price', 'trade')),
    );
  });

  it.each([
    ['a capability', 'capability', {}],
    ['a malformed item', 'view', { object: 'deal', config: 7 }],
    ['an item that is only stored', 'report', { object: 'deal' }],
    ["an item of a host's type", 'authored', { object: 'deal' }],
    [
      'an optional menu entry',
      'app',
      { navigation: [{ type: 'object', objectName: 'deal', requiresObject: 'deal' }] },
    ],
  ])('are not found in %s', (_case, type, body) => {
    const row = rowOf(type, body);
    expect(rules.referencesOf(row)).toEqual([]);
    expect(rules.rewrite(row, () => 'other')).toBe(row);
  });
});

describe('reach into other tenants', () => {
  const SHARED = { name: 'country', fields: {}, tenancy: { enabled: false } };
  const registry = Registry.EMPTY.with([
    { type: 'object', name: 'country', layer: 'package', after: rowOf('object', SHARED) },
  ]);
  const reach = (type, body = {}) => rules.reach(rowOf(type, body), registry, ['acme']);
  const code = (unique) => ({ fields: { code: { type: 'text', unique } } });
  const form = (allowAnonymous) => ({
    object: 'deal',
    config: { sharing: { enabled: true, allowAnonymous } },
  });
  const UNIQUE = 'has a rule that is unique across organizations';

  it.each([
    ['object', code(true), undefined],
    ['object', code('global'), UNIQUE],
    ['object', { ...code(false), indexes: [{ fields: ['code'], unique: 'global' }] }, UNIQUE],
    ['object', SHARED, 'is outside tenancy'],
    ['object_extension', { extend: 'deal', ...code(true) }, undefined],
    ['object_extension', { extend: 'deal', ...code('global') }, UNIQUE],
    ['object_extension', { extend: 'country', fields: {} }, 'extends an object outside tenancy'],
    ['view', form(false), undefined],
    ['view', form(true), 'is a public form'],
  ])('depends on what the %s holds: %j', (type, body, expected) => {
    expect(reach(type, body)).toBe(expected);
  });

  it.each([
    ['app page', undefined],
    ['permission position capability', 'decides access in every organization'],
    ['hook agent datasource connector', "would run on every organization's records"],
    ['authored overlaid', undefined],
    ['code_only never_heard_of constructor', 'is of a type that only the host knows'],
  ])('is the same for any item of %s', (names, expected) => {
    for (const type of names.split(' ')) expect(reach(type), type).toBe(expected);
  });

  it('is assumed for every type that only code may bring', () => {
    const codeOnly = types.all.filter((type) => !type.allowRuntimeCreate && !type.allowOverlay);
    expect(codeOnly.map(({ type }) => type)).toContain('connector');
    expect(codeOnly.filter(({ type }) => reach(type) === undefined)).toEqual([]);
  });
});
