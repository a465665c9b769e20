import { expect, it } from 'vitest';
import { contact, ID, withContacts } from '../support/contacts.js';

const text = { type: 'text' };
const issuesOf = async (api, item) =>
  (await api.send('PUT', `/meta/object/${item.name}`, item)).details.issues;

it('renames a field with its values, both ways', async () => {
  const { api } = await withContacts({ phone: text }, [{ phone: '1' }, {}]);
  const renamed = contact({ mobile: { ...text, renamedFrom: 'phone' } });
  const { plan } = await api.save('object', renamed);
  expect(plan).toMatchObject({
    digest: expect.stringMatching(/^[\da-f]{32}$/),
    destructive: false,
    storage: [{ action: 'rename', object: 'contact', field: 'mobile', from: 'phone', rows: 1 }],
  });
  await api.create('contact', { mobile: '2' });
  expect(await api.values('contact', 'mobile')).toEqual(['1', null, '2']);
  expect(await api.save('object', renamed)).not.toHaveProperty('commitId');

  const back = await api.ok('POST', '/meta/object/contact/rollback', { toVersion: 1 });
  expect(back).toMatchObject({
    restoredFromVersion: 1,
    plan: { storage: [{ action: 'rename', field: 'phone' }] },
  });
  expect(await api.values('contact', 'phone')).toEqual(['1', null, '2']);
  expect(await api.verdict('POST', '/meta/object/contact/rollback', { toVersion: 9 })).toBe(
    '404 VERSION_NOT_FOUND',
  );
});

it('never guesses a rename', async () => {
  const { api } = await withContacts({ phone: text }, [{ phone: '1' }]);
  const { code, details } = await api.send(
    'PUT',
    '/meta/object/contact',
    contact({ mobile: text }),
  );
  expect(code).toBe('DESTRUCTIVE_CHANGE');
  expect(details.plan).toMatchObject({
    destructive: true,
    storage: [
      { action: 'add_column', field: 'mobile' },
      { action: 'retire', field: 'phone', rows: 1 },
    ],
  });
});

it('carries views, indexes, permissions and expressions along with a rename, and back with its undo', async () => {
  const { app, api } = await withContacts({ phone: text }, [{ phone: '1' }], {
    views: [
      {
        name: 'contact.list',
        object: 'contact',
        config: { columns: [{ field: 'phone' }], sort: 'id, phone desc' },
      },
    ],
    permissions: [
      {
        name: 'reader',
        objects: { contact: { viewAllRecords: true } },
        fields: { 'contact.phone': { readable: false } },
        rowLevelSecurity: [{ object: 'contact', using: 'record.phone != "phone"' }],
      },
    ],
  });
  const reader = await app.member({ sets: ['reader'] });
  const { commitId, plan } = await api.save(
    'object',
    contact(
      {
        mobile: { ...text, renamedFrom: 'phone' },
        shown: { type: 'formula', expression: 'phone + phone' },
      },
      { indexes: [{ fields: ['phone'] }] },
    ),
  );
  expect(plan.access).toEqual([]);
  expect(await api.item('object', 'contact')).toMatchObject({
    indexes: [{ fields: ['mobile'] }],
    fields: { shown: { expression: 'mobile + mobile' } },
  });
  expect((await api.item('view', 'contact.list')).config).toEqual({
    columns: [{ field: 'mobile' }],
    sort: 'id, mobile desc',
  });
  expect((await api.item('permission', 'reader')).rowLevelSecurity[0].using).toBe(
    'record.mobile != "phone"',
  );
  expect(await reader.values('contact', 'mobile')).toEqual([undefined]);

  await api.save('view', {
    name: 'contact.later',
    object: 'contact',
    config: { columns: ['mobile'] },
  });
  await api.revert(ID, commitId);
  expect((await api.item('view', 'contact.later')).config.columns).toEqual(['phone']);
  expect((await api.item('permission', 'reader')).fields).toEqual({
    'contact.phone': { readable: false },
  });
});

it('refuses a rename that a shipped item cannot follow, and names it', async () => {
  const { app, api } = await withContacts({ phone: text });
  await app.restart({
    config: {
      packages: [
        {
          id: 'com.test.code',
          version: '1.0.0',
          views: [{ name: 'contact.fixed', object: 'contact', config: { columns: ['phone'] } }],
        },
      ],
    },
  });
  expect(await issuesOf(api, contact({ mobile: { ...text, renamedFrom: 'phone' } }))).toMatchObject(
    [{ type: 'view', name: 'contact.fixed' }],
  );
});

