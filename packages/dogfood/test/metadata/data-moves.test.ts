import { describe, expect, it } from 'vitest';
import { boot, OPERATOR } from '../support/app.js';
import { contact, ID, withContacts } from '../support/contacts.js';
import { flow, runsOf } from '../support/flows.js';
import { moment } from '../support/history.js';
import { withOnlineContacts } from '../support/online.js';
import { twoTenants } from '../support/tenants.js';

const [text, number] = [{ type: 'text' }, { type: 'number' }];
const FIRM = { name: 'firm', fields: { name: text } };
const toFirm = { type: 'lookup', reference: 'firm' };
const INSTALL = '/marketplace/install-local';
const SPLIT = {
  first: { ...text, required: true, backfill: 'full.split(" ")[0]' },
  last: { ...text, required: true, backfill: 'full.substring(full.indexOf(" ") + 1).trim()' },
};
const select = (...options) => ({
  type: 'select',
  options: options.map((option) => (option.value ? option : { value: option })),
});
const force = (api, fields) => api.save('object', contact(fields), 'force=true');
const names = async (api) => (await api.query('contact')).map((r) => `${r.first}|${r.last}`);
const stepsOf = ({ storage }) => storage.map((s) => `${s.action} ${s.field} ${s.rows}`);
async function problemsOf(api, fields) {
  const { problems } = await api.plan('PUT', '/meta/object/contact?force=true', contact(fields));
  return problems.map(({ code, sampleIds = [] }) => `${code} ${sampleIds}`.trim());
}

