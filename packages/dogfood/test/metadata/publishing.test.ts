import { expect, it } from 'vitest';
import { boot } from '../support/app.js';

const ID = 'com.test.notes';
const note = (fields = {}, more = {}) => ({
  name: 'note',
  fields: { title: { type: 'text' }, ...fields },
  ...more,
});
const DRAFT = `package=${ID}&mode=draft`;

async function withPackage(manifest = {}) {
  const app = await boot();
  await app.operator.createPackage({ id: ID, ...manifest });
  return { app, api: app.operator };
}

it('publishes a draft without a restart, and serves its records after one', async () => {
  const { app, api } = await withPackage();
  expect(await api.save('object', note(), DRAFT)).toMatchObject({ state: 'draft' });
  expect(await api.verdict('GET', '/data/note')).toBe('404 OBJECT_NOT_FOUND');
  expect(await api.verdict('GET', '/meta/object/note')).toBe('404 RESOURCE_NOT_FOUND');
  expect((await api.get(`/meta/_drafts?packageId=${ID}&type=objects`)).drafts).toMatchObject([
    { type: 'object', name: 'note', packageId: ID },
  ]);

  const published = await api.ok('POST', `/packages/${ID}/publish-drafts`, { message: 'First' });
  expect(published).toMatchObject({
    outcome: 'published',
    publishedCount: 1,
    plan: { storage: [{ action: 'create_table', object: 'note' }] },
  });
  const record = await api.create('note', { title: 'Kept' });

  await app.restart();
  expect(await api.read('note', record.id)).toEqual(record);
  expect(await api.item('objects', 'note')).toEqual({ ...note(), _packageId: ID });
  expect(await api.commits(ID)).toMatchObject([
    { id: published.commitId, message: 'First', parentCommitId: null, itemCount: 1 },
  ]);
  expect(await api.ok('POST', `/packages/${ID}/publish-drafts`)).toEqual({
    success: true,
    outcome: 'nothing_to_publish',
    publishedCount: 0,
    published: [],
  });
  expect(await api.verdict('POST', '/meta/object/note/publish')).toBe('404 NO_DRAFT');
});

it('changes nothing when it is given what it served', async () => {
  const { app, api } = await withPackage({ objects: [note()] });
  const { body, headers } = await api.send('GET', '/meta/object/note');
  const before = app.stored();
  const saved = await api.ok('PUT', '/meta/object/note', body.item, {
    'if-match': headers.get('etag'),
  });
  expect(saved).toEqual({
    success: true,
    version: JSON.parse(headers.get('etag')),
    seq: 1,
    state: 'active',
  });
  expect(app.stored()).toEqual(before);
});

it.each(['publish', 'draft'])(
  'lets one of twenty saves with the same If-Match win, in %s mode',
  async (mode) => {
    const { api } = await withPackage({ objects: [note()] });
    const headers = {
      'if-match': (await api.send('GET', '/meta/object/note')).headers.get('etag'),
    };
    const saves = Array.from({ length: 20 }, (_, n) =>
      api.verdict('PUT', `/meta/object/note?mode=${mode}`, note({}, { label: `${n}` }), headers),
    );
    expect((await Promise.all(saves)).toSorted()).toEqual([
      '200',
      ...Array(19).fill('409 METADATA_CONFLICT'),
    ]);
  },
);

it('refuses a missing object, a missing field and a broken expression in one answer', async () => {
  const { app, api } = await withPackage();
  await api.save(
    'object',
    note({
      owner: { type: 'lookup', reference: 'nobody' },
      sum: { type: 'formula', expression: '1 +' },
    }),
    DRAFT,
  );
  await api.save(
    'view',
    { name: 'note.list', object: 'note', config: { columns: ['titel'] } },
    DRAFT,
  );
  const before = app.stored();
  const { code, details } = await api.send('POST', `/packages/${ID}/publish-drafts`);
  expect(code).toBe('INVALID_METADATA');
  expect(details.issues).toMatchObject([
    { type: 'object', name: 'note', path: 'fields.owner.reference', code: 'unknown_reference' },
    { type: 'object', name: 'note', path: 'fields.sum.expression', code: 'invalid_expression' },
    {
      type: 'view',
      name: 'note.list',
      path: 'config.columns.0',
      message: '"note" has no field "titel". Did you mean "title"?',
    },
  ]);
  expect((await api.plan('POST', `/packages/${ID}/publish-drafts`)).problems).toEqual(
    details.issues,
  );
  expect(app.stored()).toEqual(before);
});

