import { LIMITS } from '@objectsmith/spec';
import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';

const INSTALL = '/marketplace/install-local';
const text = { type: 'text' };
const seed = (object, ...records) => ({ name: `${object}s`, object, externalId: 'name', records });
const lookup = (reference, more?) => ({ type: 'lookup', reference, ...more });
const FIRST = {
  id: 'com.test.large',
  version: '1.0.0',
  objects: [
    {
      name: 'firm',
      fields: { name: text, size: text, old: text, code: { ...text, unique: true } },
    },
  ],
};

/** The next version has faults of every stage. Whatever says "rests" is sound, and rests on something that is not. */
const FAULTY = {
  ...FIRST,
  version: '2.0.0',
  webhooks: 'none',
  objects: [
    {
      name: 'firm',
      fields: { name: text, size: { type: 'number' }, code: { ...text, unique: 'very' } },
    },
    {
      name: 'deal',
      fields: {
        name: text,
        odd: { type: 'hologram', required: true },
        rests: { type: 'formula', expression: 'odd + "!"' },
        rests_too: { type: 'formula', expression: 'rests + "!"' },
        sum: { type: 'formula', expression: '1 +' },
        amount: { type: 'number', defaultValue: 'much' },
        count: { type: 'number' },
        firm: lookup('firm'),
      },
      validations: [
        { type: 'script', condition: 'odd == "rests"' },
        { type: 'wish' },
        { type: 'script', condition: 'ammount > 1' },
      ],
    },
    { name: 'line', fields: { name: text, deal: lookup('deal', { required: true }) } },
    { name: 'broken', fields: 'none' },
    { name: 'rests', fields: { name: text, broken: lookup('broken') } },
    { name: 'hooked', fields: { name: text, stamp: { ...text, required: true } } },
    { name: 'child', fields: { name: text, hooked: lookup('hooked') } },
    { name: 'taken', fields: { name: text } },
  ],
  objectExtensions: [
    { name: 'more', extend: 'line', fields: { extra: { type: 'text', maxLength: 'long' } } },
  ],
  views: [
    { name: 'deal.list', object: 'deal', config: { columns: ['odd', 'rests_too', 'nmae'] } },
    { name: 'line.rests', object: 'line', config: { columns: ['extra', 'deal.odd'] } },
    { name: 'line.both', object: 'line', viewKind: 'cube', config: { columns: ['nothing'] } },
    { name: 'broken.rests', object: 'broken' },
  ],
  permissions: [
    {
      name: 'staff',
      objects: { deal: { allowRead: true }, broken: { allowRead: true } },
      fields: { 'deal.odd': { readable: false } },
      rowLevelSecurity: [
        { name: 'mine', object: 'line', operation: 'select', using: 'name.contains(name)' },
      ],
    },
    {
      name: 'guest',
      objects: { broken: { allowRead: true } },
      rowLevelSecurity: [{ name: 'odd', object: 'line', operation: 'select', using: 'name ==' }],
    },
  ],
  hooks: [
    {
      name: 'stamp',
      object: 'hooked',
      events: ['beforeInsert'],
      body: { language: 'js', source: 'ctx.input.stamp = (' },
    },
  ],
  data: [
    seed('deal', { name: 'A', odd: 'x', count: 'many' }, { name: 'B', odd: 'x', firm: 'Nobody' }),
    seed('line', { name: 'rests', deal: 'A', extra: 'x' }),
    seed('broken', { name: 'rests' }),
    seed('rests', { name: 'rests', broken: 'rests' }),
    seed('hooked', { name: 'rests' }),
    seed('child', { name: 'rests', hooked: 'rests' }),
  ],
};
const FAULTS = [
  'package com.test.large webhooks invalid_shape',
  'object firm fields.code.unique invalid_shape',
  'object deal fields.odd.type invalid_shape',
  'object deal validations.1.type invalid_shape',
  'object broken fields invalid_shape',
  'object_extension more fields.extra.maxLength invalid_shape',
  'view line.both viewKind invalid_shape',
  'object taken  namespace_conflict',
  'object deal validations.2.condition unknown_reference',
  'object deal fields.sum.expression invalid_expression',
  'view deal.list config.columns.2 unknown_reference',
  'view line.both config.columns.0 unknown_reference',
  'object deal fields.amount.defaultValue invalid_default',
  'permission staff rowLevelSecurity.0.using invalid_row_rule',
  'permission guest rowLevelSecurity.0.using invalid_expression',
  'hook stamp body.source cannot_run',
  'object firm fields.size cannot_convert',
  'seed deals records.0 invalid_seed',
  'seed deals records.1 invalid_seed',
  'object firm fields.old destructive_change',
];
const places = (issues) =>
  issues.map(({ type, name, path, code }) => `${type} ${name} ${path} ${code}`).sort();

