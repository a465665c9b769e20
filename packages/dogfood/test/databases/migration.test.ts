import { COLUMNS, COMMITS, Database, ITEMS, parseDatabaseUrl } from '@objectsmith/driver-sql';
import { expect, inject, it, onTestFinished } from 'vitest';
import { scratchFolder } from '../support/app.js';
import { LAYOUT } from '../support/layout.js';
import { databaseOf } from '../support/scratch-database.js';

const [RUNS, TRANSCRIPTS, JOBS, LEGACY_ITEMS] = [
  'sys_flow_run',
  'sys_flow_transcript',
  'sys_job',
  'sys_legacy_item',
].map((name) => LAYOUT.tables.find((table) => table.name === name));

const { version, ...UNPINNED } = RUNS.columns;

/** In format 3 a run was its own place in the queue, and had no version. */
const FORMER_RUNS = {
  ...RUNS,
  columns: { ...UNPINNED, dueAt: COLUMNS.optional(COLUMNS.label()), turn: COLUMNS.integer() },
  indexes: [['flow', 'organizationId', 'id'], ['finishedAt'], ['rootId'], ['dueAt']],
};
/** A table without the columns that later formats have added. */
function inItsFormerShape(table) {
  const added = LAYOUT.migrations
    .filter(({ format, former }) => format > 3 && former.name === table.name)
    .flatMap(({ adds = {} }) => Object.keys(adds));
  const kept = Object.entries(table.columns).filter(([key]) => !added.includes(key));
  return { ...table, columns: Object.fromEntries(kept) };
}
const FORMAT_3 = {
  tables: LAYOUT.tables
    .filter(({ since }) => since <= 3)
    .map((table) => (table === RUNS ? FORMER_RUNS : inItsFormerShape(table))),
  migrations: [],
};

const [THEN, DUE] = ['2026-01-01T00:00:00.000Z', '2026-01-01T00:05:00.000Z'];
const WORK = {
  record: { title: 'Grüße 🌍' },
  chain: { rootId: 'root', flows: ['tell'], userId: null },
};
const GIVEN = [{ nodeId: 'n1', result: { id: 'log_1' } }];

const run = (id, more) => ({
  id,
  flow: 'tell',
  packageId: 'com.test.app',
  organizationId: 'acme',
  status: 'pending',
  trigger: 'record',
  recordId: null,
  rootId: 'root',
  retries: 0,
  work: null,
  steps: [],
  error: null,
  startedAt: THEN,
  finishedAt: null,
  version: null,
  ...more,
});
const ENDED = ['completed', 'failed', 'cancelled'].map((status) =>
  run(status, { status, finishedAt: THEN }),
);
const WAITING = [
  run('retrying', { status: 'retrying', version: 0, retries: 2, error: 'It answered 503.' }),
  run('manual', {
    status: 'running',
    version: 0,
    trigger: 'manual',
    organizationId: null,
    packageId: null,
  }),
  // More than the migration reads at once.
  ...Array.from({ length: 120 }, (_, at) => run(`pending_${at}`)),
];

const item = (id, organizationId, state) => ({
  id,
  type: 'page',
  name: 'home',
  organizationId,
  state,
  packageId: 'com.test.app',
  hash: `sha256:${id}`,
});
const SHARED = item('shared', null, 'active');
const LEGACY = [item('copy', 'acme', 'active'), item('draft', 'globex', 'draft')];

async function open({ url }, layout = LAYOUT) {
  const target = {
    ...parseDatabaseUrl(url),
    driver: inject('driver'),
    poolSize: 2,
    timeoutMs: 30_000,
  };
  const database = await Database.open(target, layout);
  onTestFinished(() => database.close());
  return database;
}

async function inFormat3() {
  const raw = databaseOf(scratchFolder());
  const database = await open(raw, FORMAT_3);
  await database.transaction(async (transaction) => {
    await transaction.table(FORMER_RUNS).insert([
      ...ENDED.map((row) => ({ ...row, dueAt: null, turn: 3 })),
      ...WAITING.map((row) => ({
        ...row,
        dueAt: DUE,
        turn: 2,
        work: { ...WORK, journal: GIVEN },
      })),
    ]);
    await transaction.table(ITEMS).insert(
      [SHARED, ...LEGACY].map((row) => ({
        ...row,
        layer: 'environment',
        metadata: { label: row.id },
        base: null,
        updatedAt: THEN,
        updatedBy: null,
        keyId: null,
      })),
    );
  });
  // The driver makes its own tables as they are today.
  for (const { name } of [ITEMS, COMMITS]) raw.sql(`alter table ${name} drop column key_id`);
  return raw;
}

async function expectMigrated(raw, { reader }) {
  const fresh = databaseOf(scratchFolder());
  await open(fresh);
  expect(raw.schema()).toEqual(fresh.schema());
  const formats = 'select version from sys_migration order by version';
  expect(raw.sql(formats)).toEqual(fresh.sql(formats));

  const byId = (rows) => Object.fromEntries(rows.map((row) => [row.id, row]));
  const stored = async (table) => byId(await reader.table(table).find({}));
  expect(await stored(RUNS)).toEqual(
    byId([...ENDED, ...WAITING.map((row) => ({ ...row, work: WORK }))]),
  );
  const parts = await reader.table(TRANSCRIPTS).find({});
  expect(Object.fromEntries(parts.map(({ runId, entries }) => [runId, entries]))).toEqual(
    Object.fromEntries(WAITING.map(({ id }) => [id, GIVEN])),
  );
  expect(raw.sql('select id from sys_flow_credential')).toEqual([{ id: 'owed:history' }]);
  expect(await stored(JOBS)).toEqual(
    byId(
      WAITING.map(({ id, organizationId, packageId, trigger, retries }) => ({
        id,
        kind: 'automation.run',
        organizationId: organizationId ?? '',
        packageId,
        payload: { flow: 'tell', isManual: trigger === 'manual' },
        dueAt: DUE,
        turn: 0,
        retries,
      })),
    ),
  );
  expect(await stored(LEGACY_ITEMS)).toEqual(
    byId(LEGACY.map((row) => ({ ...row, body: { label: row.id } }))),
  );
  expect(await reader.table(ITEMS).find({})).toMatchObject([SHARED]);
}

it('gives the waiting runs of format 3 their jobs, and legacy rows their table', async () => {
  const raw = await inFormat3();
  await expectMigrated(raw, await open(raw));
  await expect(open(raw, FORMAT_3)).rejects.toMatchObject({ code: 'DATABASE_FORMAT_UNSUPPORTED' });
});

it('migrates once when four nodes start at the same time', async () => {
  const raw = await inFormat3();
  const nodes = await Promise.all([1, 2, 3, 4].map(() => open(raw)));
  await expectMigrated(raw, nodes[3]);
});

it.each([0, 1, 2])(
  'leaves format 3 whole after a failure that follows %d migrations',
  async (done) => {
    const raw = await inFormat3();
    const before = raw.stored();
    const failing = {
      format: 4,
      former: ITEMS,
      drops: [],
      run: () => Promise.reject(new Error('Half-way')),
    };
    const migrations = LAYOUT.migrations.toSpliced(done, 0, failing);
    await expect(open(raw, { ...LAYOUT, migrations })).rejects.toThrow('Half-way');
    expect(raw.stored()).toEqual(before);
    await expectMigrated(raw, await open(raw));
  },
);
