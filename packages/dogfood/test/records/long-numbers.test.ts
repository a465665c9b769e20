import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import { preview, recordsOf } from '../support/files.js';
import { flow, trigger } from '../support/flows.js';

const app = await bootShared();
const api = app.operator;
const [LONG, PI] = ['0.12345678901234567891', '3.141592653589793238'];
const [text, number] = [{ type: 'text' }, { type: 'number' }];
const cel = (source) => ({ dialect: 'cel', source });
const js = (source) => ({ language: 'js', source });
const placesOf = (issues) =>
  issues
    .flatMap(({ code, type, path }) => (code === 'long_number' ? `${type} ${path}` : []))
    .sort();

await api.save('object', {
  name: 'reading',
  fields: { raw: text, level: { ...number, searchable: true }, extra: { type: 'json' } },
});

it('refuses an author each number that would lose digits, with its place and what to write', async () => {
  const test = `size > ${LONG}`;
  const approvers = [{ type: 'expression', value: `string(${LONG})` }];
  const manifest = {
    id: 'com.test.long',
    version: '1.0.0',
    objects: [
      {
        name: 'part',
        sharingModel: 'private',
        fields: {
          name: text,
          size: { ...number, defaultValue: cel(LONG), backfill: LONG, requiredWhen: test },
          area: { type: 'formula', expression: `size * double("${LONG}")` },
          kind: { type: 'select', options: [{ value: 'big', visibleWhen: test }] },
        },
        validations: [{ name: 'small', type: 'script', condition: test, message: 'Too big.' }],
      },
    ],
    objectExtensions: [
      {
        extend: 'part',
        fields: { rest: { type: 'formula', expression: 'size - 820982911946154508' } },
      },
    ],
    permissions: [
      { name: 'some', rowLevelSecurity: [{ object: 'part', using: `size = ${LONG}` }] },
    ],
    sharingRules: [
      {
        name: 'big',
        object: 'part',
        condition: test,
        sharedWith: { type: 'field', value: 'owner_id' },
      },
    ],
    hooks: [
      {
        name: 'grow',
        object: 'part',
        events: ['beforeInsert'],
        condition: test,
        body: js(`ctx.input.size = ${LONG};`),
      },
    ],
    actions: [
      {
        name: 'tell',
        objectName: 'part',
        visible: test,
        body: js('return 820_982_911_946_154_508;'),
      },
    ],
    flows: [
      flow('fill', { objectName: 'part', triggerType: 'record-after-create', condition: test }, [
        ['create_record', { objectName: 'reading', fields: { raw: `About {size * ${LONG}}` } }],
        ['approval', { approvers }],
      ]),
    ],
    data: [{ object: 'part', records: [{ name: 'One', size: cel(LONG) }] }],
  };
  const { status, details } = await api.send('POST', '/packages', { manifest });
  expect([status, placesOf(details.issues)]).toEqual([
    422,
    [
      'action body.source',
      'action visible',
      'flow nodes.0.config.condition',
      'flow nodes.1.config.fields.raw',
      'flow nodes.2.config.approvers.0.value',
      'hook body.source',
      'hook condition',
      'object fields.area.expression',
      'object fields.kind.options.0.visibleWhen',
      'object fields.size.backfill',
      'object fields.size.defaultValue',
      'object fields.size.requiredWhen',
      'object validations.0.condition',
      'object_extension fields.rest.expression',
      'permission rowLevelSecurity.0.using',
      'seed records.0.size',
      'sharing_rule condition',
    ],
  ]);
  expect(details.issues.map(({ message }) => message)).toContain(
    `The number ${LONG} would lose digits, and count as 0.12345678901234568. Write that, or keep it as text.`,
  );
  const mended = JSON.stringify({ manifest })
    .replaceAll(LONG, '0.12345678901234568')
    .replace(/820_?982[\d_]+/g, '8.209829119461545e+17');
  await api.ok('POST', '/packages', mended);
});