const app = await bootShared();
const { operator } = app;
await operator.ok('POST', INSTALL, { manifest: FIRST });
await operator.save('object', { name: 'taken', fields: {} });
await operator.create('firm', { name: 'Acme', size: 'large', old: 'kept', code: 'A' });

it('names the faults of every stage at once, and none that only follows from another', async () => {
  const layout = () => app.runtime.environment.current;
  const [before, commits] = [layout(), await operator.commits(FIRST.id)];
  const { problems } = await operator.plan('POST', INSTALL, { manifest: FAULTY });
  expect(places(problems)).toEqual(FAULTS.toSorted());
  const { code, details } = await operator.send('POST', INSTALL, { manifest: FAULTY });
  expect([code, details.issues]).toEqual(['INVALID_METADATA', problems]);

  expect([layout(), await operator.commits(FIRST.id)]).toEqual([before, commits]);
  expect(await operator.query('firm')).toMatchObject([{ size: 'large', old: 'kept' }]);
  // The trial did without the field, and its index is there all the same.
  expect((await operator.send('POST', '/data/firm', { code: 'A' })).status).toBe(409);
});

it('goes on past a bad header, a version that is refused, and items that cannot be made here', async () => {
  const rest = {
    views: [{ name: 'lost', object: 'nothing' }],
    data: [seed('firm', { name: { not: 'text' } })],
  };
  const others = ['seed firms records.0 invalid_seed', 'view lost object unknown_reference'];
  const agents = [{ name: 'one' }, { name: 'two' }];
  for (const [path, header, code, faults] of [
    [
      INSTALL,
      { ...FIRST, version: 'next', namespace: 7 },
      'PLUGIN_MANIFEST_INVALID',
      ['namespace', 'version'].map((key) => `package ${FIRST.id} ${key} invalid_shape`),
    ],
    [INSTALL, FIRST, 'MANIFEST_CONFLICT', [`package ${FIRST.id}  manifest_conflict`]],
    [
      '/packages',
      { id: 'com.test.own', agents },
      'NOT_CREATABLE',
      ['agent one  not_creatable', 'agent two  not_creatable'],
    ],
  ]) {
    const answer = await operator.send('POST', path, { manifest: { ...header, ...rest } });
    expect([answer.code, places(answer.details.issues)]).toEqual([code, [...faults, ...others]]);
  }

  // Nothing is said of what may be among the objects that cannot be read.
  const unread = { ...FIRST, version: '2.0.0', objects: { firm: {} }, views: rest.views };
  const { problems } = await operator.plan('POST', INSTALL, { manifest: unread });
  expect(places(problems)).toEqual([`package ${FIRST.id} objects invalid_shape`]);
});

it('does the same at a start, and says where the list is cut', async () => {
  const load = async (manifest) =>
    (
      await app.runtime
        .reload({ packages: [{ id: 'com.test.code', version: '1.0.0', ...manifest }] })
        .catch((error) => error)
    ).details.issues;
  const objects = [{ name: 'part', fields: { name: text, odd: {}, count: { type: 'number' } } }];
  expect(places(await load({ objects, data: [seed('part', { name: 'A', count: 'x' })] }))).toEqual([
    'object part fields.odd.type invalid_shape',
    'seed parts records.0 invalid_seed',
  ]);

  const apps = Array.from({ length: LIMITS.issues + 5 }, (_, at) => ({
    name: `app${at}`,
    label: 1,
  }));
  const issues = await load({ apps });
  expect([issues.length, issues.at(-1).code]).toEqual([LIMITS.issues, 'too_many_problems']);
});

it('tries only the small seeds of a package that is refused anyway, since writers wait meanwhile', async () => {
  const fields = { name: text, count: { type: 'number' } };
  const faulty = (length) => Array.from({ length }, (_, at) => ({ name: `${at}`, count: 'x' }));
  const manifest = {
    id: 'com.test.heavy',
    version: '1.0.0',
    objects: ['bolt', 'nut'].map((name) => ({ name, fields })),
    views: [{ name: 'lost', object: 'nothing' }],
    data: [seed('bolt', ...faulty(100)), seed('nut', ...faulty(1))],
  };
  expect(places((await operator.plan('POST', INSTALL, { manifest })).problems)).toEqual([
    'seed nuts records.0 invalid_seed',
    'view lost object unknown_reference',
  ]);
});