it('refuses what would be inert or unsafe, and says where', async () => {
  const { api } = await withPackage({ objects: [note()] });
  const refused = [
    ['object', note({ x: { type: 'txet' } }), 'fields.x.type'],
    ['object', note({ id: { type: 'text' } }), 'fields.id'],
    ['object', note({ x: { type: 'number', defaultValue: 'many' } }), 'fields.x.defaultValue'],
    ['object', note({ x: { type: 'formula', expression: 'title * 2' } }), 'fields.x.expression'],
    ['object', note({ x: { type: 'formula', expression: 'x + 1' } }), 'fields.x'],
    [
      'object',
      note({ x: { type: 'summary', summaryOperations: { object: 'note', function: 'count' } } }),
      'fields.x',
    ],
    [
      'object',
      note({
        x: { type: 'summary', summaryOperations: { object: 'sys_user', function: 'count' } },
      }),
      'fields.x',
    ],
    ['object', note({ x: { type: 'text', maskingRule: 'phone' } }), 'fields.x.maskingRule'],
    ['object', note({}, { validations: [{ type: 'unique' }] }), 'validations.0.type'],
    [
      'object',
      note({}, { validations: [{ type: 'script', condition: 'title' }] }),
      'validations.0.condition',
    ],
    [
      'object',
      note({}, { validations: [{ type: 'format', field: 'title', regex: '(' }] }),
      'validations.0.regex',
    ],
    ['object', note({}, { datasource: 'other' }), 'datasource'],
    ['object', note({}, { enable: { apiMethods: ['get', 'list'] } }), 'enable.apiMethods'],
    ['object', note({}, { access: { default: 'private' } }), 'access.default'],
    [
      'seed',
      {
        name: 's',
        object: 'note',
        externalId: 'title',
        records: [{ title: { dialect: 'cel', source: '"x"' } }],
      },
      'records.0',
    ],
    ['object', note({}, { sharingModel: 'controlled_by_parent' }), 'sharingModel'],
    [
      'object',
      note(Object.fromEntries(Array.from({ length: 500 }, (_, n) => [`f${n}`, { type: 'text' }]))),
      'fields',
    ],
    ['object', { name: 'sys_user', fields: {} }, 'name'],
    ['permission', { name: 'p', objects: { note: { allowReed: true } } }, 'objects.note'],
    [
      'permission',
      { name: 'p', rowLevelSecurity: [{ object: 'note', using: 'size(title) > 1' }] },
      'rowLevelSecurity.0.using',
    ],
    ['position', { name: 'p', permissionSets: ['nothing'] }, 'permissionSets.0'],
  ];
  for (const [type, item, path] of refused) {
    const { code, details } = await api.send('PUT', `/meta/${type}/${item.name}`, item);
    expect([code, details?.issues.map((issue) => issue.path)]).toEqual([
      'INVALID_METADATA',
      [path],
    ]);
  }
});

it('keeps what it does not understand, and warns of it', async () => {
  const api = (await boot()).operator;
  const { plan } = await api.createPackage({
    id: ID,
    veiws: [],
    objects: [note({ x: { type: 'text', requierd: true } })],
    pages: [{ name: 'home', any: 1 }],
  });
  expect(plan.warnings.map(({ message }) => message)).toEqual([
    '"veiws" is kept but has no effect. Did you mean "views"?',
    '"requierd" is kept but has no effect. Did you mean "required"?',
    'This page is stored and served; nothing here acts on it.',
  ]);
  expect((await api.item('object', 'note')).fields.x).toEqual({ type: 'text', requierd: true });
});