describe.each([
  ['under the lock', withContacts],
  ['online', withOnlineContacts],
])('%s', (_, begin) => {
  it('splits a field in one release, joins it in the revert, and splits it again', async () => {
    const people = ['Ada Lovelace', 'Cher', 'Jan  van Eyck'].map((full) => ({ full }));
    const { api, rows } = await begin({ full: text }, people, {
      flows: [flow('noted', { objectName: 'contact', triggerType: 'record-after-update' }, [])],
    });
    const { commitId, plan } = await force(api, SPLIT);
    expect(stepsOf(plan)).toEqual([
      ...['add_column first 3', 'backfill first 3', 'add_column last 3', 'backfill last 3'],
      'retire full 3',
    ]);
    expect(plan.samples[0]).toEqual({
      object: 'contact',
      field: 'first',
      id: rows[0].id,
      before: people[0],
      after: 'Ada',
    });
    expect(await names(api)).toEqual(['Ada|Lovelace', 'Cher|Cher', 'Jan|van Eyck']);
    expect(await api.values('contact', 'updated_at')).toEqual(rows.map((row) => row.updated_at));
    expect(await runsOf(api, 'noted')).toEqual([]);

    await api.update('contact', rows[0].id, { last: 'King' });
    await api.update('contact', rows[2].id, { first: 'Jan' });
    await api.create('contact', { first: 'Mary Ann', last: 'Evans' });
    await api.revert(ID, commitId);
    expect(await api.values('contact', 'full')).toEqual([
      'Ada King',
      'Cher',
      'Jan  van Eyck',
      'Mary Ann Evans',
    ]);

    await api.update('contact', rows[1].id, { full: 'Cher Sarkisian' });
    await api.create('contact', { full: 'New One' });
    await force(api, SPLIT);
    expect(await names(api)).toEqual([
      'Ada|King',
      'Cher|Sarkisian',
      'Jan|van Eyck',
      'Mary Ann|Evans',
      'New|One',
    ]);
  });

  it('brings a split back with the undo of an uninstall, with its edits and its way back', async () => {
    const { api, rows } = await begin({ full: text }, [{ full: 'Ada Lovelace' }]);
    await force(api, SPLIT);
    await api.update('contact', rows[0].id, { last: 'King' });
    const { commitId } = await api.ok('DELETE', `/packages/${ID}?force=true`);
    expect((await api.send('GET', '/data/contact')).status).toBe(404);
    await api.revert(ID, commitId);
    expect(await names(api)).toEqual(['Ada|King']);
    await force(api, { full: text });
    expect(await api.values('contact', 'full')).toEqual(['Ada King']);
  });

  it('runs a backfill once, and over the row as it was', async () => {
    const twice = { type: 'formula', expression: 'size * 2' };
    const { api, rows } = await begin(
      { size: number, twice, at: text },
      [{ size: 2, at: 'ACME' }, {}],
      { objects: [FIRM] },
    );
    const firm = await api.create('firm', { name: 'Acme' });
    const fields = {
      amount: { ...text, renamedFrom: 'size' },
      sum: { ...number, backfill: 'size + amount + twice', defaultValue: -1 },
      since: { type: 'date', backfill: 'created_at' },
      firm: { ...toFirm, backfill: 'at' },
    };
    await force(api, fields);
    expect(await api.query('contact')).toMatchObject([
      { amount: '2', sum: 8, since: rows[0].created_at.slice(0, 10), firm: firm.id },
      { sum: -1, firm: null },
    ]);
    await api.update('contact', rows[0].id, { sum: null });
    await force(api, { ...fields, more: text });
    await api.create('contact', { amount: '1', sum: 0 });
    expect(await api.values('contact', 'sum')).toEqual([null, -1, 0]);
  });

  it("fills existing rows with a new field's default, unless that depends on the moment or the user", async () => {
    const { api } = await begin({ size: number }, [{ size: 2 }]);
    const cel = (source) => ({ dialect: 'cel', source });
    const fields = {
      size: number,
      archived: { type: 'boolean', defaultValue: false },
      stage: select({ value: 'new', default: true }),
      twice: { ...number, defaultValue: cel('size * 2') },
      due: { type: 'date', defaultValue: cel('daysFromNow(size)') },
      by: { ...text, defaultValue: cel('current_user.email') },
    };
    const { commitId } = await force(api, fields);
    expect((await api.get('/data/contact?archived=false')).records).toMatchObject([
      { stage: 'new', twice: 4, due: null, by: null },
    ]);
    await api.revert(ID, commitId);
    await api.create('contact', {});
    await force(api, fields);
    expect(await api.values('contact', 'archived')).toEqual([false, false]);
  });

  it('merges and renames options, and tells the old values apart again in the undo', async () => {
    const fields = (...options) => ({
      stage: select(...options),
      tags: { ...select(...options), type: 'multiselect' },
    });
    const { api, rows } = await begin(
      fields('new', 'won', 'lost', 'closed'),
      ['new', 'won', 'lost', 'closed', 'won'].map((stage) => ({
        stage,
        tags: [...new Set([stage, 'lost'])],
      })),
    );
    const merged = fields(
      { value: 'open', renamedFrom: 'new' },
      { value: 'closed', renamedFrom: ['won', 'lost'] },
    );
    const { commitId, plan } = await api.save('object', contact(merged));
    expect(plan.storage[0]).toMatchObject({
      action: 'rename_options',
      from: 'new, won, lost',
      rows: 4,
    });
    expect(await api.values('contact', 'stage')).toEqual(['open', ...Array(4).fill('closed')]);
    expect((await api.values('contact', 'tags')).slice(0, 2)).toEqual([
      ['open', 'closed'],
      ['closed'],
    ]);
    expect(await api.save('object', contact(merged))).not.toHaveProperty('commitId');

    await api.update('contact', rows[4].id, { stage: 'open' });
    await api.create('contact', { stage: 'closed' });
    const undo = await api.revert(ID, commitId);
    expect(await api.values('contact', 'stage')).toEqual([
      'new',
      'won',
      'lost',
      'closed',
      'new',
      'closed',
    ]);
    expect((await api.values('contact', 'tags'))[1]).toEqual(['won', 'lost']);
    await api.revert(ID, undo.commitId);
    expect(await api.values('contact', 'stage')).toEqual([
      'open',
      'closed',
      'closed',
      'closed',
      'open',
      'closed',
    ]);
  });

  it('turns names into a lookup and back', async () => {
    const { api, rows } = await begin(
      { at: text },
      [' acme', 'Zinc', 'f2', ''].map((at) => ({ at })),
      { objects: [FIRM] },
    );
    await api.createMany('firm', [
      { id: 'f1', name: 'Acme' },
      { id: 'f2', name: 'Zinc' },
      { id: 'f3', name: 'ZINC' },
    ]);
    const { commitId } = await force(api, { at: toFirm });
    expect(await api.values('contact', 'at')).toEqual(['f1', 'f2', 'f2', null]);

    await api.update('contact', rows[1].id, { at: 'f3' });
    const back = await force(api, { at: { type: 'textarea' } });
    expect(await api.values('contact', 'at')).toEqual(['Acme', 'ZINC', 'Zinc', null]);
    await api.update('firm', 'f1', { name: 'Acme Ltd' });
    await api.revert(ID, back.commitId);
    await api.revert(ID, commitId);
    expect(await api.values('contact', 'at')).toEqual([' acme', 'ZINC', 'f2', '']);
  });
});

