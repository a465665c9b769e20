import fc from 'fast-check';
import { expect, it } from 'vitest';
import { boot } from '../support/app.js';
import { eventually, flow } from '../support/flows.js';

const ID = 'com.test.observed';
const STAMPS = [
  'id',
  'organization_id',
  'owner_id',
  'created_at',
  'created_by',
  'updated_at',
  'updated_by',
];
const text = { type: 'text' };
const toFirm = { type: 'lookup', reference: 'firm' };

function manifest({ version, sizeName, sizeType, hasNote, motto }) {
  const size = { type: sizeType, renamedFrom: sizeName === 'size' ? 'bulk' : 'size' };
  const object = (name, fields) => ({ name, sharingModel: 'public_read_write', fields });
  const onDeal = { objectName: 'deal', triggerType: 'record-after-create' };
  return {
    id: ID,
    version: `1.0.${version}`,
    objects: [
      object('firm', { name: { ...text, unique: true }, motto: text }),
      object('deal', {
        name: text,
        shout: { ...text, expression: 'name + "!"' },
        [sizeName]: size,
        ...(hasNote && { note: { ...text, required: true, defaultValue: 'none' } }),
        buyer: toFirm,
        rivals: { ...toFirm, multiple: true },
      }),
      object('branch', { name: text, firm: { ...toFirm, type: 'master_detail' } }),
      object('memo', { name: text }),
    ],
    data: [{ object: 'firm', records: [{ name: 'Seeded', motto }] }],
    flows: [
      flow('note', onDeal, [['create_record', { objectName: 'memo', fields: { name: '{name}' } }]]),
    ],
  };
}

/** An app that keeps what its observer is told, if that commits. */
async function observedApp() {
  const told = [];
  const keep = async (change, transaction) => transaction.afterCommit(() => told.push(change));
  const observer = {
    watches: () => true,
    rowsChanged: (changes) =>
      Promise.all(changes.map(({ change, scene }) => keep(change, scene.transaction))),
    tableChanged: keep,
  };
  const hook = {
    object: 'branch',
    events: ['afterInsert'],
    handler: ({ records }) => records.create('memo', { name: 'hooked' }),
  };
  const app = await boot({
    features: [{ observers: () => [observer] }],
    config: { hooks: [hook] },
  });
  const shape = { version: 0, sizeName: 'size', sizeType: 'text', hasNote: false, motto: 'a' };
  const ship = (change = {}) =>
    app.operator.send('POST', '/marketplace/install-local?force=true', {
      manifest: manifest(Object.assign(shape, change, { version: shape.version + 1 })),
    });
  expect((await ship()).status).toBe(200);
  return { app, api: app.operator, told, shape, ship };
}

/** Each table's rows as the database has them, by field id, in the fields that are in service. */
function storedTables(app) {
  const { storage } = app.runtime.environment.current;
  return new Map(
    [...storage.tables.values()].map(({ id, table }) => {
      const live = storage.columnsOf(id).filter(({ retired }) => !retired);
      const rows = app.sql(`select * from "${table}"`).map((row) => {
        const values = live.map(({ fieldId, column, shape }) => [
          fieldId,
          shape.list ? JSON.parse(row[column]) : row[column],
        ]);
        return [row.id, new Map([...STAMPS.map((name) => [name, row[name]]), ...values])];
      });
      return [id, new Map(rows)];
    }),
  );
}

/** Applies a change to copies of the tables. A rewrite says only which fields to read again. */
function replay(copies, change, stored) {
  const rows = copies.get(change.tableId) ?? new Map();
  copies.set(change.tableId, rows);
  if (change.fieldIds) {
    for (const [id, row] of rows) {
      for (const field of change.fieldIds) {
        row.set(field, stored.get(change.tableId).get(id).get(field));
      }
    }
    return;
  }
  const row = rows.get(change.recordId);
  expect(row === undefined).toBe(change.action === 'create');
  for (const [field, value] of change.before) expect(row.get(field) ?? null).toEqual(value);
  if (change.action === 'delete') rows.delete(change.recordId);
  else rows.set(change.recordId, new Map([...(row ?? []), ...change.after]));
}

const someId = async (api, object, n) => {
  const ids = await api.values(object, 'id');
  return ids[n % ids.length] ?? null;
};