it('renames an object with its records, lookups, views and permissions', async () => {
  const { app, api, rows } = await withContacts(
    { name: { ...text, unique: true } },
    [{ name: 'Ann' }],
    {
      objects: [{ name: 'call', fields: { with: { type: 'lookup', reference: 'contact' } } }],
      views: [{ list: { data: { object: 'contact' }, columns: ['name'] } }],
      permissions: [
        { name: 'reader', isDefault: true, objects: { contact: { viewAllRecords: true } } },
      ],
    },
  );
  const member = await app.member();
  const call = await api.create('call', { with: rows[0].id });
  const { commitId, plan } = await api.save('object', {
    name: 'person',
    renamedFrom: 'contact',
    fields: { called: { ...text, unique: true, renamedFrom: 'name' } },
  });
  expect(plan.storage.map(({ action, from }) => [action, from])).toEqual([
    ['rename', 'contact'],
    ['rename', 'name'],
  ]);
  expect(plan.access).toEqual([]);
  expect(await api.verdict('GET', '/data/contact')).toBe('404 OBJECT_NOT_FOUND');
  expect((await api.read('call', call.id, 'expand=with')).with.called).toBe('Ann');
  expect(await api.item('view', 'person.list')).toMatchObject({
    object: 'person',
    config: { columns: ['called'] },
    _packageId: ID,
  });
  expect(await member.values('person', 'called')).toEqual(['Ann']);

  await api.revert(ID, commitId);
  expect(await member.values('contact', 'name')).toEqual(['Ann']);
  expect((await api.get('/meta/view')).items.map(({ name }) => name)).toEqual(['contact.list']);
});

it('hides a removed field everywhere, and brings its values back', async () => {
  const { api } = await withContacts({ name: text, fax: text }, [{ fax: '9' }]);
  const { commitId } = await api.save('object', contact({ name: text }), 'force=true');
  expect((await api.query('contact'))[0]).not.toHaveProperty('fax');
  expect(await api.verdict('GET', '/data/contact?fax=9')).toBe('400 INVALID_FIELD');
  expect(await api.query('contact', { search: '9' })).toEqual([]);
  expect((await api.get('/meta/_retired')).items).toMatchObject([
    { object: 'contact', field: 'fax', rows: 1 },
  ]);

  expect((await api.revert(ID, commitId)).plan.storage).toMatchObject([
    { action: 'restore', field: 'fax', rows: 1 },
  ]);
  expect(await api.values('contact', 'fax')).toEqual(['9']);
  expect((await api.get('/meta/_retired')).items).toEqual([]);
});

it('restores retired storage for the same package, name and type only', async () => {
  const { api } = await withContacts({ fax: text }, [{ fax: '9' }]);
  const remove = () => api.save('object', contact({}), 'force=true');
  await remove();
  await api.save('object', contact({ fax: { type: 'number' } }));
  expect(await api.values('contact', 'fax')).toEqual([null]);
  await remove();
  await api.createPackage({
    id: 'com.test.other',
    objectExtensions: [{ extend: 'contact', fields: { fax: text } }],
  });
  expect(await api.values('contact', 'fax')).toEqual([null]);
  await api.ok('DELETE', '/packages/com.test.other');
  expect((await api.save('object', contact({ fax: text }))).plan.storage).toMatchObject([
    { action: 'restore' },
  ]);
  expect(await api.values('contact', 'fax')).toEqual(['9']);

  await api.ok('DELETE', '/meta/object/contact?force=true');
  await api.save('object', contact({ fax: text }));
  expect(await api.query('contact')).toEqual([]);
});

it('converts text to numbers, naming the row that cannot be, and undoes it exactly', async () => {
  const { api, rows } = await withContacts(
    { size: text },
    ['12', '', '1.50', 'abc', null, '007'].map((size) => ({ size })),
  );
  const numeric = contact({ size: { type: 'number' } });
  expect(await issuesOf(api, numeric)).toMatchObject([
    { path: 'fields.size', code: 'cannot_convert', rows: 1, sampleIds: [rows[3].id] },
  ]);

  await api.update('contact', rows[3].id, { size: '9' });
  const { commitId, plan } = await api.save('object', numeric);
  expect(plan.storage).toEqual([
    { action: 'convert', object: 'contact', field: 'size', from: 'text', rows: 5 },
  ]);
  expect(await api.values('contact', 'size')).toEqual([12, null, 1.5, 9, null, 7]);
  expect(await api.values('contact', 'size', { orderBy: [{ field: 'size' }] })).toEqual([
    null,
    null,
    1.5,
    7,
    9,
    12,
  ]);

  await api.update('contact', rows[0].id, { size: 13 });
  await api.update('contact', rows[3].id, { size: null });
  await api.create('contact', { size: 4 });
  await api.revert(ID, commitId);
  expect(await api.values('contact', 'size')).toEqual(['13', '', '1.50', null, null, '007', '4']);
});

const options = [{ value: 'a', label: 'Apple' }, { value: 'b' }];

