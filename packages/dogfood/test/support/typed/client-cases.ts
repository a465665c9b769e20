/** For the cases: `same<T>()(value)` compiles only if the value has just that type. */
export const SAME = `
  type Both<A, B> = 0 extends 1 & A ? false : [A, B] extends [B, A] ? true : false;
  export declare function same<Expected>(): <Given>(value: Given, ...proof: Both<Given, Expected> extends true ? [] : [never]) => void;
`;

/** A program that uses the client. The lines that are marked must not compile. */
export const CLIENT_CASES = `
  import { createClient, type Operation, type Where } from '@objectsmith/client';
  import type { Json, Objects } from './objects.js';
  import { same } from './same.js';
  const client = createClient<Objects>({ url: '' });
  const [tasks, parts, samples] = [client.records('task'), client.records('part'), client.records('sample')];
  type Row<Name extends keyof Objects> = Objects[Name]['record'];

  // Names and values
  const title: string = (await tasks.create({ title: 'x', state: "it's done" })).title;
  const page = await tasks.list({ where: { $or: [{ hours: { $gt: 1 } }, { state: { $in: ['open'] } }] }, fields: ['hours'], expand: ['part'] });
  for (const { part } of page.records) if (typeof part === 'object') part?.price?.toFixed();
  await samples.list({ where: { multiselect: 'a', json: null } });
  await client.api.revertCommit({ id: 'com.test.a', commitId: 'x', query: { ifRevision: 1 } });
  same<Row<'task'>>()(await tasks.get('id'));
  same<Row<'task'>[]>()((await tasks.list()).records);
  same<Row<'task'>[]>()((await tasks.list({ where: { title, hours: undefined }, limit: 1 })).records);
  (await tasks.list(JSON.parse('{}'))).records[0].title;
  await tasks.list({ where: JSON.parse('{}') });
  const own: Where<Row<'task'>> = { $not: { $or: [{ hours: 1 }] } };
  await tasks.list({ where: own });
  declare const key: 'title' | 'no';
  await tasks.list({ where: { [key]: 'x' } });
  await tasks.list({ where: { $and: [own, ...['a', 'b'].map((title) => ({ title }))] } });
  for await (const event of await tasks.subscribe({ where: own, fields: ['title'] })) if (event.type === 'create') same<{ id: string; title: string }>()(event.record);
  for await (const event of await tasks.subscribe()) if (event.type === 'create') same<Row<'task'>>()(event.record);
  client.records('tsak'); // error
  await tasks.create({ hours: 1 }); // error
  await tasks.create({ title: 'x', huors: 1 }); // error
  await tasks.create({ title: 'x', no: '1' }); // error
  await tasks.update('id', { state: 'closed' }); // error
  await tasks.list({ wher: { hours: 1 } }); // error
  await tasks.list({ limit: 1, wher: { hours: 1 } }); // error
  await tasks.list({ where: { huors: 1 } }); // error
  await tasks.list({ where: { state: { $ne: 'closed' } } }); // error
  await tasks.list({ where: { hours: { $gt: 1, $less: 2 } } }); // error
  await tasks.list({ orderBy: [{ field: 'huors' }] }); // error
  await tasks.get('id', { expand: ['title'] }); // error
  page.records[0]?.title; // error
  await client.api.revertCommit({ id: 'com.test.a' }); // error
  await client.plan.listPackages(); // error
  const stale = { title: 'x', huors: 1 };
  await tasks.list({ where: stale }); // error

  // Paths
  const paths = await tasks.list({
    where: { 'part.price': { $gt: 1 }, $or: [{ 'part.sample.select': 'a' }, { $not: { 'part.sample.user.name': null } }] },
    orderBy: [{ field: 'part.sample.text', order: 'desc' }, { field: 'owner_id.name' }],
    fields: ['title', 'part.sample', 'part.sample.user.email'],
  });
  same<{ id: string; title: string; 'part.sample': string | null; 'part.sample.user.email': string | null }[]>()(paths.records);
  same<{ id: string; 'part.price': number | null }>()(await tasks.get('id', { fields: ['part.price'] }));
  for await (const row of tasks.all({ fields: ['part.id'] })) same<string | null>()(row['part.id']);
  await tasks.export({ where: { 'part.price': 1 }, fields: ['part.price'], orderBy: [{ field: 'part.price' }], format: 'csv' });
  const kept = { where: { 'part.sample.select': { $in: ['a'] } }, fields: ['part.price'] } as const;
  same<{ id: string; 'part.price': number | null }[]>()((await tasks.list(kept)).records);
  await tasks.list({ where: { 'part.prize': 1 } }); // error
  await tasks.list({ where: { 'part.price': 'dear' } }); // error
  await tasks.list({ where: { $or: [{ title }, { $not: { 'part.sample.select': 'c' } }] } }); // error
  await tasks.list({ where: { $or: [{ title }, { 'prat.price': 1 }] } }); // error
  await tasks.list({ where: { 'title.length': 1 } }); // error
  await tasks.list({ where: { 'spares.price': 1 } }); // error
  await tasks.list({ where: { 'part.sample.tree.user.name': 'x' } }); // error
  await tasks.list({ orderBy: [{ field: 'part.prize' }] }); // error
  await tasks.list({ fields: ['part.price', 'part.prize'] }); // error
  await tasks.export({ fields: ['part.prize'] }); // error

  // Children
  await samples.list({ where: { part: { $some: { price: { $gt: 1 }, 'sample.text': 'x' }, $none: { 'task.part': { $some: {} } } } } });
  await samples.list({ where: { 'part.sample': { $none: {} } } });
  await client.records('sys_user').list({ where: { task: { $some: { state: 'open' } } } });
  await parts.list({ where: { 'task.spares': { $some: {} } } }); // error
  await samples.list({ where: { part: { $some: { prize: 1 } } } }); // error
  await samples.list({ where: { part: { $every: {} } } }); // error
  await samples.list({ where: { task: { $some: {} } } }); // error
  await parts.list({ where: { task: { $some: {} } } }); // error
  await tasks.list({ where: { part: { $some: {} } } }); // error

  // Formulas, roll-ups, dates and totals
  const sample = await samples.get('id');
  same<number | null>()(sample.formula);
  same<number | null>()(sample.summary);
  const task = await tasks.get('id');
  same<string | null>()(task.label);
  same<boolean | null>()(task.long);
  same<Json[] | null>()(task.words);
  same<Json>()(task.either);
  await samples.list({ where: { formula: { $gt: 1 }, summary: 0, date: '{today}', datetime: { $between: ['{3_days_ago}', '{now}'] } }, orderBy: [{ field: 'formula' }] });
  const [group] = await parts.aggregate({
    groupBy: ['sample.select'],
    aggregations: [{ function: 'count', alias: 'n' }, { function: 'sum', field: 'sample.formula', alias: 'sum' }, { function: 'max', field: 'created_at', alias: 'last' }],
    orderBy: [{ field: 'sum' }],
  });
  same<{ 'sample.select': 'a' | 'b' | null; n: number; sum: number | null; last: string | null }>()(group);
  await samples.list({ where: { formula: 'three' } }); // error
  await parts.aggregate({ groupBy: ['sample.selcet'], aggregations: [] }); // error
  await parts.aggregate({ aggregations: [{ function: 'sum', field: 'prize', alias: 'sum' }] }); // error
  await parts.aggregate({ aggregations: [{ function: 'count', alias: 'n' }], orderBy: [{ field: 'price' }] }); // error

  // Nested expand
  const deep = await tasks.get('id', { expand: ['part.sample.user', 'spares'] });
  same<(string | Row<'part'>)[] | null>()(deep.spares);
  if (typeof deep.part === 'object' && typeof deep.part?.sample === 'object') same<string | Row<'sys_user'> | null | undefined>()(deep.part.sample?.user);
  const tree = await tasks.list({ fields: ['title'], expand: { part: { fields: ['price'], expand: { sample: { fields: ['text'] } } } } });
  same<{ id: string; title: string; part: string | null | { id: string; price: number | null; sample: string | null | { id: string; text: string | null } } }[]>()(tree.records);
  await tasks.get('id', { expand: ['part.smaple'] }); // error
  await tasks.get('id', { expand: ['part.price'] }); // error
  await tasks.get('id', { expand: ['part.sample.tree.user'] }); // error
  await tasks.get('id', { expand: { part: {} } }); // error
  await tasks.list({ expand: { prat: {} } }); // error
  await tasks.list({ expand: { part: { fields: ['prize'] } } }); // error
  await tasks.list({ expand: { part: { expand: ['smaple'] } } }); // error

  // Grants
  const grants = client.records('sys_user_permission_set');
  same<string | null>()((await grants.create({ user_id: 'u', permission_set: 'staff', organization_id: 'o' })).valid_until);
  await client.records('sys_user_position').list({ where: { position: 'boss' }, expand: ['user_id'] });
  await grants.create({ user_id: 'u' }); // error
  await grants.create({ user_id: 'u', permission_set: 'staff', position: 'boss' }); // error

  // Batches, and other routes that name an object
  const operations: Operation<Objects>[] = [{ object: 'sample', action: 'create' }];
  await client.api.batch({ body: { operations: [
    ...operations,
    { object: 'part', action: 'create', data: { sample: { $ref: 0 }, price: 1 } },
    { object: 'task', action: 'update', id: 'id', data: { spares: [{ $ref: 1 }, 'id'] } },
    { object: 'sys_user_position', action: 'delete', id: { $ref: 0 } },
  ] }, idempotencyKey: 'k' });
  await client.api.batchRecords({ object: 'task', body: { operation: 'upsert', records: [{ data: { hours: 1 } }], options: { atomic: true } } });
  await client.api.updateRecords({ object: 'task', body: { records: [{ id: 'id', data: { hours: 1 } }] } });
  await client.api.listRecords({ object: 'task' });
  await client.api.batch({ body: { operations: [{ object: 'tsak', action: 'delete', id: 'id' }] } }); // error
  await client.api.batch({ body: { operations: [{ object: 'task', action: 'create', data: { title, price: 1 } }] } }); // error
  await client.api.batch({ body: { operations: [{ object: 'task', action: 'create' }] } }); // error
  await client.api.batch({ body: { operations: [{ object: 'task', action: 'update', data: {} }] } }); // error
  await client.api.batch({ body: { operations: [{ object: 'sys_user', action: 'delete', id: 'id' }] } }); // error
  await client.api.batchRecords({ object: 'tsak', body: { operation: 'delete', records: [] } }); // error
  await client.api.batchRecords({ object: 'task', body: { operation: 'create', records: [{ data: { title, price: 1 } }] } }); // error
  await client.api.updateRecords({ object: 'task', body: { records: [{ id: 'id', data: { hours: 'x' } }] } }); // error
  await client.api.deleteRecords({ object: 'tsak', body: { ids: [] } }); // error
  await client.plan.restoreRecord({ object: 'tsak', id: 'id' }); // error

  // Without generated types
  const loose = createClient({ url: '' });
  const anything = loose.records(title);
  same<Json>()((await anything.list({ where: ['any', '=', 1], fields: ['any.thing'], expand: ['a.b'] })).records[0].other);
  await anything.list({ where: { a: { $in: [1, title] }, $or: [{ b: { $some: {} } }] }, fields: [title], expand: { a: { fields: ['b'] } } });
  same<number | null>()((await anything.aggregate({ groupBy: ['a'], aggregations: [{ function: 'sum', field: 'b', alias: 'sum' }] }))[0].sum);
  await loose.api.batch({ body: { operations: [{ object: title, action: 'create', data: { any: 1 } }] } });
`;