it('installs a package with its moves afresh, and upgrades and reverts one that has records', async () => {
  const manifest = (version, fields) => ({
    manifest: { id: ID, version, objects: [contact(fields)] },
  });
  const second = manifest('2.0.0', {
    ...SPLIT,
    stage: select({ value: 'open', renamedFrom: 'new' }),
  });
  const fresh = (await boot()).operator;
  expect((await fresh.ok('POST', INSTALL, second)).plan.warnings).toEqual([]);
  expect(await fresh.verdict('POST', '/data/contact', {})).toBe('400 VALIDATION_FAILED');

  const api = (await boot()).operator;
  const first = manifest('1.0.0', { full: text, stage: select('new') });
  await api.ok('POST', INSTALL, first);
  await api.create('contact', { full: 'Ada Lovelace', stage: 'new' });
  await api.ok('POST', `${INSTALL}?force=true`, second);
  await api.create('contact', { first: 'Alan', last: 'Turing', stage: 'open' });
  await api.ok('POST', `${INSTALL}?force=true`, first);
  expect(await api.query('contact')).toMatchObject([
    { full: 'Ada Lovelace', stage: 'new' },
    { full: 'Alan Turing', stage: 'new' },
  ]);
});

it.each([
  ['a field that is not there', { ...text, backfill: 'ful' }, 'unknown_reference'],
  ['bad syntax', { ...text, backfill: 'full +' }, 'invalid_expression'],
  ['the user', { ...text, backfill: 'current_user.id' }, 'invalid_expression'],
  ['a failure in a row', { ...number, backfill: 'int(full)' }, 'expression_failed a'],
  ['a value out of bounds', { ...text, maxLength: 2, backfill: 'full' }, 'max_length a'],
  ['no value for a required field', { ...text, required: true, backfill: 'full' }, 'required b'],
  ['the same value twice', { ...text, unique: true, backfill: '"x"' }, 'duplicate_values a,b'],
])('refuses a backfill with %s', async (_, field, problem) => {
  const { api } = await withContacts({ full: text }, [{ id: 'a', full: 'Ada' }, { id: 'b' }]);
  expect(await problemsOf(api, { full: text, field })).toEqual([problem]);
});

it('carries defaults, filters, rules, flows, seeds and translations along with an option, and back', async () => {
  const machine = (transitions, initialStates) => ({
    type: 'state_machine',
    field: 'stage',
    transitions,
    initialStates,
  });
  const items = (start, end, ends, transitions, texts) => ({
    object: contact(
      {
        isNew: { type: 'formula', expression: `stage == '${start}' || "new" == note` },
        note: text,
      },
      { validations: [machine(transitions, [start])] },
    ),
    view: {
      name: 'contact.list',
      object: 'contact',
      config: { filter: [{ field: 'stage', operator: 'in', value: ends }] },
    },
    permission: {
      name: 'reader',
      rowLevelSecurity: [{ object: 'contact', using: `stage in ["${start}"]` }],
    },
    flow: flow(
      'closing',
      {
        objectName: 'contact',
        triggerType: 'record-after-update',
        condition: `record.stage == "${start}"`,
      },
      [
        [
          'update_record',
          {
            objectName: 'contact',
            filter: { stage: { $in: ends } },
            fields: { stage: end, note: 'won' },
          },
        ],
      ],
    ),
    translation: {
      name: 'german',
      de: { objects: { contact: { fields: { stage: { options: texts } } } } },
    },
    seed: {
      name: 'samples',
      object: 'contact',
      externalId: 'note',
      records: [{ note: 'one', stage: start }],
    },
  });
  const withStage = ({ fields: { isNew, note }, ...object }, stage) => ({
    ...object,
    fields: { is_new: isNew, note, stage },
  });
  const before = items(
    'new',
    'won',
    ['won', 'lost'],
    { new: ['won', 'lost'], won: [], lost: ['new'] },
    { new: 'Neu', won: 'Gewonnen' },
  );
  const after = items(
    'open',
    'done',
    ['done'],
    { open: ['done'], done: ['open'] },
    { open: 'Neu', done: 'Gewonnen' },
  );
  const stage = { ...select('new', 'won', 'lost'), defaultValue: 'new' };
  const { options } = select(
    { value: 'open', renamedFrom: 'new' },
    { value: 'done', renamedFrom: ['won', 'lost'] },
  );
  before.object = withStage(before.object, stage);
  after.object = withStage(after.object, { ...stage, options, defaultValue: 'open' });

  const api = (await boot()).operator;
  await api.createPackage({ id: ID });
  for (const [type, item] of Object.entries(before)) await api.save(type, item, `package=${ID}`);
  const expectItems = async (expected) => {
    for (const [type, item] of Object.entries(expected)) {
      const served = await api.item(type, item.name);
      expect(Object.fromEntries(Object.keys(item).map((key) => [key, served[key]]))).toEqual(item);
    }
  };
  const edited = {
    ...before.object,
    fields: { ...before.object.fields, stage: { ...stage, options } },
  };
  const { commitId, plan } = await api.save('object', edited);
  expect(plan.access).toEqual([]);
  await expectItems(after);
  expect(await api.query('contact')).toMatchObject([{ stage: 'open', is_new: true }]);

  const later = (value) => ({
    name: 'contact.later',
    object: 'contact',
    config: { filter: [{ field: 'stage', operator: 'equals', value }] },
  });
  await api.save('view', later('open'), `package=${ID}`);
  await api.revert(ID, commitId);
  await expectItems(before);
  await expectItems({ view: later('new') });
});

