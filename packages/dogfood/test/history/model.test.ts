import fc from 'fast-check';
import { expect, it } from 'vitest';
import { boot } from '../support/app.js';
import { listen, moment } from '../support/history.js';
import { twoTenants } from '../support/tenants.js';

const ID = 'com.test.rewound';
const OBJECTS = ['firm', 'branch', 'deal'];
const text = { type: 'text' };
const toFirm = { type: 'lookup', reference: 'firm' };

function manifest({ version, sizeName, sizeType, hasNote }) {
  const size = { type: sizeType, renamedFrom: sizeName === 'size' ? 'bulk' : 'size' };
  return {
    id: ID,
    version: `1.0.${version}`,
    objects: [
      {
        name: 'firm',
        fields: {
          name: { ...text, unique: true },
          number: { type: 'autonumber' },
          parent: { type: 'tree' },
        },
      },
      { name: 'branch', fields: { firm: { ...toFirm, type: 'master_detail' } } },
      {
        name: 'deal',
        fields: {
          name: text,
          shout: { ...text, expression: 'name + "!"' },
          [sizeName]: size,
          ...(hasNote && { note: text }),
          buyer: toFirm,
          rivals: { ...toFirm, multiple: true },
        },
      },
    ],
  };
}

const someId = async (api, object, n) => {
  const ids = await api.values(object, 'id');
  return ids[n % ids.length] ?? null;
};

/** Now and then a size is no number, and then stands in the way of a conversion, or of going back past one. */
const dealValues = async ({ api, shape }, n) => ({
  [shape.sizeName]: shape.sizeType === 'number' ? n : n === 13 ? 'many' : String(n),
  ...(shape.hasNote && { note: `Note ${n}` }),
  buyer: await someId(api, 'firm', n),
  rivals: [await someId(api, 'firm', n + 1)].filter(Boolean),
});

const STEPS = {
  firm: ({ api }, n) => api.send('POST', '/data/firm', { name: `Firm ${n % 6}` }),
  name: async ({ api }, n) =>
    api.send('PATCH', `/data/firm/${await someId(api, 'firm', n)}`, { name: `Firm ${n % 7}` }),
  move: async ({ api }, n) =>
    api.send('PATCH', `/data/firm/${await someId(api, 'firm', n)}`, {
      parent: await someId(api, 'firm', n >> 1),
    }),
  branch: async ({ api }, n) =>
    api.send('POST', '/data/branch', { firm: await someId(api, 'firm', n) }),
  adopt: async ({ api }, n) =>
    api.send('PATCH', `/data/branch/${await someId(api, 'branch', n)}`, {
      firm: await someId(api, 'firm', n),
    }),
  deal: async (world, n) =>
    world.api.send('POST', '/data/deal', { name: `Deal ${n}`, ...(await dealValues(world, n)) }),
  edit: async (world, n) =>
    world.api.send(
      'PATCH',
      `/data/deal/${await someId(world.api, 'deal', n)}`,
      await dealValues(world, n),
    ),
  remove: async ({ api }, n) =>
    api.send('DELETE', `/data/${OBJECTS[n % 3]}/${await someId(api, OBJECTS[n % 3], n)}`),
  import: ({ api, shape }, n) =>
    api.send('POST', '/data/deal/import', {
      format: 'csv',
      csv: `name,${shape.sizeName}\nRow ${n % 3},${n}\nRow 3,${n}`,
      matchFields: ['name'],
    }),
  async restore({ api }, n) {
    const { records } = await api.get(`/trash/${OBJECTS[n % 3]}`);
    return api.send('POST', `/trash/${OBJECTS[n % 3]}/${records[n % records.length]?.id}/restore`);
  },
  async undo({ api }, n) {
    const { changes } = await api.get('/changes?top=5');
    return api.send('POST', `/changes/${changes[n % changes.length]?.id}/undo`, {
      force: n % 2 === 0,
    });
  },
  convert: ({ ship, shape }) => ship({ sizeType: shape.sizeType === 'text' ? 'number' : 'text' }),
  rename: ({ ship, shape }) => ship({ sizeName: shape.sizeName === 'size' ? 'bulk' : 'size' }),
  toggle: ({ ship, shape }) => ship({ hasNote: !shape.hasNote }),
  async revert({ app }) {
    const [last, earlier] = await app.operator.commits(ID);
    return app.operator.send(
      'POST',
      `/packages/${ID}/commits/${earlier && last.id}/revert?force=true`,
    );
  },
};

