import { ObjectStackClient } from '@objectstack/client';
import { defineStack } from '@objectstack/spec';
import { expect, it } from 'vitest';
import { boot, OPERATOR } from '../support/app.js';

it("installs a package as ObjectStack's own compiler gives it, and warns only of what is merely stored", async () => {
  const app = await boot();
  const api = app.operator;
  const data = { provider: 'object', object: 'todo_task' };
  const manifest = defineStack({
    manifest: {
      id: 'com.test.todo',
      version: '1.0.0',
      type: 'app',
      name: 'To do',
      namespace: 'todo',
      engines: { protocol: '^17' },
    },
    objects: [
      {
        name: 'todo_task',
        label: 'Task',
        sharingModel: 'private',
        enable: { apiEnabled: true },
        fields: {
          subject: { type: 'text', label: 'Subject', required: true },
          no: { type: 'autonumber', label: 'No' },
          hours: { type: 'number', label: 'Hours' },
          double: { type: 'formula', label: 'Double', expression: 'record.hours * 2' },
          opened: { type: 'datetime', label: 'Opened', defaultValue: 'NOW()' },
          assignee: { type: 'user', label: 'Assignee', defaultValue: 'current_user' },
        },
        indexes: [{ fields: ['subject'] }],
        validations: [
          {
            type: 'script',
            name: 'positive',
            message: 'Not below zero',
            condition: 'record.hours < 0',
          },
        ],
      },
    ],
    objectExtensions: [{ extend: 'todo_task', fields: { note: { type: 'text', label: 'Note' } } }],
    views: [
      {
        list: { type: 'grid', data, columns: ['subject'] },
        form: { type: 'simple', data, sections: [{ label: 'Main', fields: ['subject'] }] },
      },
    ],
    apps: [
      {
        name: 'todo_app',
        label: 'To do',
        navigation: [{ id: 'tasks', type: 'object', objectName: 'todo_task', label: 'Tasks' }],
      },
    ],
    permissions: [
      {
        name: 'todo_user',
        objects: { todo_task: { allowRead: true, allowCreate: true } },
        rowLevelSecurity: [
          {
            name: 'own',
            object: 'todo_task',
            operation: 'select',
            using: 'assignee == current_user.id',
          },
        ],
      },
    ],
    positions: [{ name: 'lead', label: 'Lead' }],
    capabilities: [{ name: 'todo.close', label: 'Close' }],
    data: [{ object: 'todo_task', externalId: 'subject', records: [{ subject: 'Seeded' }] }],
    translations: [{ en: { objects: { todo_task: { label: 'Task' } } } }],
  });
  const { plan, seeded } = await api.ok('POST', '/marketplace/install-local', { manifest });
  expect([seeded, plan.warnings.map(({ type, code }) => `${type} ${code}`)]).toEqual([1, []]);
  expect((await api.get('/meta/view')).items.map(({ name }) => name)).toEqual([
    'todo_task.form',
    'todo_task.list',
  ]);

  const member = await app.member({ sets: ['todo_user'] });
  const record = await member.create('todo_task', { subject: 'Mine', hours: 1.5, note: 'x' });
  expect(record).toMatchObject({
    double: 3,
    assignee: member.id,
    opened: record.created_at,
    no: '0002',
  });
  expect(await member.verdict('POST', '/data/todo_task', { subject: 'Bad', hours: -1 })).toBe(
    '400 VALIDATION_FAILED',
  );
  expect((await api.plan('POST', '/marketplace/install-local', { manifest })).items).toEqual([]);
});