it('refuses to rename an option that a shipped item holds', async () => {
  const { api } = await withContacts({ stage: select('new') });
  const filter = [{ field: 'stage', operator: 'equals', value: 'new' }];
  const views = [{ name: 'contact.fixed', object: 'contact', config: { filter } }];
  await api.ok('POST', INSTALL, { manifest: { id: 'com.test.more', version: '1.0.0', views } });
  expect(await problemsOf(api, { stage: select({ value: 'open', renamedFrom: 'new' }) })).toEqual([
    'invalid_rename',
  ]);
});

it('finds names and reads numbers within each organization, and shows a plan only what its caller can read', async () => {
  const app = await boot({ env: { OS_TENANCY_POSTURE: 'isolated' } });
  const api = app.operator;
  await api.createPackage({ id: ID, objects: [contact({ at: text, size: text }), FIRM] });
  const { a, b } = await twoTenants(app);
  const make = async (tenant, object, records) =>
    (await tenant.admin.createMany(object, records)).map(({ id }) => id);
  const [ours] = await make(a, 'firm', [{ name: 'Acme' }, { name: 'Twin' }, { name: 'Twin' }]);
  const [theirs] = await make(b, 'firm', [{ name: 'Acme' }, { name: 'Theirs' }]);
  const [missing, foreign, twice] = await make(a, 'contact', [
    { at: 'Theirs' },
    { at: theirs },
    { at: 'Twin', size: '2,5' },
    { at: 'Acme', size: '1.234' },
  ]);
  await b.admin.createMany('contact', [{ at: 'Acme', size: '1.234' }]);
  const fields = { at: toFirm, size: number };
  const plan = await api.plan('PUT', '/meta/object/contact', contact(fields));
  expect(plan.problems.map(({ message, sampleIds }) => [message, sampleIds])).toEqual([
    [
      '"at" must be the name or id of a record of "firm", which fails for 2 records.',
      [missing, foreign],
    ],
    ['"at" must be a name that only one record of "firm" has, which fails for 1 record.', [twice]],
  ]);
  expect(JSON.stringify(plan)).not.toMatch(/Acme|Twin|1\.234/);

  for (const id of [twice, missing, foreign]) await a.admin.update('contact', id, { at: null });
  await api.save('object', contact(fields));
  expect((await a.admin.query('contact')).find(({ at }) => at)).toMatchObject({
    at: ours,
    size: 1234,
  });
  expect(await b.admin.query('contact')).toMatchObject([{ at: theirs, size: 1.234 }]);
});

it('shows no sample to an author who cannot read every field of the record', async () => {
  const set = (name, more) => ({
    name,
    systemPermissions: ['manage_metadata'],
    objects: { contact: { viewAllRecords: true } },
    ...more,
  });
  const permissions = [
    set('all'),
    set('some', { fields: { 'contact.size': { readable: false } } }),
    set('none', { objects: {} }),
  ];
  const { app } = await withContacts({ size: text }, [{ size: '7' }], { permissions });
  const shown = {};
  for (const { name } of permissions) {
    const author = await app.member({ sets: [name] });
    const { samples } = await author.plan('PUT', '/meta/object/contact', contact({ size: number }));
    shown[name] = samples?.map(({ before, after }) => [before, after]);
  }
  expect(shown).toEqual({ all: [['7', 7]], some: undefined, none: undefined });
});

