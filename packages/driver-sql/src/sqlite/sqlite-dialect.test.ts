import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { isRefusal } from '@objectsmith/core';
import Sqlite from 'better-sqlite3';
import { expect, inject, it, onTestFinished } from 'vitest';
import { Database } from '../database.js';
import { and, column, compare, oneOf, or } from '../query/predicate.js';
import { mutatorOf } from '../transaction.js';

const driver = inject('driver');
const [ID, TEXT] = [column('id'), column('text')];

/** One row, as the columns and the rows of an insert. */
function row(id, text = '') {
  const all = { id: String(id), created_at: '', updated_at: '', text };
  return [Object.keys(all), [Object.values(all)]];
}

async function withRows(count, text, timeoutMs = 30_000) {
  const folder = mkdtempSync(join(tmpdir(), 'objectsmith-'));
  const filename = join(folder, 'data.db');
  const layout = { tables: [], migrations: [] };
  const database = await Database.open({ filename, driver, timeoutMs }, layout);
  onTestFinished(() => database.close().then(() => rmSync(folder, { recursive: true })));
  await database.transaction(async (transaction) => {
    await transaction.schema.createTable('thing', [{ name: 'text', type: 'text' }]);
    for (let id = 0; id < count; id++) {
      await mutatorOf(transaction).insert('thing', ...row(id, text));
    }
  });
  return { database, filename };
}

const contains = (text) => ({ kind: 'text', subject: TEXT, match: 'contains', text });
const nearMisses = (length) =>
  or(...Array.from({ length: 100 }, (_, at) => contains(`${'a'.repeat(length)}${at}`)));
/** For each row, it goes through all rows for each row. */
const nested = (where) => ({
  kind: 'compare',
  comparison: '<',
  subject: {
    kind: 'rollup',
    aggregate: { kind: 'aggregate', function: 'count' },
    table: 'thing',
    on: [['text', 'text']],
    where,
  },
  other: { kind: 'value', value: 0 },
});

// Left alone, each of these would take many seconds.
const COSTLY = {
  'many rows': [3000, 'a', nested(nested(true))],
  'long texts': [300, 'a'.repeat(20_000), nearMisses(10)],
  'alternatives that use an index': [
    3000,
    'a',
    or(and(compare(ID, '<', '5'), nested(nested(true))), oneOf(ID, ['none'])),
  ],
};
const count = (store, where) => store.records.count('thing', where);
const PLACES = {
  'a read': (database, where) => count(database.readerFor('A'), where),
  'a view': (database, where) => database.inspect((store) => count(store, where), { party: 'A' }),
  'a write': (database, where) =>
    database.transaction((store) => count(store, where), { party: 'A', brief: true }),
};

it.each(Object.keys(COSTLY).flatMap((cost) => Object.keys(PLACES).map((place) => [place, cost])))(
  'answers B while %s of A goes through %s, and stops that at the time limit',
  async (place, cost) => {
    const [rows, text, where] = COSTLY[cost];
    const { database } = await withRows(rows, text, 1000);
    const events = [];
    const costly = PLACES[place](database, where).catch(({ message }) => events.push(message));
    for (let turn = 0; turn < 5; turn++) await nextTurn();
    events.push(await count(database.readerFor('B'), oneOf(ID, ['1'])));
    await costly;
    expect(events).toEqual([1, 'The database did not answer within OS_DATABASE_TIMEOUT.']);
  },
);

it("leaves B a thread however many of A's reads wait", async () => {
  const { database } = await withRows(3000, 'a', 1500);
  let ended = 0;
  const many = Array.from({ length: 4 }, () =>
    PLACES['a read'](database, nested(nested(true))).catch(() => ended++),
  );
  const costlyToo = or(contains('a'), contains('b'.repeat(40_000)));
  expect([await count(database.readerFor('B'), costlyToo), ended]).toEqual([3000, 0]);
  await Promise.all(many);
});

it('lands a costly write once, beside those that shared its commit', async () => {
  const { database } = await withRows(1, 'a'.repeat(1_000_000));
  const landed = [];
  const add = (id, where) =>
    database.transaction(
      async (transaction) => {
        await mutatorOf(transaction).insert('thing', ...row(id));
        transaction.afterCommit(() => landed.push(id));
        // As a flow's error path would.
        return count(transaction, where).catch(() => 'caught');
      },
      { brief: true },
    );
  const found = await Promise.all([
    add('x', false),
    add('y', contains('a'.repeat(100))),
    add('z', false),
  ]);
  expect([found, landed.sort(), await count(database.reader, true)]).toEqual([
    [0, 1, 0],
    ['x', 'y', 'z'],
    4,
  ]);
});

it.each([{ brief: true }, { exclusive: true }])(
  'serves reads in the middle of a long write: %j',
  async (options) => {
    const { database } = await withRows(0, '');
    let seen;
    await database.transaction(async (transaction) => {
      void nextTurn().then(async () => (seen = await count(database.readerFor('B'), true)));
      for (let id = 0; id < 500_000 && seen === undefined; id++) {
        await mutatorOf(transaction).insert('thing', ...row(id));
      }
      expect(seen).toBe(0);
    }, options);
  },
);