/** Each record's values by field id, and as text, so that neither a rename nor a conversion shows. */
async function recordsOf({ app, api }) {
  const { storage } = app.runtime.environment.current;
  const found = {};
  for (const object of OBJECTS) {
    const live = storage.columnsOf(storage.tableOf(object).id).filter(({ retired }) => !retired);
    for (const record of await api.query(object, { limit: 1000 })) {
      const values = live.map(({ field, fieldId }) => [
        fieldId,
        record[field] === null ? null : String(record[field]),
      ]);
      found[record.id] = { createdAt: record.created_at, ...Object.fromEntries(values) };
    }
  }
  return found;
}

/** One moment's records, in the fields that another has too. */
const within = (records, others) =>
  Object.entries(records)
    .map(([id, values]) => [
      id,
      Object.fromEntries(Object.entries(values).filter(([key]) => key in (others[id] ?? values))),
    ])
    .sort(([a], [b]) => (a < b ? -1 : 1));

it(
  "gives any earlier moment's records in today's schema, or says why not",
  { timeout: 600_000 },
  async () => {
    const app = await boot({ env: { OS_TENANCY_POSTURE: 'isolated' } });
    const shape = { version: 0, sizeName: 'size', sizeType: 'text', hasNote: true };
    const ship = (change) =>
      app.operator.send('POST', '/marketplace/install-local?force=true', {
        manifest: manifest({ ...shape, ...change, version: ++shape.version }),
      });
    await ship();
    const { a, b } = await twoTenants(app);
    const world = { app, api: a.admin, shape, ship };
    const theirs = await b.admin.create('firm', { name: 'Firm 1' });
    const stream = await listen(app.url, a.admin, { object: 'firm' });

    const [moments, outcomes] = [[], []];
    const step = fc.tuple(
      fc.constantFrom(...Object.keys(STEPS), 'rewind', 'deal', 'firm'),
      fc.nat(20),
    );
    const { MODEL_SEED: seed = 18, MODEL_RUNS: numRuns = 160 } = process.env;
    for (const [name, n] of fc.sample(step, {
      seed: Number(seed),
      numRuns: Number(numRuns),
      unbiased: true,
    })) {
      const before = await recordsOf(world);
      moments.push({ to: await moment(), records: before });
      if (name !== 'rewind') {
        const { status, body } = await STEPS[name](world, n);
        expect(status, JSON.stringify(body)).toBeLessThan(500);
        const { fields } = await app.operator.item('object', 'deal');
        const sizeName = fields.size ? 'size' : 'bulk';
        Object.assign(shape, {
          sizeName,
          sizeType: fields[sizeName].type,
          hasNote: 'note' in fields,
        });
        continue;
      }
      const { to, records } = moments.at(-1 - ((n * n) % moments.length));
      const { status, body } = await a.admin.send('POST', '/changes/rewind', { to, force: true });
      const after = await recordsOf(world);
      const isUnfit = shape.sizeType === 'number' && JSON.stringify(records).includes('"many"');
      if (isUnfit) {
        expect([body.error?.message, after]).toEqual([
          expect.stringContaining("today's type cannot hold"),
          before,
        ]);
      } else {
        expect([body.error, within(after, records)]).toEqual([undefined, within(records, after)]);
      }
      outcomes.push(status);
    }
    expect(outcomes.filter((status) => status === 200).length).toBeGreaterThan(4);
    expect(await b.admin.query('firm')).toEqual([theirs]);

    // Whoever has followed the stream all along has the same records.
    const { id: last } = await a.admin.create('firm', {});
    await expect.poll(() => stream.events.at(-1)?.id, { timeout: 50_000 }).toBe(last);
    const followed = new Map(stream.events.map(({ id, record }) => [id, record]));
    expect(new Set([...followed.values()].filter(Boolean))).toEqual(
      new Set(await a.admin.query('firm')),
    );
  },
);