const STEPS = {
  firm: ({ api }, n) => api.send('POST', '/data/firm', { name: `Firm ${n}` }),
  async deal({ api, shape }, n) {
    const [buyer, rival] = [await someId(api, 'firm', n), await someId(api, 'firm', n + 1)];
    const size = shape.sizeType === 'text' ? `0${n}` : n;
    await api.send('POST', '/data/deal', {
      name: `Deal ${n}`,
      buyer,
      rivals: [rival],
      [shape.sizeName]: size,
    });
  },
  branch: async ({ api }, n) =>
    api.send('POST', '/data/branch', { firm: await someId(api, 'firm', n) }),
  edit: async ({ api }, n) =>
    api.send('PATCH', `/data/deal/${await someId(api, 'deal', n)}`, { name: `Edit ${n}` }),
  close: async ({ api }, n) => api.send('DELETE', `/data/firm/${await someId(api, 'firm', n)}`),
  /** Its second record fails, and with `atomic` takes the first along. */
  batch: ({ api }, n) =>
    api.send('POST', '/data/firm/batch', {
      operation: 'create',
      records: [{ data: { name: `Twin ${n}` } }, { data: { name: `Twin ${n}` } }],
      options: { atomic: n % 2 === 0 },
    }),
  import: ({ api }, n) =>
    api.send('POST', '/data/deal/import', {
      format: 'csv',
      csv: `name\nRow ${n}`,
      dryRun: n % 3 === 0,
    }),
  convert: ({ ship, shape }) => ship({ sizeType: shape.sizeType === 'text' ? 'number' : 'text' }),
  rename: ({ ship, shape }) => ship({ sizeName: shape.sizeName === 'size' ? 'bulk' : 'size' }),
  toggle: ({ ship, shape }) => ship({ hasNote: !shape.hasNote }),
  reseed: ({ ship }, n) => ship({ motto: `Motto ${n}` }),
  async undo({ api, shape }) {
    const [last, earlier] = await api.commits(ID);
    if (earlier) await api.send('POST', `/packages/${ID}/commits/${last.id}/revert`);
    const { fields } = await api.item('object', 'deal');
    shape.sizeName = fields.size ? 'size' : 'bulk';
    shape.sizeType = fields[shape.sizeName].type;
  },
};

it('tells an observer enough to rebuild every table, after any history', async () => {
  const world = await observedApp();
  const { app, told } = world;
  const step = fc.tuple(fc.constantFrom(...Object.keys(STEPS)), fc.nat(20));
  const seed = Number(process.env.MODEL_SEED ?? 13);
  const [copies, causes] = [new Map(), new Set()];
  for (const [name, n] of fc.sample(step, { seed, numRuns: 200 })) {
    await STEPS[name](world, n);
    await eventually(() => expect(app.sql('select id from sys_job')).toEqual([]), 5);
    // A job's row is gone a moment before this node has heard of its commit.
    await app.runtime.environment.database.transaction(async () => {}, { exclusive: true });
    const stored = storedTables(app);
    for (const change of told.splice(0)) {
      replay(copies, change, stored);
      causes.add(change.cause.kind);
    }
    for (const [tableId, rows] of stored) {
      const [fields = []] = [...rows.values()].map((row) => [...row.keys()]);
      const copied = [...(copies.get(tableId) ?? [])].map(([id, row]) => [
        id,
        new Map(fields.map((field) => [field, row.get(field) ?? null])),
      ]);
      expect(new Map(copied), `after ${name}`).toEqual(rows);
    }
  }
  expect([...causes].sort()).toEqual([
    'cascade',
    'flow',
    'hook',
    'import',
    'metadata',
    'release',
    'request',
    'seed',
  ]);
});

it('names the actor and the organization, and tells of a conversion once', async () => {
  const { app, api, told, ship } = await observedApp();
  const deals = await api.createMany('deal', [{ size: '1' }, { size: '2' }]);
  const [{ id, created_by: actor, organization_id: organizationId }] = deals;
  expect(told.find(({ recordId }) => recordId === id)).toMatchObject({
    action: 'create',
    actor,
    organizationId,
  });

  await ship({ sizeType: 'number' });
  const { storage } = app.runtime.environment.current;
  const tableId = storage.tableOf('deal').id;
  const { fieldId } = storage.columnsOf(tableId).find(({ field }) => field === 'size');
  expect(told.filter((change) => change.tableId === tableId).slice(2)).toEqual([
    { tableId, fieldIds: [fieldId], actor, cause: { kind: 'metadata', isQuiet: true } },
  ]);
});

it('tells of the values that a write replaced, also where a hook had just written them', async () => {
  const told = [];
  const observer = {
    watches: (_registry, object) => object === 'firm',
    rowsChanged: async ([{ change, scene }]) => {
      const [{ action, before }, { previous }] = [change, scene];
      if (action !== 'create') {
        told.push([action, [...before.values()].includes(previous.motto), previous.motto]);
      }
    },
    tableChanged: async () => {},
  };
  const hooks = [
    {
      object: 'firm',
      events: ['beforeUpdate'],
      handler: async ({ input, previous, records }) => {
        if (input.motto === 'outer') {
          await records.update({ object: 'firm', id: previous.id }, { motto: 'inner' });
        }
      },
    },
    {
      object: 'branch',
      events: ['beforeDelete'],
      handler: ({ previous, records }) =>
        records.update({ object: 'firm', id: previous.firm }, { motto: 'closed' }),
    },
  ];
  const { operator: api } = await boot({
    features: [{ observers: () => [observer] }],
    config: { hooks },
  });
  await api.createPackage({
    ...manifest({ version: 0, sizeName: 'size', sizeType: 'text' }),
    data: [],
  });
  const { id } = await api.create('firm', { motto: 'first' });
  await api.create('branch', { firm: id });
  await api.update('firm', id, { motto: 'outer' });
  await api.ok('DELETE', `/data/firm/${id}`);
  expect(told).toEqual([
    ['update', true, 'first'],
    ['update', true, 'inner'],
    ['update', true, 'outer'],
    ['delete', true, 'closed'],
  ]);
});