it('reads by id on a thread, whatever the version of its source is', async () => {
  const { database } = await withRows(1, 'a');
  const source = {
    table: 'thing',
    columns: [TEXT],
    guard: true,
    version: () => 'not to be copied',
  };
  const read = (store) => store.records.select(source, { where: compare(ID, '=', '0') });
  expect(await database.inspect(read, { view: 'bulk' })).toEqual([['a']]);
});

it('shares a commit with a write that arrives while another works', async () => {
  const { database } = await withRows(0, '');
  const committed = () => database.reader.records.count('thing', true);
  let late;
  await database.transaction(
    async (transaction) => {
      await mutatorOf(transaction).insert('thing', ...row('first'));
      late = nextTurn().then(() => database.transaction(committed, { brief: true }));
    },
    { brief: true },
  );
  expect([await late, await committed()]).toEqual([0, 1]);
});

it("keeps a new database from the machine's other users", async () => {
  const { filename } = await withRows(1, '');
  const modes = ['', '-wal', '-shm'].map((end) => statSync(filename + end).mode & 0o777);
  expect(modes).toEqual([0o600, 0o600, 0o600]);
});

it.each([0, Infinity])(
  'runs a hopeful transaction of %d bytes again when a batch is refused, and keeps nothing of that batch',
  async (bytes) => {
    const { database } = await withRows(0, '');
    let runs = 0;
    async function work(transaction) {
      runs++;
      const insert = (id) => mutatorOf(transaction).insert('thing', ...row(id));
      await transaction.batch(() => insert('good'));
      const refused = transaction.batch(() => insert('half').then(() => insert('good')));
      return refused.catch((error) => (isRefusal(error) ? error.code : Promise.reject(error)));
    }
    expect(await database.transaction(work, { isHopeful: true, long: { bytes } })).toBe(
      'UNIQUE_VIOLATION',
    );
    expect([runs, await database.reader.records.count('thing', true)]).toEqual([2, 1]);
  },
);

it('moves a write of very many rows off the event loop, and lands it once', async () => {
  const { database } = await withRows(0, '');
  const rows = Array.from({ length: 13_000 }, (_, id) => row(id)[1][0]);
  let runs = 0;
  const work = (transaction) => (runs++, mutatorOf(transaction).insert('thing', row(0)[0], rows));
  await database.transaction(work, { brief: true });
  expect(runs).toBe(driver === 'sqlite3' ? 1 : 2);
  expect(await database.reader.records.count('thing', true)).toBe(13_000);
});

// The other driver works off the event loop anyway, and sends nothing ahead.
it.runIf(driver === 'better-sqlite3')(
  'lands nothing that was sent ahead of a failure which ended its transaction',
  async () => {
    const { database, filename } = await withRows(1, '');
    const trigger = `create trigger ends before insert on thing when new.id = 'bad'
    begin select raise(rollback, 'It has ended.'); end`;
    new Sqlite(filename).exec(trigger).close();
    async function work(transaction) {
      for (const id of ['before', 'bad', 'after']) {
        await mutatorOf(transaction).insert('thing', ...row(id));
      }
    }
    const options = { isHopeful: true, long: { bytes: Infinity } };
    await expect(database.transaction(work, options)).rejects.toThrow('It has ended.');
    const atOnce = (transaction) =>
      Promise.allSettled([
        mutatorOf(transaction).insert('thing', ...row('bad')),
        mutatorOf(transaction).delete('thing', ['0']),
      ]);
    await expect(database.transaction(atOnce, options)).rejects.toThrow('It has ended.');
    expect(await database.reader.records.count('thing', true)).toBe(1);
  },
);

it('lets organizations take turns at writing', async () => {
  const { database } = await withRows(0, '');
  const order = [];
  await Promise.all(
    [...'AAAABB'].map((party, at) =>
      database.transaction(async () => order.push(party), { party, brief: at % 2 === 0 }),
    ),
  );
  expect(order.join('')).toBe('ABABAA');
});

it('indexes a large table, and keeps the log short', async () => {
  const { database, filename } = await withRows(6000, 'a'.repeat(2000));
  const index = { table: 'thing', columns: [{ name: 'text', type: 'text' }], unique: true };
  const adding = database.transaction(({ schema }) => schema.addIndex(index), { exclusive: true });
  await expect(adding).rejects.toMatchObject({ code: 'UNIQUE_VIOLATION', columns: ['text'] });
  await database.transaction(({ schema }) => schema.addIndex({ ...index, unique: false }));
  for (const id of 'xy') {
    await database.transaction((transaction) => mutatorOf(transaction).insert('thing', ...row(id)));
  }
  expect(statSync(`${filename}-wal`).size).toBeLessThanOrEqual(16 * 1024 * 1024);
  expect(statSync(filename).size).toBeGreaterThan(2 * 6000 * 2000);
});
