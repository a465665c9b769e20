import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it, onTestFinished } from 'vitest';
import { boot } from '../support/app.js';
import { SERVER } from '../support/scratch-database.js';
import { signal } from '../support/signal.js';
import { twoTenants } from '../support/tenants.js';

const name = { type: 'text' };
const object = (called, fields = {}) => ({
  name: called,
  sharingModel: 'public_read_write',
  fields: { name, ...fields },
});
const SPIN =
  'if (ctx.input.name === "spin") for (const end = Date.now() + 40; Date.now() < end; );';
const APP = {
  id: 'com.test.stalls',
  version: '1.0.0',
  objects: [
    object('note'),
    object('hooked'),
    object('invoice', { number: { type: 'autonumber' } }),
    object('ticket', { number: { type: 'autonumber', unique: 'global' } }),
  ],
  hooks: [
    {
      name: 'spin',
      object: 'hooked',
      events: ['beforeInsert'],
      body: { language: 'js', source: SPIN },
    },
  ],
};

/** Tells whether a request has been answered yet. */
function watched(request) {
  const watch = Object.assign(request, { isDone: false });
  void Promise.allSettled([request]).then(() => (watch.isDone = true));
  return watch;
}

/** Two walled tenants. A write of a record that is named "hold" stays open until `release`. */
async function tenants() {
  const [held, released] = [signal(), signal()];
  const hooks = ['invoice', 'ticket'].map((called) => ({
    object: called,
    events: ['afterInsert'],
    async handler({ record }) {
      if (record.name !== 'hold') return;
      held.fire();
      await released;
    },
  }));
  const app = await boot({ env: { OS_TENANCY_POSTURE: 'isolated' }, config: { hooks } });
  onTestFinished(released.fire);
  await app.operator.ok('POST', '/packages', { manifest: APP });
  const { a, b } = await twoTenants(app);
  const importing = (api, into, csv, more = {}) =>
    api.ok('POST', `/data/${into}/import`, { format: 'csv', csv, ...more });
  async function holdImport(into, more = {}, csv = 'name\nhold') {
    const work = watched(importing(a.admin, into, csv, more));
    await held;
    return { finish: () => (released.fire(), work) };
  }
  return { app, a, b, held, release: released.fire, importing, holdImport };
}

it('answers reads while an import is open', async () => {
  const { b, holdImport } = await tenants();
  const { id } = await b.admin.create('note', { name: 'mine' });
  const { finish } = await holdImport('invoice');
  expect(await b.admin.values('note', 'id')).toEqual([id]);
  expect(await finish()).toMatchObject({ created: 1 });
});

it('answers reads while hook bodies spin', async () => {
  const { a, b } = await tenants();
  await a.admin.create('hooked', {});
  const records = Array.from({ length: 40 }, () => ({ name: 'spin' }));
  const batch = watched(a.admin.ok('POST', '/data/hooked/createMany', records));
  let answers = 0;
  for (; !batch.isDone; answers++) await b.admin.get('/data/note?count=false');
  // Were a body on the event loop, at most one answer would come between two of them.
  expect(answers).toBeGreaterThan(records.length);
});

it('refuses a large file with an unreadable cell without waiting for the writer', async () => {
  const { app, b, holdImport, importing } = await tenants();
  await app.operator.ok('PUT', '/meta/object/sized', object('sized', { size: { type: 'number' } }));
  const { finish } = await holdImport('invoice');
  const csv = `name,size\n${'good,1\n'.repeat(1500)}bad,many\n`;
  expect(await importing(b.admin, 'sized', csv)).toMatchObject({
    total: 1501,
    errors: 1,
    created: 0,
    results: expect.arrayContaining([
      expect.objectContaining({ line: 1502, ok: false, field: 'size' }),
    ]),
  });
  await finish();
});

describe.runIf(SERVER)('while one tenant imports, on a server', () => {
  it("serves another's writes and sign-ins, although the first one's creates wait for its counter", async () => {
    const { app, a, b, holdImport } = await tenants();
    const { finish } = await holdImport('invoice');
    const creates = Array.from({ length: 25 }, () => watched(a.admin.create('invoice', {})));
    await sleep(300);
    expect((await b.admin.create('invoice', {})).number).toBe('0001');
    await app.signIn(b.member.email);
    expect(creates.filter(({ isDone }) => isDone)).toEqual([]);

    await finish();
    await Promise.all(creates);
    expect(new Set(await a.admin.values('invoice', 'number')).size).toBe(26);
  });

  it('gives another the next number of a counter that they share', async () => {
    const { a, b, holdImport } = await tenants();
    const { finish } = await holdImport('ticket');
    expect((await b.admin.create('ticket', {})).number).toBe('0002');
    await finish();
    expect(await a.admin.values('ticket', 'number')).toEqual(['0001']);
  });

  it('lets another import into the same object, matching rows too', async () => {
    const { b, holdImport, importing } = await tenants();
    const matching = { matchFields: ['name'] };
    const { finish } = await holdImport('invoice', matching);
    expect(await importing(b.admin, 'invoice', 'name\nmine', matching)).toMatchObject({
      created: 1,
    });
    await finish();
  });

  it('saves and discards a draft', async () => {
    const { app, holdImport } = await tenants();
    const { finish } = await holdImport('invoice');
    await app.operator.ok('PUT', '/meta/object/drafted?mode=draft', object('drafted'));
    await app.operator.ok('DELETE', '/meta/object/drafted?state=draft');
    await finish();
  });

  it('keeps a publish waiting, and nobody behind it', async () => {
    const { app, a, b, holdImport } = await tenants();
    const { finish } = await holdImport('invoice');
    const publish = watched(app.operator.ok('PUT', '/meta/object/later', object('later')));
    await sleep(300);
    for (const api of [a.admin, b.admin]) await api.create('note', {});
    expect(publish.isDone).toBe(false);
    await finish();
    await publish;
    await b.admin.create('later', {});
  });

  it('signs people in while the removal of a member waits for it', async () => {
    const { app, a, b, holdImport } = await tenants();
    const { finish } = await holdImport('invoice', {}, `name,owner_id\nhold,${a.member.id}`);
    const removal = watched(
      a.admin.ok('POST', '/auth/organization/remove-member', { memberIdOrEmail: a.member.email }),
    );
    await sleep(300);
    await app.signIn(b.member.email);
    expect(removal.isDone).toBe(false);
    await finish();
    await removal;
  });
});

it.runIf(SERVER)('lets writes pass a publish that waits for a slow write', async () => {
  const { app, a, b, held, release } = await tenants();
  const slow = a.admin.create('invoice', { name: 'hold' });
  await held;
  const publish = watched(app.operator.ok('PUT', '/meta/object/later', object('later')));
  await sleep(300);
  await b.admin.create('note', {});
  expect(publish.isDone).toBe(false);
  release();
  await Promise.all([slow, publish]);
});