it.each([
  [text, ' yes ', { type: 'boolean' }, true],
  [text, 'apple', { type: 'select', options }, 'a'],
  [text, '2024-03-10', { type: 'datetime' }, '2024-03-10T00:00:00.000Z'],
  [{ type: 'datetime' }, '2024-03-10T23:00:00.000Z', { type: 'date' }, '2024-03-10'],
  [{ type: 'select', options }, 'b', { type: 'multiselect', options }, ['b']],
  [{ type: 'tags' }, ['x', 'y'], text, 'x, y'],
  [{ type: 'boolean' }, false, { type: 'number' }, 0],
  [{ type: 'number' }, 1.5, { type: 'json' }, 1.5],
  [text, '10/03/2024', { type: 'date' }, undefined],
  [text, '12345678901234567', { type: 'number' }, undefined],
  [text, 'nobody', { type: 'lookup', reference: 'contact' }, undefined],
  [{ type: 'number' }, 1.234, { type: 'currency' }, undefined],
  [{ type: 'multiselect', options }, ['a', 'b'], { type: 'select', options }, undefined],
])('converts %j holding %j to %j as %j, or refuses', async (from, value, to, expected) => {
  const { api } = await withContacts({ x: from }, [{ x: value }]);
  const { status, body } = await api.send('PUT', '/meta/object/contact', contact({ x: to }));
  expect([status, await api.values('contact', 'x')]).toEqual(
    expected === undefined ? [422, [value]] : [200, [expected]],
  );
  if (expected !== undefined) await api.revert(ID, body.commitId);
  expect(await api.values('contact', 'x')).toEqual([value]);
});

it('lands nothing of a publish whose unique rule meets duplicates', async () => {
  const { app, api, rows } = await withContacts(
    { email: text },
    ['a', 'b', 'a', null, null].map((email) => ({ email })),
  );
  await api.save(
    'object',
    contact({ email: { ...text, unique: true }, extra: text }),
    'mode=draft',
  );
  await api.save('view', { name: 'contact.list', object: 'contact' }, `mode=draft&package=${ID}`);
  const before = app.stored();
  const { details } = await api.send('POST', `/packages/${ID}/publish-drafts`);
  expect(details.issues).toMatchObject([
    {
      path: 'fields.email',
      code: 'duplicate_values',
      rows: 2,
      sampleIds: [rows[0].id, rows[2].id],
    },
  ]);
  expect(app.stored()).toEqual(before);

  await api.ok('DELETE', `/data/contact/${rows[2].id}`);
  await api.ok('POST', `/packages/${ID}/publish-drafts`);
  expect(await api.verdict('POST', '/data/contact', { email: 'a' })).toBe('409 UNIQUE_VIOLATION');
  expect(
    (await api.save('object', contact({ email: text, extra: text }))).plan.storage,
  ).toMatchObject([{ action: 'drop_index', field: 'email' }]);
  expect(await api.verdict('POST', '/data/contact', { email: 'a' })).toBe('201');
});

it('finds duplicates that only a conversion or a default would make', async () => {
  const { api } = await withContacts({ code: text }, [{ code: '1' }, { code: '01' }]);
  const issues = await issuesOf(
    api,
    contact({
      code: { type: 'number', unique: true },
      same: { ...text, required: true, unique: true, defaultValue: 'x' },
    }),
  );
  expect(issues.map(({ path, code }) => `${path} ${code}`)).toEqual([
    'fields.code duplicate_values',
    'fields.same duplicate_values',
  ]);
});

it('checks every tightening against the rows at once, and fills what a default can', async () => {
  const loose = {
    name: text,
    kind: { type: 'select', options },
    bio: text,
    age: { type: 'number' },
  };
  const { api } = await withContacts(loose, [
    { kind: 'b', bio: 'long text', age: 5 },
    { name: 'Ann', kind: 'b' },
    {},
  ]);
  const issues = await issuesOf(
    api,
    contact({
      name: { ...text, required: true },
      kind: { type: 'select', options: [options[0]] },
      bio: { ...text, maxLength: 4 },
      age: { type: 'number', min: 18 },
      fresh: { ...text, required: true },
    }),
  );
  expect(issues.map(({ path, code, rows }) => `${path} ${code} ${rows}`)).toEqual([
    'fields.name required 2',
    'fields.kind invalid_option 2',
    'fields.bio max_length 1',
    'fields.age min_value 1',
    'fields.fresh required 3',
  ]);

  const filled = { ...text, required: true, defaultValue: '?' };
  const { plan } = await api.save(
    'object',
    contact({
      ...loose,
      name: filled,
      fresh: filled,
      optional: { ...text, defaultValue: '?' },
      no: { type: 'autonumber' },
    }),
  );
  expect(plan.storage.map(({ field, rows }) => `${field} ${rows}`)).toEqual([
    'fresh 3',
    'optional 3',
    'no 3',
  ]);
  expect(await api.values('contact', 'name')).toEqual(['?', 'Ann', '?']);
  await api.create('contact', {});
  expect(await api.values('contact', 'no')).toEqual(['0001', '0002', '0003', '0004']);
});