it("does not let a tenant backfill other organizations' records", async () => {
  const app = await boot({ env: { OS_TENANCY_POSTURE: 'isolated' } });
  const permissions = [{ name: 'author', systemPermissions: ['manage_metadata'] }];
  await app.operator.createPackage({ id: ID, objects: [contact({ full: text })], permissions });
  const { a, b } = await twoTenants(app, ['author']);
  await b.admin.create('contact', { full: 'Theirs' });
  const add = (copy) =>
    a.member.verdict('PUT', '/meta/object/contact', contact({ full: text, copy }));
  expect([await add({ ...text, backfill: 'full' }), await add(text)]).toEqual([
    expect.stringMatching(/^403/),
    '200',
  ]);
});

it.each([
  [number, ['1.234,5', '2,5', '1.000', '€ 7', '(3)', 'n/a']],
  [{ type: 'currency' }, ['1,234.50', '1,000', '-2']],
  [{ type: 'date' }, ['03/04/2024', '25/04/2024', '5 March 2024', '2024-01-02']],
  [{ type: 'datetime' }, ['04/25/2024 1:30 PM', '03/04/2024 08:00']],
  [{ type: 'time' }, ['1:30 pm', '09:30']],
  [{ type: 'boolean' }, ['Ja', 'no', 'x']],
  [
    { type: 'multiselect', options: [{ value: 'a', label: 'Apple' }, { value: 'b' }] },
    ['apple; B', 'a, b'],
  ],
  [{ type: 'json' }, ['{"a":1}', 'words']],
])('converts text to %j as an import reads it', async (field, texts) => {
  const imported = { name: 'imported', fields: { x: field, n: number } };
  const { api } = await withContacts(
    { x: text },
    texts.map((x) => ({ x })),
    { objects: [imported] },
  );
  const file = ['x,n', ...texts.map((x, n) => `"${x.replaceAll('"', '""')}",${n}`)].join('\n');
  const { created } = await api.ok('POST', '/data/imported/import', file, {
    'content-type': 'text/csv',
  });
  await api.save('object', contact({ x: field }));
  expect([created, await api.values('contact', 'x')]).toEqual([
    texts.length,
    await api.values('imported', 'x'),
  ]);
});

it('moves the records in the trash and in the history too', async () => {
  const before = { full: text, at: text, stage: select('new', 'won') };
  const person = (id) => ({ id, full: 'Ada Lovelace', at: 'Acme', stage: 'new' });
  const { api } = await withContacts(before, [person('gone'), person('edited')], {
    objects: [FIRM],
  });
  await api.createMany('firm', [
    { id: 'f1', name: 'Acme' },
    { id: 'f2', name: 'Zinc' },
  ]);
  await api.ok('DELETE', '/data/contact/gone');
  const to = await moment();
  await api.update('contact', 'edited', { full: 'Alan Turing', at: 'Zinc', stage: 'won' });
  await force(api, {
    ...SPLIT,
    at: toFirm,
    stage: select({ value: 'open', renamedFrom: 'new' }, 'won'),
    archived: { type: 'boolean', defaultValue: false },
  });
  await api.ok('POST', '/changes/rewind', { to, force: true });
  await api.ok('POST', '/trash/contact/gone/restore');
  const moved = { first: 'Ada', last: 'Lovelace', at: 'f1', stage: 'open', archived: false };
  expect(await api.query('contact')).toMatchObject([moved, moved]);
});

it('warns where a revert cannot carry later edits back', async () => {
  const { api } = await withContacts({ euros: number }, [{ id: 'a', euros: 1 }, { euros: 2 }]);
  const { commitId } = await force(api, { cents: { ...number, backfill: 'euros * 100' } });
  await api.update('contact', 'a', { cents: 150 });
  const undo = await api.revert(ID, commitId);
  expect(undo.plan.warnings).toMatchObject([{ code: 'not_carried_back', sampleIds: ['a'] }]);
  await api.revert(ID, undo.commitId);
  expect((await api.read('contact', 'a')).cents).toBe(150);
});

