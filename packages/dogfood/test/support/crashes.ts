import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';
import { boot } from './app.js';
import { eventually } from './flows.js';
import { moment } from './history.js';
import { allRecords, startNode, underLoad } from './nodes.js';
import { ONLINE } from './online.js';

export const DYING = { NODE_OPTIONS: `--import=${new URL('die-at-step.js', import.meta.url)}` };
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

/** Sends a change to a process that dies at a step of it, or at none. Then the app starts again. */
async function cutShort(change, step, env = {}) {
  const app = await boot({ env });
  const request = await CHANGES[change](app.operator);
  await app.runtime.close();
  const before = app.stored();
  const node = await startNode(app.folder, { ...DYING, ...env });
  const [answer] = await Promise.allSettled([
    node.as(app.operator.token).ok(...request, { 'x-die-at': step }),
  ]);
  await node.stop('SIGKILL');
  await app.restart();
  return { app, request, before, answer, steps: node.stderr.match(/(?<=^step: ).*/gm) };
}

/** Makes a change undisturbed, for its steps and for what it leaves. */
export async function rehearse(change, env = {}) {
  const { app, before, answer, steps } = await cutShort(change, 0, env);
  if (answer.reason) throw answer.reason;
  const after = outline(app.stored());
  expect(after).not.toEqual(outline(before));
  await app.stop();
  return { steps, after };
}

/** Kills a process at a step of a change. Says whether that left the state before or after it; any other fails. */
export async function killAtStep(change, step, { after }) {
  const { app, request, before, answer, steps } = await cutShort(change, step);
  expect([answer.status, steps.length]).toEqual(['rejected', step]);
  const wasUndone = isDeepStrictEqual(app.stored(), before);
  if (wasUndone) await app.operator.ok(...request);
  expect(outline(app.stored()), `${change}, killed at step ${step}: ${steps.at(-1)}`).toEqual(
    after,
  );
  await app.stop();
  return wasUndone ? 'before' : 'after';
}

/**
 * The same for an online change, which is first left as it was killed, and then cleared away. Its steps vary a
 * little from run to run, so it may have `survived`.
 */
export async function killOnline(change, step, { after }) {
  const { app, request, before, answer } = await cutShort(change, step, ONLINE);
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
  app.sql("update sys_running_change set alive_at = '2000-01-01T00:00:00.000Z'");
  await eventually(() => expect(app.sql('select id from sys_running_change')).toEqual([]), 100);
  const place = `${change}, killed at step ${step}`;
  if (wasUndone) {
    const [now, then] = [app.stored(), before];
    // An undo fills the column that it returns to.
    if (change === 'revert') for (const each of [now, then]) delete each.rows.part;
    expect(now, place).toEqual(then);
    await app.operator.ok(...request);
  }
  expect(outline(app.stored()), place).toEqual(after);
  await app.stop();
  if (answer.status === 'fulfilled') return 'survived';
  return wasUndone ? 'before' : 'after';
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

/** Kills a process after each of the delays, while four clients write and one converts a field. Gives the writes acknowledged. */
export async function killUnderLoad(delays, env = {}) {
  const app = await boot();
  const books = await bookkeeper(app.operator);
  await app.runtime.close();
  for (const delay of [...delays, undefined]) {
    app.sql("update sys_running_change set alive_at = '2000-01-01T00:00:00.000Z'");
    const node = await startNode(app.folder, env);
    const api = node.as(app.operator.token);
    expect((await books.write(api)).status).toBe(200);
    await books.check(api);
    if (delay === undefined) break;

    let isDead = false;
    const stop = underLoad(5, async (worker) => {
      const sending =
        worker === 0 ? sleep(delay * 0.8).then(() => books.convert(api)) : books.write(api);
      const [{ value, reason }] = await Promise.allSettled([sending]);
      if (!isDead) expect(reason ?? value.status).toBe(200);
    });
    const { length } = books.acknowledged;
    await eventually(() => expect(books.acknowledged.length).toBeGreaterThan(length));
    await sleep(delay);
    isDead = true;
    await Promise.all([node.stop('SIGKILL'), stop()]);
  }
  return books.acknowledged.length;
}
