import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { OPERATOR, PASSWORD, scratchFolder, signIn } from '../support/app.js';
import { endedRuns, eventually, flow, LOG, log, onTask, runsOf, TASK } from '../support/flows.js';
import { hookOf } from '../support/hooks.js';
import { SUBMIT } from '../support/left-items.js';
import { allRecords, startNode, underLoad } from '../support/nodes.js';
import { databaseOf } from '../support/scratch-database.js';
import { leaveWorkUnderWay } from '../support/work-under-way.js';

const CODE = {
  id: 'com.test.code',
  version: '1.0.0',
  objects: [TASK, LOG],
  data: [{ object: 'task', externalId: 'title', records: [{ title: 'Seeded' }] }],
};

const times = (count, work) => Promise.all(Array.from({ length: count }, (_, at) => work(at)));

/** Two processes that boot at the same moment, on an empty database. */
async function twoNodes() {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'objectsmith.json'), JSON.stringify(CODE));
  const nodes = await times(2, () => startNode(folder));
  const here = await signIn(() => nodes[0].url, OPERATOR);
  const there = nodes[1].as(here.token);
  return { nodes, here, there, either: (at) => (at % 2 ? here : there), ...databaseOf(folder) };
}

it('boots two nodes at once, and carries each change from one to the other within a second', async () => {
  const { nodes, here, there, sql } = await twoNodes();
  for (const table of ['sys_user', 'sys_organization', 'sys_metadata_commit', 'task']) {
    expect([table, sql(`select id from ${table}`).length]).toEqual([table, 1]);
  }

  const ID = 'com.test.live';
  const note = (fields) => ({ name: 'note', sharingModel: 'public_read', fields });
  await here.createPackage({
    id: ID,
    objects: [note({ old: { type: 'text' } })],
    permissions: [{ name: 'reader', objects: { note: { allowRead: true } } }],
  });
  const { id } = await here.create('note', { old: 'kept' });
  const account = { email: 'member@example.com', password: PASSWORD };
  const { user } = await here.ok('POST', '/auth/admin/create-user', account);
  const grant = await here.create('sys_user_permission_set', {
    user_id: user.id,
    permission_set: 'reader',
  });
  const { token } = await signIn(() => nodes[0].url, account);
  const member = nodes[1].as(token);

  /** Makes a change on one node while the other keeps answering from its caches, then asks once. */
  async function aSecondAfter(change, ask) {
    const stop = underLoad(1, () => ask().then(() => sleep(50)));
    await change();
    await sleep(1010);
    const answer = await ask();
    await stop();
    return answer;
  }
  const read = () => member.send('GET', `/data/note/${id}`);
  const renamed = note({ fresh: { type: 'text', renamedFrom: 'old' } });
  expect((await aSecondAfter(() => here.save('object', renamed), read)).body.record.fresh).toBe(
    'kept',
  );
  const [{ id: commitId }] = await there.commits(ID);
  expect((await aSecondAfter(() => here.revert(ID, commitId), read)).body.record.old).toBe('kept');

  // An import on one node counts in a dataset on the other, which can also undo it.
  const imported = await here.send('POST', '/data/note/import', { rows: [{ old: 'new' }] });
  const dataset = { object: 'note', measures: [{ name: 'notes', aggregate: 'count' }] };
  const count = async (node) =>
    (
      await node.ok('POST', '/analytics/dataset/query', {
        dataset,
        selection: { measures: ['notes'] },
      })
    ).rows;
  expect(await count(there)).toEqual([{ notes: 2 }]);
  await there.ok('POST', `/changes/${imported.headers.get('x-change-id')}/undo`);
  expect(await count(here)).toEqual([{ notes: 1 }]);

  const revoke = () => here.ok('DELETE', `/data/sys_user_permission_set/${grant.id}`);
  expect((await aSecondAfter(revoke, read)).status).toBe(403);
  const signOut = () => nodes[0].as(token).ok('POST', '/auth/sign-out');
  expect((await aSecondAfter(signOut, read)).status).toBe(401);
  expect(nodes.map(({ stderr }) => stderr)).toEqual(['', '']);
});

it('keeps what hooks check and count right on two nodes, and runs each async hook once', async () => {
  const { nodes, here, either, sql } = await twoNodes();
  const count = (field) => `const tallies = object('tally');
    const { id, ${field} } = await tallies.findOne();
    await tallies.update({ id, ${field}: ${field} + 1 });`;
  const full = `if ((await object('seat').count()) >= 12) throw new Error('Full.');`;
  await here.createPackage({
    id: 'com.test.seats',
    objects: [
      { name: 'seat', fields: {} },
      { name: 'tally', fields: { now: { type: 'number' }, later: { type: 'number' } } },
    ],
    hooks: [
      hookOf('full', 'seat', 'beforeInsert', full),
      hookOf('now', 'seat', 'afterInsert', count('now')),
      hookOf('later', 'seat', 'afterInsert', count('later'), { async: true }),
    ],
  });
  const { id } = await either(0).create('tally', { now: 0, later: 0 });
  const verdicts = await times(20, (at) => either(at).verdict('POST', '/data/seat', {}));
  expect(verdicts.sort()).toEqual([
    ...Array(12).fill('201'),
    ...Array(8).fill('400 VALIDATION_FAILED'),
  ]);
  await eventually(() => expect(sql("select id from sys_job where kind = 'hook'")).toEqual([]));
  expect(await here.read('tally', id)).toMatchObject({ now: 12, later: 12 });
  expect(nodes.map(({ stderr }) => stderr)).toEqual(['', '']);
});