it('keeps ids and whole texts by a backfill, as the upgrade steps say', async () => {
  const { api } = await withContacts({ firm: toFirm, note: text }, [], { objects: [FIRM] });
  await api.create('firm', { id: 'f1', name: 'Acme' });
  await api.create('contact', { firm: 'f1', note: '[1, 2]' });
  await force(api, {
    key: { ...text, backfill: 'firm' },
    list: { type: 'tags', backfill: '[note]' },
    any: { type: 'json', backfill: 'note' },
  });
  expect(await api.query('contact')).toMatchObject([
    { key: 'f1', list: ['[1, 2]'], any: '[1, 2]' },
  ]);
});

it.each([withContacts, withOnlineContacts])(
  'takes a corrected backfill and default after a revert, and keeps edits: %#',
  async (begin) => {
    const { api } = await begin(
      { euros: number },
      ['a', 'b', 'c'].map((id) => ({ id, euros: 1 })),
    );
    const fields = (factor, defaultValue) => ({
      euros: number,
      cents: { ...number, backfill: `euros * ${factor}` },
      old: { type: 'boolean', defaultValue },
    });
    const { commitId } = await force(api, fields(10, true));
    await api.update('contact', 'b', { cents: 7 });
    await api.update('contact', 'c', { owner_id: null });
    await api.revert(ID, commitId);
    const { plan } = await force(api, fields(100, false));
    expect(plan.warnings).toContainEqual(
      expect.objectContaining({ code: 'not_backfilled', sampleIds: ['b'] }),
    );
    expect((await api.query('contact')).map(({ cents, old }) => `${cents} ${old}`)).toEqual([
      '100 false',
      '7 false',
      '100 false',
    ]);
  },
);

it('lets no row rule open other records unseen', async () => {
  const rule = (using) => ({
    name: 'reader',
    objects: { contact: { allowRead: true } },
    rowLevelSecurity: [{ object: 'contact', using }],
  });
  const fields = { at: text, stage: select('public', 'secret') };
  const { app, api } = await withContacts(fields, [], {
    objects: [FIRM],
    permissions: [rule('at != "Board" && stage == "public"')],
  });
  await app.member({ sets: ['reader'] });
  expect(await problemsOf(api, { ...fields, at: toFirm })).toEqual(['stale_comparison']);
  const merged = { ...fields, stage: select({ value: 'public', renamedFrom: 'secret' }) };
  const { access } = await api.plan('PUT', '/meta/object/contact', contact(merged));
  expect(access).toContainEqual(
    expect.objectContaining({ kind: 'rows', change: 'gain', users: 1 }),
  );
});

it('joins the records that were trashed or edited while a field was split, also where its backfill has left the files', async () => {
  const { api, first } = await withContacts(
    { full: text },
    ['gone', 'edited'].map((id) => ({ id, full: 'Ada Lovelace' })),
  );
  await force(api, SPLIT);
  await force(api, { first: text, last: text });
  await api.update('contact', 'gone', { last: 'King' });
  await api.create('contact', { id: 'new', first: 'Alan', last: 'Turing' });
  for (const id of ['gone', 'new']) await api.ok('DELETE', `/data/contact/${id}`);
  const { headers } = await api.send('PATCH', '/data/contact/edited', { last: 'Wrong' });
  await api.ok('POST', `/packages/${ID}/rollback`, { commitId: first });
  expect(await api.values('contact', 'full')).toEqual(['Ada Wrong']);
  await api.ok('POST', `/changes/${headers.get('x-change-id')}/undo`, {});
  for (const id of ['gone', 'new']) await api.ok('POST', `/trash/contact/${id}/restore`);
  expect((await api.values('contact', 'full')).toSorted()).toEqual([
    'Ada King',
    'Ada Lovelace',
    'Alan Turing',
  ]);
});

it('gives a record from the trash what the others got from a backfill or a default', async () => {
  const { api } = await withContacts(
    { size: number },
    ['gone', 'kept'].map((id) => ({ id, size: 10 })),
  );
  await api.ok('DELETE', '/data/contact/gone');
  await force(api, {
    size: number,
    third: { type: 'currency', backfill: 'size / 3' },
    level: { ...select({ value: 'hi', label: 'High' }), backfill: '"High"' },
    since: { type: 'date', backfill: 'created_at' },
    twice: { ...number, defaultValue: { dialect: 'cel', source: 'size * 2' } },
  });
  const { record } = await api.ok('POST', '/trash/contact/gone/restore');
  expect(record).toMatchObject({
    third: 3.33,
    level: 'hi',
    since: record.created_at.slice(0, 10),
    twice: 20,
  });
});