it('reports the rows that went unmaintained while their field was retired', async () => {
  const fields = {
    boss: { type: 'lookup', reference: 'contact' },
    must: { ...text, required: true },
  };
  const { api } = await withContacts(fields, [
    { id: 'gone', must: 'x' },
    { id: 'kept', must: 'x', boss: 'gone' },
  ]);
  const { commitId } = await api.save('object', contact({}), 'force=true');
  await api.ok('DELETE', '/data/contact/gone');
  await api.create('contact', { id: 'late' });

  const { plan } = await api.revert(ID, commitId);
  expect(plan.warnings).toMatchObject([
    { code: 'dead_reference', sampleIds: ['kept'] },
    { code: 'missing_value', sampleIds: ['late'] },
  ]);
  expect((await api.read('contact', 'kept')).boss).toBeNull();
  expect((await api.update('contact', 'late', { boss: 'kept' })).must).toBeNull();
});

it('destroys only by a purge, and warns a later undo', async () => {
  const { app, api } = await withContacts(
    { fax: { ...text, unique: true }, name: { ...text, unique: true } },
    [{ fax: '9', name: 'Ann' }],
  );
  await api.save('object', contact({ fax: { type: 'number' }, name: { ...text, unique: true } }));
  const { commitId } = await api.save(
    'object',
    contact({ name: { ...text, unique: true } }),
    'force=true',
  );
  const { items } = await api.get('/meta/_retired');
  expect(items).toHaveLength(2);
  expect(await api.verdict('POST', '/meta/_retired/purge', { ids: [items[1].id, 'nothing'] })).toBe(
    '404 RESOURCE_NOT_FOUND',
  );
  expect(await api.ok('POST', '/meta/_retired/purge', { ids: [items[1].id] })).toEqual({
    purged: 1,
  });

  expect(app.columnsOf('contact')).toContain('id');
  expect(app.columnsOf('contact').filter((name) => name.startsWith('fax'))).toEqual([]);
  expect((await api.get('/meta/object/contact/audit')).events[0]).toMatchObject({
    operation: 'purge',
    outcome: 'allowed',
  });
  expect(await api.verdict('POST', '/data/contact', { name: 'Ann' })).toBe('409 UNIQUE_VIOLATION');
  expect((await api.revert(ID, commitId)).plan.warnings).toMatchObject([
    { code: 'purged', path: 'fields.fax' },
  ]);
  expect(await api.query('contact')).toMatchObject([{ name: 'Ann', fax: null }]);
});

it('applies a plan only at the revision that it was made for', async () => {
  const { api } = await withContacts({ name: text });
  const next = contact({ name: text, more: text });
  const { revision } = await api.plan('PUT', '/meta/object/contact', next);
  await api.save('report', { name: 'meanwhile' });
  expect(await api.verdict('PUT', `/meta/object/contact?ifRevision=${revision}`, next)).toBe(
    '409 METADATA_CONFLICT',
  );
  expect(await api.verdict('PUT', `/meta/object/contact?ifRevision=${revision + 1}`, next)).toBe(
    '200',
  );
});

it('answers reads, and holds writes, while it converts rows under the lock', async () => {
  const { app, api } = await withContacts({ size: text });
  await app.restart({ env: { OS_ONLINE_ROWS: '5000' } });
  for (let batch = 0; batch < 5; batch++) {
    await api.createMany('contact', Array(1000).fill({ size: '7' }));
  }
  const { runtime } = app;
  const caller = await runtime.identity.authenticator.authenticate(api.token);
  const records = runtime.engine.records(caller);

  const { environment } = runtime;
  const write = environment.write.bind(environment);
  const hasBegun = new Promise((resolve) => {
    environment.write = (work, options) => write((...args) => (resolve(), work(...args)), options);
  });
  let done = false;
  const converting = runtime.protocol
    .saveMetaItem(caller, {
      type: 'object',
      name: 'contact',
      item: contact({ size: { type: 'number' } }),
    })
    .finally(() => (done = true));
  await hasBegun;
  const written = records.create('contact', { size: 8 });
  const seen = [];
  while (!done) {
    seen.push((await records.find('contact', { limit: 1, count: false })).records[0].size);
    await new Promise(setImmediate);
  }
  await converting;
  expect(seen.slice(0, 5)).toEqual(Array(5).fill('7'));
  expect((await written).record.size).toBe(8);
});