it('takes the constants that JavaScript holds exactly, but no id that it holds by chance', async () => {
  const save = (list) =>
    api.send('PUT', '/meta/action/exact', { body: js(`return [${list}].length;`) });
  const exact = ['0xffff000000000000', '18446744073709551616', '1e21', BigInt(Number.MAX_VALUE)];
  expect((await save(exact)).status).toBe(200);
  const { details } = await save(['0xffffffffffffffff', '820982911946154496']);
  expect(placesOf(details.issues)).toEqual(['action body.source', 'action body.source']);
});

it('installs a package that spells pi out, with a warning, and lets what is stored run and be edited', async () => {
  const fields = {
    width: number,
    turn: number,
    rim: { type: 'formula', expression: `width * ${PI}` },
  };
  const source = `ctx.input.turn = ${PI}; // ${LONG}\nString(820982911946154508n) + '${LONG}';`;
  const hook = { name: 'spin', object: 'wheel', events: ['beforeInsert'], body: js(source) };
  const manifest = {
    id: 'com.test.wheels',
    version: '1.0.0',
    objects: [{ name: 'wheel', fields }],
    hooks: [hook],
    actions: [{ name: 'pi', body: js(`return ${PI};`) }],
  };
  const { warnings } = await api.plan('POST', '/marketplace/install-local', { manifest });
  expect(placesOf(warnings)).toEqual([
    'action body.source',
    'hook body.source',
    'object fields.rim.expression',
  ]);
  await api.ok('POST', '/marketplace/install-local', { manifest });
  await app.restart();
  expect(await api.create('wheel', { width: 1 })).toMatchObject({ turn: Math.PI, rim: Math.PI });
  expect(JSON.stringify(await api.ok('POST', '/actions/global/pi', {}))).toContain(Math.PI);

  await api.ok('POST', '/packages/com.test.wheels/duplicate', {
    targetPackageId: 'com.test.own',
    targetNamespace: 'own',
  });
  const own = await api.item('object', 'own_wheel');
  const renamed = { ...own, name: 'own_disc', renamedFrom: 'own_wheel' };
  await api.save('object', renamed, 'package=com.test.own');
  expect(await api.create('own_disc', { width: 1 })).toMatchObject({ rim: Math.PI });
  const more = { ...own.fields, more: { type: 'formula', expression: LONG } };
  const { details } = await api.send('PUT', '/meta/object/own_disc', { fields: more });
  expect(placesOf(details.issues)).toEqual(['object fields.more.expression']);
});

it('turns a long text into a number only where it is told to round', async () => {
  const store = (level) => [['create_record', { objectName: 'reading', fields: { level } }]];
  const variables = [{ name: 'given', isInput: true }];
  await api.save('flow', flow('exact', {}, store('{double(given)}'), { variables }));
  await api.save('flow', flow('rounded', {}, store('{round(double(given), 4)}'), { variables }));
  const { body } = await trigger(api, 'exact', { given: LONG });
  expect(JSON.stringify(body)).toContain('Round it, as in round(double(text), 6).');
  await trigger(api, 'rounded', { given: LONG });
  expect(await api.values('reading', 'level', { where: { level: { $gt: 0 } } })).toEqual([0.1235]);
  expect(await preview(recordsOf(app, api, 'reading'), 'level\n1e-400')).toEqual([
    expect.stringContaining('more digits'),
  ]);
});

it('compares with every digit of a bound or of a search', async () => {
  await api.create('reading', { raw: 'seven', level: 7 });
  const [below, above] = ['6.99999999999999999999', '7.00000000000000000001'];
  const counts = (...tests) =>
    Promise.all(
      tests.map(
        async (level) => (await api.query('reading', { where: { raw: 'seven', level } })).length,
      ),
    );
  expect(await counts({ $gt: below }, { $lt: above }, { $between: [below, above] })).toEqual([
    1, 1, 1,
  ]);
  expect(await counts({ $lte: below }, { $gte: above }, { $between: [above, 8] })).toEqual([
    0, 0, 0,
  ]);
  const found = async (search) => (await api.get(`/data/reading?search=${search}`)).records.length;
  expect([await found(7), await found(above)]).toEqual([1, 0]);
});