it('lets a later seed update what a move has made of an earlier one', async () => {
  const api = (await boot()).operator;
  const firms = { object: 'firm', records: [{ name: 'Acme' }, { name: 'Zinc' }] };
  const ship = (version, fields, record) =>
    api.ok('POST', `${INSTALL}?force=true`, {
      manifest: {
        id: ID,
        version,
        objects: [contact({ name: text, ...fields }), FIRM],
        data: [firms, { object: 'contact', records: [{ name: 'one', ...record }] }],
      },
    });
  await ship('1.0.0', { full: text, at: text }, { full: 'Mary Ann Evans', at: 'Acme' });
  await ship('2.0.0', { ...SPLIT, at: toFirm }, { first: 'Mary Ann', last: 'Evans', at: 'Zinc' });
  expect((await api.get('/data/contact?expand=at')).records).toMatchObject([
    { first: 'Mary Ann', last: 'Evans', at: { name: 'Zinc' } },
  ]);
});

it('publishes an older draft with the new value of an option, and takes a merge out of an edited list', async () => {
  const tags = (...options) => ({ tags: { ...select(...options, 'c'), type: 'multiselect' } });
  const { api } = await withContacts(tags('a', 'b'), [{ id: 'one', tags: ['b'] }]);
  const filter = [{ field: 'tags', operator: 'equals', value: 'b' }];
  await api.save(
    'view',
    { name: 'contact.b', object: 'contact', config: { filter } },
    `package=${ID}&mode=draft`,
  );
  const { commitId } = await force(api, tags({ value: 'm', renamedFrom: ['a', 'b'] }));
  await api.ok('POST', `/packages/${ID}/publish-drafts`, {});
  expect((await api.item('view', 'contact.b')).config.filter[0].value).toBe('m');
  await api.update('contact', 'one', { tags: ['m', 'c'] });
  await api.revert(ID, commitId);
  expect(await api.values('contact', 'tags')).toEqual([['b', 'c']]);
});

it.each([
  ['1.234', number, 'assumed_mark'],
  ['03.04.2024', { type: 'date' }, 'assumed_order'],
  ['45000', { type: 'date' }, 'assumed_serial'],
  ['2024-03-04 10:00', { type: 'datetime' }, 'assumed_zone'],
  ['n/a', number, 'read_as_blank'],
  ['x', { ...text, backfill: '"y"' }, 'idle_backfill'],
  ['1.5', number, undefined],
])('warns of what it makes of %j as %j: %s', async (x, field, code) => {
  const { api } = await withContacts({ x: text }, [{ x }]);
  const { warnings } = await api.plan('PUT', '/meta/object/contact', contact({ x: field }));
  expect(warnings.map((warning) => warning.code)).toEqual(code ? [code] : []);
});

it('turns addresses into users and back, also outside tenancy, and says where a name now finds another record', async () => {
  const shared = (fields) => contact(fields, { tenancy: { enabled: false } });
  const app = await boot();
  const api = app.operator;
  await api.createPackage({
    id: ID,
    objects: [
      shared({ by: { type: 'email' } }),
      FIRM,
      { name: 'deal', fields: { at: toFirm, note: text } },
    ],
  });
  const { id, email } = await app.member();
  await api.create('contact', { by: email });
  const { commitId } = await api.save('object', shared({ by: { type: 'user' } }));
  await api.create('contact', { by: (await api.get('/auth/me/permissions')).userId });
  expect((await api.values('contact', 'by'))[0]).toBe(id);
  await api.revert(ID, commitId);
  expect(await api.values('contact', 'by')).toEqual([email, OPERATOR.email]);

  await api.create('firm', { id: 'f1', name: 'Acme' });
  await api.create('deal', { id: 'd', at: 'f1' });
  const named = await api.save('object', { name: 'deal', fields: { at: text, note: text } });
  await api.update('deal', 'd', { note: 'Called' });
  await api.update('firm', 'f1', { name: 'Old Acme' });
  await api.create('firm', { name: 'Acme' });
  const { warnings } = await api.plan('POST', `/packages/${ID}/commits/${named.commitId}/revert`);
  expect(warnings).toMatchObject([{ code: 'found_anew', sampleIds: ['d'] }]);
});
