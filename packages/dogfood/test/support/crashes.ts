import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';
import { boot } from './app.js';
import { eventually } from './flows.js';
import { change as changeOf, moment } from './history.js';
import { allRecords, underLoad } from './nodes.js';
import { ONLINE } from './online.js';
import { DIALECT } from './scratch-database.js';
import { clearAbandoned, victimOf } from './victim.js';

const ID = 'com.test.crash';
const INSTALL = '/marketplace/install-local';

const FIRST = {
  id: ID,
  version: '1.0.0',
  objects: [
    {
      name: 'part',
      fields: {
        name: { type: 'text', unique: true },
        size: { type: 'text' },
        fax: { type: 'text' },
      },
    },
  ],
  permissions: [{ name: 'fitter', objects: { part: { allowRead: true } } }],
  data: [
    {
      object: 'part',
      records: [
        { name: 'bolt', size: '12', fax: '1' },
        { name: 'nut', size: '1.5' },
      ],
    },
  ],
};

/** A rename, a conversion, a removal, a unique rule that goes and one that comes, a table and a view. */
const SECOND = {
  objects: [
    {
      name: 'part',
      fields: {
        title: { type: 'text', renamedFrom: 'name' },
        size: { type: 'number', unique: true },
      },
    },
    { name: 'order', fields: { part: { type: 'lookup', reference: 'part' } } },
  ],
  view: { name: 'order.list', object: 'order', config: { columns: ['part'] } },
};

async function withDrafts(api) {
  await api.createPackage({ ...FIRST, data: [] });
  await api.createMany('part', FIRST.data[0].records);
  for (const object of SECOND.objects) await api.save('object', object, `package=${ID}&mode=draft`);
  await api.save('view', SECOND.view, `package=${ID}&mode=draft`);
  return ['POST', `/packages/${ID}/publish-drafts?force=true`, {}];
}

/** Each sets the scene on an empty app, and gives the request that is to be cut short. */
export const CHANGES = {
  install: () => ['POST', INSTALL, { manifest: FIRST }],
  publish: withDrafts,
  async revert(api) {
    const { commitId } = await api.ok(...(await withDrafts(api)));
    await api.create('part', { title: 'washer', size: 3 });
    return ['POST', `/packages/${ID}/commits/${commitId}/revert`, {}];
  },
  async uninstall(api) {
    await api.ok('POST', INSTALL, { manifest: FIRST });
    const { userId } = await api.get('/auth/me/permissions');
    await api.create('sys_user_permission_set', { user_id: userId, permission_set: 'fitter' });
    return ['DELETE', `${INSTALL}/${ID}`, undefined];
  },
  async rewind(api) {
    await api.ok(...(await withDrafts(api)));
    const [bolt, nut] = await api.query('part', { orderBy: [{ field: 'title', order: 'asc' }] });
    await api.create('order', { part: bolt.id });
    const to = await moment();
    await api.ok('DELETE', `/data/part/${bolt.id}`);
    await api.update('part', nut.id, { size: 12 });
    await api.create('part', { title: 'washer', size: 3 });
    return ['POST', '/changes/rewind', { to, force: true }];
  },
  async undo(api) {
    await api.ok(...(await withDrafts(api)));
    const [bolt, nut] = await api.query('part', { orderBy: [{ field: 'title', order: 'asc' }] });
    await api.create('order', { part: bolt.id });
    const operations = [
      { object: 'part', action: 'delete', id: bolt.id },
      { object: 'part', action: 'update', id: nut.id, data: { size: 12 } },
      { object: 'part', action: 'create', data: { title: 'washer', size: 3 } },
    ];
    return ['POST', `/changes/${await changeOf(api, 'POST', '/batch', { operations })}/undo`, {}];
  },
  async purge(api) {
    await api.ok(...(await withDrafts(api)));
    await api.ok('DELETE', '/meta/view/order.list');
    await api.ok('DELETE', '/meta/object/order');
    const { items } = await api.get('/meta/_retired');
    return ['POST', '/meta/_retired/purge', { ids: items.map(({ id }) => id) }];
  },
};

