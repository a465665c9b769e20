import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, inject, it, onTestFinished, vi } from 'vitest';
import { Database } from './database.js';
import { compileSelect } from './query/compile-select.js';
import { and, column, compare, not, oneOf } from './query/predicate.js';
import { openSqlite } from './sqlite/sqlite-dialect.js';
import { SQLITE_SYNTAX } from './sqlite/sqlite-syntax.js';
import { mutatorOf } from './transaction.js';
import { ENVIRONMENT } from './system/tables.js';

const driver = inject('driver');

const COLUMNS = [
  { name: 'order', type: 'text' },
  { name: 'size', type: 'number' },
];

function scratchFile() {
  const folder = mkdtempSync(join(tmpdir(), 'objectsmith-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, 'nested', 'data.db');
}

async function open(filename = scratchFile()) {
  const database = await Database.open(
    { filename, driver, timeoutMs: 30_000 },
    { tables: [], migrations: [] },
  );
  onTestFinished(() => database.close());
  return database;
}

/** One row, as the columns and the rows of an insert. */
function row(id, values = {}) {
  const all = { id, created_at: '', updated_at: '', ...values };
  return [Object.keys(all), [Object.values(all)]];
}

async function withTable(filename?) {
  const database = await open(filename);
  await database.transaction(({ schema }) => schema.createTable('thing', COLUMNS));
  return database;
}

it('commits durably, in WAL mode', async () => {
  const dialect = await openSqlite({ filename: scratchFile(), driver, timeoutMs: 30_000 });
  const pragmas = await dialect.transaction(
    (connection) =>
      Promise.all(
        ['journal_mode', 'synchronous', 'foreign_keys'].map((name) =>
          connection.rows({ sql: `pragma ${name}`, params: [] }),
        ),
      ),
    {},
  );
  await dialect.close();
  expect(pragmas.flat(2)).toEqual(['wal', 2, 0]);
});

it('rolls back rows and DDL together, and runs no step of a transaction that failed', async () => {
  const database = await withTable();
  const steps = [];
  const failing = database.transaction(async (transaction) => {
    transaction.afterCommit(() => steps.push('ran'));
    await transaction.schema.addColumns('thing', [{ name: 'extra', type: 'json' }]);
    await mutatorOf(transaction).insert('thing', ...row('a'));
    throw new Error('Stop');
  });
  await expect(failing).rejects.toThrow('Stop');
  expect([steps, await database.reader.records.count('thing', true)]).toEqual([[], 0]);
  await expect(
    database.reader.records.count('thing', oneOf(column('extra'), [null])),
  ).rejects.toThrow('no such column');
});

it('drops the steps of a savepoint that fails, and of those inside it, and keeps the rest', async () => {
  const steps = [];
  const [early, late] = [() => steps.push('early'), () => steps.push('late')];
  await (
    await open()
  ).transaction(async (transaction) => {
    transaction.afterCommit(early);
    const failing = transaction.savepoint(async () => {
      for (const step of [early, late, () => steps.push('undone')]) transaction.afterCommit(step);
      await transaction.savepoint(async () => transaction.afterCommit(() => steps.push('inner')));
      throw new Error('Stop');
    });
    await expect(failing).rejects.toThrow('Stop');
    await transaction.savepoint(async () => transaction.afterCommit(() => steps.push('kept')));
    transaction.afterCommit(late);
  });
  expect(steps).toEqual(['early', 'kept', 'late']);
});

it('says once of each part of a transaction whether it was kept', async () => {
  const [database, heard] = [await open(), []];
  const listen = (transaction, name) =>
    transaction.onceSettled((isKept) => heard.push([name, isKept]));
  await database.transaction(async (transaction) => {
    listen(transaction, 'first');
    await transaction.rehearse(async () => listen(transaction, 'rehearsed'));
    await transaction.savepoint(async () => listen(transaction, 'inner'));
  });
  let ended;
  const failing = database.transaction(async (transaction) => {
    listen((ended = transaction), 'failed');
    throw new Error('Stop');
  });
  await expect(failing).rejects.toThrow('Stop');
  listen(ended, 'late');
  expect(heard).toEqual([
    ['rehearsed', false],
    ['first', true],
    ['inner', true],
    ['failed', false],
    ['late', false],
  ]);
});

it('lets reads flow during a transaction, and keeps an inspection to one view', async () => {
  const database = await withTable();
  await database.inspect(async (store) => {
    expect(await store.records.count('thing', true)).toBe(0);
    await database.transaction(async (transaction) => {
      const records = mutatorOf(transaction);
      await records.insert('thing', ...row('a'));
      expect(await database.reader.records.count('thing', true)).toBe(0);
    });
    expect([
      await store.records.count('thing', true),
      await database.reader.records.count('thing', true),
    ]).toEqual([0, 1]);
  });
});

it('loses no update between two nodes', async () => {
  const filename = scratchFile();
  const nodes = [await open(filename), await open(filename)];
  const bump = async (transaction) =>
    transaction
      .table(ENVIRONMENT)
      .update({}, { revision: (await transaction.revisions()).revision + 1 });
  await Promise.all(Array.from({ length: 40 }, (_, at) => nodes[at % 2].transaction(bump)));
  expect((await nodes[0].reader.revisions()).revision).toBe(40);
});

it('names the columns of a unique violation, and undoes only its savepoint', async () => {
  const database = await withTable();
  await database.transaction(async (transaction) => {
    const [schema, records] = [transaction.schema, mutatorOf(transaction)];
    await schema.addIndex({ table: 'thing', columns: COLUMNS, unique: true });
    await records.insert('thing', ...row('a', { order: 'x', size: 1 }));
    const twice = transaction.savepoint(async () => {
      await records.insert('thing', ...row('b'));
      await records.insert('thing', ...row('c', { order: 'x', size: 1 }));
    });
    await expect(twice).rejects.toMatchObject({
      code: 'UNIQUE_VIOLATION',
      columns: ['order', 'size'],
    });
  });
  expect(await database.reader.records.count('thing', true)).toBe(1);
});

it('scans in batches, and treats a test of null as false', async () => {
  const database = await withTable();
  await database.transaction(async (transaction) => {
    const records = mutatorOf(transaction);
    for (let n = 0; n < 2500; n++) {
      await records.insert('thing', ...row(`id${n}`, { size: n % 2 ? n : null }));
    }
  });
  const sizes = [];
  for await (const batch of database.reader.records.scan({
    table: 'thing',
    columns: [],
    guard: not(compare(column('size'), '<', 10)),
  })) {
    sizes.push(batch.length);
  }
  expect(sizes).toEqual([1000, 1000, 495]);
});

it('finds names that are free, short enough and not reserved', async () => {
  const { schema } = (await withTable()).reader;
  const names = await Promise.all(
    ['fresh', 'thing', 'planned', 'sqlite_x', 'x'.repeat(90)].map((name) =>
      schema.freeTableName(name, new Set(['planned'])),
    ),
  );
  expect(names).toEqual(['fresh', 'thing__2', 'planned__2', 't_sqlite_x', `${'x'.repeat(60)}__2`]);
});

it('binds values in the order of the text, and none as text', () => {
  const source = {
    table: 'thing',
    columns: [{ kind: 'test', predicate: compare(column('size'), '>', 1) }],
    guard: oneOf(column('order'), ["'; --", 'b']),
  };
  const { sql, params } = compileSelect(SQLITE_SYNTAX, source, {
    where: and(compare(column('id'), '=', 'c')),
    limit: 5,
    offset: 10,
  });
  expect([params, sql.split('?').length - 1, sql.includes("'")]).toEqual([
    [1, "'; --", 'b', 'c', 10],
    5,
    false,
  ]);
  // The limit alone stands in the text, and only as a whole number.
  expect(sql).toMatch(/ limit 5 offset \?$/);
  expect(() => compileSelect(SQLITE_SYNTAX, source, { limit: '5; --' })).toThrow('BigInt');
});

it('gives the result of a stored write, and runs its other steps, although one of them throws', async () => {
  const warn = vi.spyOn(process, 'emitWarning').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const steps = [];
  const result = await (
    await open()
  ).transaction(async (transaction) => {
    transaction.afterCommit(() => JSON.parse('broken'));
    transaction.afterCommit(() => steps.push('later'));
    const failing = transaction.savepoint(async () => {
      transaction.beforeCommit(async () => steps.push('undone'));
      throw new Error('Stop');
    });
    await expect(failing).rejects.toThrow('Stop');
    return 'stored';
  });
  expect([result, steps, warn.mock.calls]).toEqual([
    'stored',
    ['later'],
    [[expect.any(SyntaxError)]],
  ]);
});

it('walks through every match once, in batches', async () => {
  const database = await withTable();
  const ids = Array.from({ length: 300 }, (_, at) => String(1000 + at));
  await database.transaction(async (transaction) => {
    for (const id of ids) {
      await mutatorOf(transaction).insert('thing', ...row(id, { size: id % 2 }));
    }
  });
  const id = column('id');
  const batches = [];
  for await (const rows of database.reader.records.walk(
    { table: 'thing', columns: Array(500).fill(id), guard: true },
    { where: compare(column('size'), '=', 1), orderBy: [{ by: id, descending: false }] },
    ([last]) => [compare(id, '>', last)],
  )) {
    batches.push(rows.map(([each]) => each));
  }
  expect([batches.length, batches.flat()]).toEqual([8, ids.filter((each) => each % 2)]);
});
