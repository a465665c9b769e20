import fc from 'fast-check';
import { expect, it } from 'vitest';
import { boot } from '../support/app.js';
import { neighbours, plain } from '../support/neighbours.js';
import { MOVES } from '../support/tenant-moves.js';
import { WALLS } from '../support/tenants.js';

const SEED = Number(process.env.MODEL_SEED ?? 1);
const ROUNDS = Number(process.env.MODEL_RUNS ?? 6);
const OBJECTS = ['doc', 'vacant', 'loose', 'shipped', 'b_thing'];

/** A new optional field is empty in B's records, so leaving out what is empty leaves out just that. */
function filled(value, unstable = []) {
  return JSON.parse(
    JSON.stringify(value, (key, part) =>
      part === null || unstable.includes(key) ? undefined : part,
    ),
  );
}

/** Of what is listed by name, only what B has known from the start. */
function only(known, now) {
  return Object.fromEntries(Object.keys(known).map((name) => [name, now[name]]));
}

const keyed = (list, keyOf) => Object.fromEntries(list.map((each) => [keyOf(each), each]));

/** Asks what B asks. Its writes are taken back, so that it can ask again. */
async function answersOf({ b, doc }, first?) {
  const ask = async (who, ...request) => (await who.send(...request)).body;
  const reads = [
    ...['/data/doc?expand=owner_id', '/data/doc?search=of&sort=total', '/data/line?expand=doc'],
    '/data/doc?sort=-title&collation=natural',
    ...['/data/doc/export?format=json', '/meta/view', '/meta/app', '/meta/translation'],
  ].map((path) => [b.member, path]);
  for (const path of [
    '/data/sys_user_permission_set',
    '/auth/organization/list-members',
    '/auth/organization/list-invitations',
    '/meta/view/doc.list?state=draft',
    '/meta/hook',
    '/meta/dashboard',
    '/packages',
    '/packages/com.a.one/export',
    '/packages/com.a.one/commits',
    '/marketplace/install-local',
    '/meta/view/doc.of_a/history',
    '/meta/view/doc.of_a/diff',
    '/meta/_drafts?type=view',
    '/meta/_drafts?type=dashboard',
  ]) {
    reads.push([b.admin, path]);
  }
  const [objects, permissions, ...read] = await Promise.all([
    b.member.get('/meta/object'),
    b.member.get('/auth/me/permissions'),
    ...reads.map(([who, path]) => ask(who, 'GET', path)),
  ]);

  const creates = OBJECTS.map((object) => ({ object, action: 'create', data: { title: 'New' } }));
  const deletes = OBJECTS.map((object, at) => ({ object, action: 'delete', id: { $ref: at } }));
  const written = await Promise.all([
    ask(b.member, 'POST', '/batch', { operations: [...creates, ...deletes] }),
    ask(b.member, 'POST', '/data/doc', { title: 'forbidden' }),
    ask(b.member, 'POST', '/data/line', { doc: doc.id, size: 94 }),
    ask(b.member, 'POST', '/data/doc/import', { format: 'json', rows: [{ heading: 'forbidden' }] }),
  ]);

  const listed = {
    objects: keyed(objects.items, ({ name }) => name),
    allowed: permissions.objects,
  };
  const known = first ?? listed;
  return {
    objects: Object.fromEntries(
      Object.entries(only(known.objects, listed.objects)).map(([name, object]) => [
        name,
        { ...object, fields: only(known.objects[name].fields, object?.fields ?? {}) },
      ]),
    ),
    allowed: only(known.allowed, listed.allowed),
    permissions: { ...permissions, objects: undefined },
    read: filled(read),
    written: filled(written, ['id', 'created_at', 'updated_at']),
  };
}

it.each(WALLS)("under %s, nothing that tenant A does changes B's answers", async (posture) => {
  const app = await boot({ env: { OS_TENANCY_POSTURE: posture } });
  const world = { ...(await neighbours(app)), operator: app.operator };
  const tenant = world.a.admin;
  const first = await answersOf(world);
  expect(first.written.map(({ error }) => error?.code)).toEqual([
    undefined,
    'VALIDATION_FAILED',
    'VALIDATION_FAILED',
    undefined,
  ]);

  await tenant.createPackage({ id: 'com.a.one', objects: [plain('a_one')] });
  // Each round tries every kind of move once, in an order of its own.
  const kinds = Object.keys(MOVES);
  const round = fc.tuple(fc.shuffledSubarray(kinds, { minLength: kinds.length }), fc.record(MOVES));
  const rounds = fc.sample(round, {
    seed: SEED + WALLS.indexOf(posture),
    numRuns: ROUNDS,
    unbiased: true,
  });
  const tried = [];
  for (const [order, moves] of rounds) {
    for (const kind of order) {
      const request = await moves[kind](world);
      const { status } = await tenant.send(...request);
      tried.push({ kind, status });
      const step = `Step ${tried.length}, answered ${status}: ${JSON.stringify(request)}`;
      expect(status, step).toBeLessThan(500);
      if (status < 300) expect(await answersOf(world, first), step).toEqual(first);
    }
    expect(await answersOf(world, first), 'After the refusals of a round').toEqual(first);
  }

  // A wall that refused everything, or moves that never met it, would prove nothing.
  const admitted = tried.filter(({ status }) => status < 300);
  expect(admitted.length / tried.length).toBeGreaterThan(0.25);
  expect(new Set(admitted.map(({ kind }) => kind)).size / kinds.length).toBeGreaterThan(0.75);
  expect(tried.filter(({ status }) => status === 403).length / tried.length).toBeGreaterThan(0.25);
});