it('serves the published ObjectStack client, unchanged', async () => {
  const app = await boot();
  const silent = () => undefined;
  const client = new ObjectStackClient({
    baseUrl: app.url,
    logger: { debug: silent, info: silent, warn: silent, error: silent },
  });
  const { meta, packages, data, auth } = client;
  expect((await client.connect()).name).toBe('Objectsmith');
  await expect(auth.login({ ...OPERATOR, password: 'a-wrong-password' })).rejects.toMatchObject({
    httpStatus: 401,
  });
  await auth.login(OPERATOR);
  expect((await auth.me()).user.email).toBe(OPERATOR.email);

  const ID = 'com.test.crm';
  const lead = { name: 'lead', fields: { name: { type: 'text' }, score: { type: 'number' } } };
  await packages.install({ id: ID, version: '1.0.0', name: 'CRM' });
  await meta.saveItem('object', 'lead', lead, { packageId: ID, mode: 'draft' });
  expect((await meta.listDrafts({ packageId: ID })).drafts).toHaveLength(1);
  expect(await packages.publishDrafts(ID)).toMatchObject({ publishedCount: 1 });
  const { etag } = await meta.getCached('lead');
  await meta.saveItem('object', 'lead', { ...lead, label: 'Lead' }, { ifMatch: etag.value });
  await expect(
    meta.saveItem('object', 'lead', lead, { ifMatch: etag.value }),
  ).rejects.toMatchObject({ code: 'METADATA_CONFLICT', httpStatus: 409 });
  expect((await meta.getTypes()).types).toContain('object');
  expect([
    (await meta.getItem('object', 'lead')).item.label,
    (await meta.getPublished('object', 'lead')).label,
  ]).toEqual(['Lead', 'Lead']);
  expect((await meta.getItems('object', { packageId: ID })).items).toHaveLength(1);
  expect((await meta.getHistory('object', 'lead', { sinceSeq: 1 })).events).toMatchObject([
    { version: 2 },
  ]);
  expect((await meta.diffItem('object', 'lead')).added).toEqual([{ path: 'label', to: 'Lead' }]);
  expect((await meta.getAudit('object', 'lead')).events[0].outcome).toBe('denied');
  await meta.rollbackItem('object', 'lead', 1);
  expect((await meta.migrateStored({ types: ['object'] })).scanned).toBe(1);

  const { id, record } = await data.create('lead', { name: 'Ann', score: 1 });
  await data.createMany('lead', [
    { name: 'Bob', score: 5 },
    { name: 'Cy', score: 3 },
  ]);
  await data.update('lead', id, { score: 2 }, { ifMatch: record.updated_at });
  expect((await data.get('lead', id)).record.score).toBe(2);
  const names = ({ records }) => records.map(({ name }) => name);
  expect(
    names(
      await data.find('lead', {
        where: ['score', '>', 2],
        orderBy: [{ field: 'score', order: 'desc' }],
        fields: ['name'],
        limit: 5,
      }),
    ),
  ).toEqual(['Bob', 'Cy']);
  expect(names(await data.find('lead', { filter: { name: 'Cy' }, sort: '-score' }))).toEqual([
    'Cy',
  ]);
  expect(names(await data.query('lead', { object: 'lead', where: { score: { $lt: 3 } } }))).toEqual(
    ['Ann'],
  );
  expect(
    (await data.find('lead', { aggregations: [{ function: 'sum', field: 'score', alias: 'all' }] }))
      .records,
  ).toEqual([{ all: 10 }]);
  const rows = [{ name: 'Cy', score: 4 }];
  expect(
    await data.import('lead', { format: 'json', rows, writeMode: 'update', matchFields: ['name'] }),
  ).toMatchObject({ total: 1, updated: 1 });
  for (const orderby of ['score:desc,name:asc', { score: 'desc' }]) {
    const file = await (await data.export('lead', { orderby, header: false, limit: 2 })).text();
    expect(file).toMatch(/^[\w-]+,Bob,5,.*\r\n[\w-]+,Cy,4,.*\r\n$/);
  }
  expect((await data.updateMany('lead', [{ id, data: { score: 9 } }])).succeeded).toBe(1);
  const { results } = await data.batchTransaction([
    { object: 'lead', action: 'create', data: { name: 'Di' } },
  ]);
  expect((await data.deleteMany('lead', [results[0].id])).succeeded).toBe(1);
  await data.delete('lead', id);
  await expect(data.get('lead', id)).rejects.toMatchObject({ code: 'RECORD_NOT_FOUND' });

  await packages.duplicate(ID, 'com.test.copy');
  await packages.disable('com.test.copy');
  expect((await packages.list({ enabled: false })).packages).toMatchObject([
    { manifest: { namespace: 'copy' } },
  ]);
  await packages.revertCommit(ID, (await packages.listCommits(ID)).commits[0].id);
  expect((await packages.export(ID)).objects[0].label).toBe('Lead');
  expect(await packages.uninstall(ID)).toMatchObject({ registryRemoved: true });
  await auth.logout();
  await expect(packages.list()).rejects.toMatchObject({ httpStatus: 401 });
});