it('takes publishes from both nodes at once, and has one node run each job', async () => {
  const { here, there, either, sql } = await twoNodes();
  const fields = { code: { type: 'text', unique: true } };
  await times(6, (at) => either(at).save('object', { name: `made${at}`, fields }));
  await times(6, (at) => either(at + 1).create(`made${at}`, { code: 'x' }));
  expect(
    sql('select revision from sys_metadata_commit order by 1').map(({ revision }) => revision),
  ).toEqual([1, 2, 3, 4, 5, 6, 7]);

  const etag = (
    await eventually(
      async () => (await here.get('/meta/object/made0'), here.send('GET', '/meta/object/made0')),
    )
  ).headers.get('etag');
  const verdicts = await times(10, (at) =>
    either(at).verdict(
      'PUT',
      '/meta/object/made0',
      { name: 'made0', fields: { ...fields, [`f${at}`]: { type: 'text' } } },
      { 'if-match': etag },
    ),
  );
  expect(verdicts.sort()).toEqual(['200', ...Array(9).fill('409 METADATA_CONFLICT')]);

  await here.save('flow', flow('noted', onTask('create'), [log('{record.title}')]));
  await there.save('flow', flow('ticking', { schedule: '* * * * * *' }, [log('tick')]));
  const tasks = await times(30, (at) => either(at).create('task', { title: `task ${at}` }));
  expect(await endedRuns(here, 'noted', 30)).toHaveLength(30);
  expect((await here.values('log', 'line', { where: { line: { $ne: 'tick' } } })).sort()).toEqual(
    tasks.map(({ title }) => title).sort(),
  );
  await endedRuns(here, 'ticking', 3);
  const seconds = (await runsOf(here, 'ticking')).map(({ startedAt }) => startedAt.slice(0, 19));
  expect(seconds).toEqual([...new Set(seconds)]);
});

it('loses no write while a field is renamed and converted, and orphans no child of a deleted parent', async () => {
  const { here, there, either } = await twoNodes();
  const entry = (name, field) => ({ name: 'entry', fields: { [name]: field } });
  await here.save('object', entry('a', { type: 'text' }));

  const acknowledged = new Map();
  let count = 0;
  const stop = underLoad(4, async (worker) => {
    const value = ++count;
    const known = [...acknowledged.keys()].findLast((id) => id.startsWith(`${worker}-`));
    const id = value % 3 === 0 && known ? known : `${worker}-${value}`;
    // A client that is behind gets a refusal, and tries the field's other forms.
    for (const data of [{ a: `${value}` }, { b: `${value}` }, { b: value }, { a: value }]) {
      const { status } = await (id === known
        ? either(worker).send('PATCH', `/data/entry/${id}`, data)
        : either(worker).send('POST', '/data/entry', { id, ...data }));
      if (status === 400) continue;
      expect([200, 201]).toContain(status);
      return acknowledged.set(id, value);
    }
  });
  const forms = [
    entry('b', { type: 'text', renamedFrom: 'a' }),
    entry('b', { type: 'number', unique: true }),
    entry('a', { type: 'text', renamedFrom: 'b' }),
    entry('a', { type: 'number' }),
    undefined,
  ];
  for (const [at, form] of forms.entries()) {
    const size = acknowledged.size;
    await eventually(() => expect(acknowledged.size).toBeGreaterThan(size + 15));
    if (form) await either(at).save('object', form);
  }
  await stop();
  expect(new Map((await allRecords(there, 'entry')).map(({ id, a }) => [id, a]))).toEqual(
    acknowledged,
  );

  const child = (name, reference, field) => ({
    name,
    fields: { parent: { type: 'lookup', reference, ...field } },
  });
  await there.createPackage({
    id: 'com.test.family',
    objects: [
      { name: 'root', fields: {} },
      child('cascading', 'root', { deleteBehavior: 'cascade' }),
      child('cleared', 'root', { deleteBehavior: 'set_null' }),
      child('holding', 'root', { deleteBehavior: 'restrict' }),
      child('grandchild', 'cascading', { deleteBehavior: 'cascade' }),
    ],
  });
  const kinds = ['cascading', 'cleared', 'holding', 'grandchild'];
  for (let round = 0; round < 40; round++) {
    const kind = kinds[round % 4];
    const root = await here.create('root', {});
    const parent =
      kind === 'grandchild' ? await here.create('cascading', { parent: root.id }) : root;
    const [deleted, added] = await Promise.all([
      here.verdict('DELETE', `/data/root/${root.id}`),
      there.verdict('POST', `/data/${kind}`, { parent: parent.id }),
    ]);
    expect(['201', '400 VALIDATION_FAILED']).toContain(added);
    expect(deleted).toBe(kind === 'holding' && added === '201' ? '409 DELETE_RESTRICTED' : '200');
  }
  const parents = (object) =>
    there.values(object, 'parent', { where: { parent: { $null: false } } });
  expect(await Promise.all(kinds.map(parents))).toEqual([
    [],
    [],
    await there.values('root', 'id'),
    [],
  ]);
});

it('goes on at one node with the work, items and accounts that another began', async () => {
  const { app, goOn } = await leaveWorkUnderWay();
  await goOn(app.folder);
  // The other has renamed the form's field.
  const { id } = await app.anonymous.ok('POST', SUBMIT, { title: 'Back here' });
  expect((await app.operator.read('jotting', id)).title).toBe('Back here');
});