it('comes to the same result whatever the order of the items', async () => {
  const objects = ['hen', 'egg'].map((name, at, all) => ({
    name,
    fields: { name: { type: 'text' }, from: { type: 'lookup', reference: all[1 - at] } },
  }));
  const data = ['hen', 'egg'].map((object) => ({
    object,
    records: [{ name: 'first', from: 'first' }],
  }));
  const results = [];
  for (const order of [(list) => list, (list) => list.toReversed()]) {
    const api = (await boot()).operator;
    const { plan } = await api.createPackage({
      id: ID,
      data: order(data),
      objects: order(objects),
    });
    const [hen] = await api.query('hen', { expand: ['from.from'] });
    expect(hen.from.from.id).toBe(hen.id);
    results.push({ plan, exported: await api.get(`/packages/${ID}/export`) });
  }
  expect(results[1]).toEqual(results[0]);
});

it("gives each of revert's answers", async () => {
  const { api } = await withPackage();
  const revert = (id = ID) => api.send('POST', `/packages/${id}/revert`);
  const drafts = async () => (await api.get('/meta/_drafts')).drafts.map(({ name }) => name);
  await api.save('object', note(), DRAFT);

  const never = await revert();
  expect([never.status, never.code, never.body.error.message]).toEqual([
    409,
    'RESOURCE_CONFLICT',
    expect.stringContaining('has never been published'),
  ]);
  expect(await drafts()).toEqual(['note']);

  await api.ok('POST', `/packages/${ID}/publish-drafts`);
  await api.save('object', note({}, { label: 'Edited' }), DRAFT);
  await api.save('object', { name: 'only_draft', fields: {} }, DRAFT);
  expect((await revert()).body).toEqual({ success: true, data: { success: true } });
  expect(await drafts()).toEqual([]);
  expect(await api.item('object', 'note')).not.toHaveProperty('label');
  expect((await revert('com.test.nothing')).code).toBe('RESOURCE_NOT_FOUND');
});

it('discards drafts, one or all', async () => {
  const { api } = await withPackage();
  for (const name of ['a', 'b', 'c']) await api.save('object', { name, fields: {} }, DRAFT);
  await api.ok('DELETE', '/meta/object/a?state=draft');
  expect((await api.plan('POST', `/packages/${ID}/discard-drafts`)).drafts).toHaveLength(2);
  expect(await api.ok('POST', `/packages/${ID}/discard-drafts`)).toMatchObject({
    discardedCount: 2,
    discarded: [{ name: 'b' }, { name: 'c' }],
  });
  expect(await api.commits(ID)).toEqual([]);
});

it('keeps history, differences, references and an audit that holds refusals too', async () => {
  const { app, api } = await withPackage({
    objects: [note({ old: { type: 'text' } })],
    views: [{ list: { data: { object: 'note' }, columns: ['title'] } }],
  });
  await api.create('note', { old: 'x' });
  const next = note({ title: { type: 'text', label: 'Title' }, fresh: { type: 'date' } });
  await (await app.member()).send('PUT', '/meta/object/note', next);
  await api.send('PUT', '/meta/object/note', next);
  await api.save('object', next, 'force=true');

  expect(
    (await api.get('/meta/object/note/audit')).events.map(({ outcome, code }) => [outcome, code]),
  ).toEqual([
    ['forced', null],
    ['denied', 'DESTRUCTIVE_CHANGE'],
    ['denied', 'PERMISSION_DENIED'],
    ['allowed', null],
  ]);
  expect(await api.get('/meta/object/note/diff?from=1&to=2')).toEqual({
    fromVersion: 1,
    toVersion: 2,
    added: [
      { path: 'fields.title.label', to: 'Title' },
      { path: 'fields.fresh', to: { type: 'date' } },
    ],
    removed: [{ path: 'fields.old', from: { type: 'text' } }],
    changed: [],
  });
  expect(
    (await api.get('/meta/object/note/references')).references.map(({ path }) => path),
  ).toEqual(['object', 'config.data.object', 'config.columns.0']);

  expect(await api.verdict('DELETE', '/meta/object/note?force=true')).toBe('422 INVALID_METADATA');
  await api.ok('DELETE', '/meta/view/note.list');
  await api.ok('DELETE', '/meta/object/note?force=true');
  expect(
    (await api.get('/meta/object/note/history')).events.map(
      ({ version, op }) => `${version} ${op}`,
    ),
  ).toEqual(['1 create', '2 update', '3 delete']);
});