/** All that is stored, with what differs from run to run blanked out. */
function outline({ schema, rows }) {
  const blank = (row) =>
    JSON.stringify({ ...row, seq: 0, password: 0, token: 0 })
      .replace(/\w{8}-\w{4}-\w{4}-\w{4}-\w{12}|\d{4}-\d\d-\d\dT[\d:.]+Z|\b[\da-f]{32,}\b/g, '')
      .replace(/test_\w{16}/g, '');
  const { sys_session, ...others } = rows;
  const tables = Object.entries({ ...schema, ...others });
  return Object.fromEntries(tables.map(([name, list]) => [name, list.map(blank).sort()]));
}

/** A new app on which a change is about to be made, served by a process that can be killed. */
async function sceneOf(change, env) {
  const app = await boot({ env });
  const request = await CHANGES[change](app.operator);
  await app.runtime.close();
  const before = app.stored();
  const victim = await victimOf(app, env);
  const send = (headers?) => app.operator.ok(...request, headers);
  return { app, before, victim, send };
}

/** Makes a change undisturbed, for its steps and for what it leaves. */
export async function rehearse(change, env = {}) {
  const { app, before, victim, send } = await sceneOf(change, env);
  const { steps } = await victim.dieAt(0, send);
  await app.restart();
  const after = outline(app.stored());
  expect(after).not.toEqual(outline(before));
  await app.stop();
  return { change, env, steps, after };
}

/**
 * Kills a process at each of some steps of a rehearsed change. Says for each whether that left the state `before` or
 * `after` it; any other fails. The steps of an online change vary a little, so its list ends where it has `survived`.
 *
 * Where all is as before, the change is sent again. That try is the one killed at the next step, so the
 * last of them has to lead to the rehearsal's result past whatever any of the kills has left behind.
 */
export async function killAtSteps(steps, { change, env, after }) {
  const isOnline = env === ONLINE;
  const outcomes = [];
  let scene;
  let wasUntouched = true;
  for (const step of steps) {
    const place = `${change}, killed at step ${step}`;
    const { app, before, victim, send } = (scene ??= await sceneOf(change, env));
    const { hasDied, wasAnswered } = await victim.dieAt(step, send);
    if (!isOnline) expect([hasDied, wasAnswered], place).toEqual([true, false]);
    // A start in this process is cheaper, where the scene is not likely to serve again.
    const mayGoOn = wasUntouched && hasDied && step !== steps.at(-1);
    await (mayGoOn ? victim.start() : app.restart());

    const wasUndone = isOnline && (await settleOnline(scene, change, place));
    wasUntouched = isDeepStrictEqual(app.stored(), before);
    const isBefore = wasUntouched || wasUndone;
    expect(isBefore && wasAnswered, place).toBe(false);
    outcomes.push(isBefore ? 'before' : hasDied ? 'after' : 'survived');
    if (wasUntouched && mayGoOn) continue;

    if (isBefore) await send();
    expect(outline(app.stored()), place).toEqual(after);
    await victim.kill();
    await app.stop();
    scene = undefined;
    if (!hasDied) break;
  }
  return outcomes;
}

/** Looks at an online change as it was killed, and then has it cleared away. Says whether it was undone. */
async function settleOnline({ app, before }, change, place) {
  const wasUndone = isDeepStrictEqual(app.stored().rows.sys_storage, before.rows.sys_storage);
  if (wasUndone && change === 'publish') {
    // Neither its new type nor its new unique rule shows. The batch fails only at its last step.
    const operations = [
      { object: 'part', action: 'create', data: { name: 'twin', size: '12' } },
      { object: 'part', action: 'delete', id: 'none' },
    ];
    expect(await app.operator.verdict('POST', '/batch', { operations })).toBe(
      '404 RECORD_NOT_FOUND',
    );
  }
  await clearAbandoned(app);
  if (wasUndone) {
    const [now, then] = [app.stored(), structuredClone(before)];
    // An undo fills the column that it returns to.
    if (change === 'revert') for (const each of [now, then]) delete each.rows.part;
    expect(now, place).toEqual(then);
  }
  return wasUndone;
}

const payment = (type) => ({
  name: 'payment',
  fields: { amount: { type, defaultValue: type === 'text' ? '7' : 7 } },
});

/** Writes pairs of records that belong together, and knows which of them it was promised. */
export async function bookkeeper(api) {
  const receipt = {
    name: 'receipt',
    fields: { payment: { type: 'lookup', reference: 'payment' } },
  };
  await api.createPackage({ id: 'com.test.books', objects: [payment('text'), receipt] });
  const acknowledged = [];
  let [sent, conversions] = [0, 0];
  return {
    acknowledged,
    async write(through) {
      const id = `p${++sent}`;
      const operations = [
        { object: 'payment', action: 'create', data: { id } },
        { object: 'receipt', action: 'create', data: { id, payment: id } },
      ];
      const answer = await through.send('POST', '/batch', { operations });
      if (answer.status === 200) acknowledged.push(id);
      return answer;
    },
    convert: (through) =>
      through.send('PUT', '/meta/object/payment', payment(conversions++ % 2 ? 'text' : 'number')),
    async check(through) {
      const { type } = (await through.item('object', 'payment')).fields.amount;
      const payments = await allRecords(through, 'payment');
      const ids = new Set(payments.map(({ id }) => id));
      expect(acknowledged.filter((id) => !ids.has(id))).toEqual([]);
      expect(new Set((await allRecords(through, 'receipt')).map((each) => each.payment))).toEqual(
        ids,
      );
      expect(new Set(payments.map(({ amount }) => amount))).toEqual(
        new Set([type === 'text' ? '7' : 7]),
      );
    },
  };
}

/** Creates records one by one and updates each, as the writes that share a commit on PostgreSQL do. */
async function noteTaker(app) {
  await app.operator.save('object', { name: 'note', fields: { step: { type: 'number' } } });
  const acknowledged = new Map();
  let sent = 0;
  return {
    async write(through) {
      const id = `n${++sent}`;
      const made = await through.send('POST', '/data/note', { id, step: 1 });
      if (made.status !== 201) return made;
      acknowledged.set(id, 1);
      const answer = await through.send('PATCH', `/data/note/${id}`, { step: 2 });
      if (answer.status === 200) acknowledged.set(id, 2);
      return answer;
    },
    /** Each write that is there has its entry in the history, and no other has. */
    async check(through) {
      const steps = new Map((await allRecords(through, 'note')).map(({ id, step }) => [id, step]));
      expect([...acknowledged].filter(([id, step]) => !(steps.get(id) >= step))).toEqual([]);
      const logged = app.sql(`select record_id, count(*) as writes from sys_change_entry
        where record_id like 'n%' group by record_id`);
      expect(new Map(logged.map((row) => [row.record_id, Number(row.writes)]))).toEqual(steps);
    },
    hasShared: () =>
      app.sql(`select 1 from sys_change_entry where record_id like 'n%'
        group by xmin::text having count(*) > 1`).length > 0,
  };
}

/**
 * Kills a process after each of the delays, while one client converts a field, four write pairs and eight write single
 * records. Gives the pairs acknowledged.
 */
export async function killUnderLoad(delays, env = {}) {
  const app = await boot();
  const books = await bookkeeper(app.operator);
  const notes = await noteTaker(app);
  const api = app.operator;
  const victim = await victimOf(app, env);
  for (const [at, delay] of delays.entries()) {
    let isDead = false;
    const stop = underLoad(13, async (worker) => {
      const sending =
        worker === 0
          ? sleep(delay * 0.8).then(() => books.convert(api))
          : (worker <= 4 ? books : notes).write(api);
      const [{ value, reason }] = await Promise.allSettled([sending]);
      if (!isDead) expect(reason ?? value.status).toBe(200);
    });
    const { length } = books.acknowledged;
    await eventually(() => expect(books.acknowledged.length).toBeGreaterThan(length));
    await sleep(delay);
    isDead = true;
    await Promise.all([victim.kill(), stop()]);

    await (at < delays.length - 1 ? victim.start() : app.restart({ env }));
    expect((await books.write(api)).status).toBe(200);
    await books.check(api);
    await notes.check(api);
    // Or the next conversion would only wait for this one, and no kill would meet it at work.
    await clearAbandoned(app);
  }
  // In a few short rounds, no two writes need have met.
  if (DIALECT === 'postgres' && delays.length >= 5) expect(notes.hasShared()).toBe(true);
  await app.stop();
  return books.acknowledged.length;
}
