import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, inject, it, onTestFinished } from 'vitest';
import { plain } from '../connection.js';
import { openSqlite } from './sqlite-dialect.js';

async function withTable() {
  const folder = mkdtempSync(join(tmpdir(), 'objectsmith-'));
  const dialect = await openSqlite({
    filename: join(folder, 'data.db'),
    driver: inject('driver'),
    timeoutMs: 30_000,
  });
  onTestFinished(() => dialect.close().then(() => rmSync(folder, { recursive: true })));
  await dialect.transaction(({ run }) => run(plain('create table t (n unique, filler)')), {});
  const committed = async () =>
    (await dialect.readerFor(null).rows(plain('select n from t'))).flat();
  const add = (n, then = () => {}, options = { brief: true }) =>
    dialect.transaction(async (connection) => {
      await connection.run(plain(`insert into t values (${n}, null)`));
      return then(connection);
    }, options);
  return { add, committed, dialect };
}

it('commits waiting writes together, undoes only one that fails, and answers none before', async () => {
  const { add, committed } = await withTable();
  const outcomes = await Promise.allSettled([
    add(1).then(committed),
    add(2, () => Promise.reject(new Error('Refused'))),
    add(1),
    add(3, committed),
  ]);
  expect(outcomes.map(({ value, reason }) => value ?? reason.code ?? reason.message)).toEqual([
    [1, 3],
    'Refused',
    'UNIQUE_VIOLATION',
    [],
  ]);
});

it('keeps the order of arrival, and keeps no write waiting for a long one', async () => {
  const { add, committed } = await withTable();
  const seen = await Promise.all([add(1, committed), add(2, committed, {}), add(3, committed)]);
  expect(seen).toEqual([[], [1], [1, 2]]);
});

it('fails the whole group when a full disk takes its transaction, and then goes on', async () => {
  const { add, committed } = await withTable();
  const fill = async ({ rows, run }) => {
    await rows(plain('pragma max_page_count = 20'));
    await run(plain('insert into t values (0, zeroblob(1000000))'));
  };
  const outcomes = await Promise.allSettled([add(1), add(2, fill), add(3)]);
  expect(outcomes.map(({ reason }) => reason?.code)).toEqual([
    'STORAGE_FULL',
    'STORAGE_FULL',
    undefined,
  ]);
  expect(await committed()).toEqual([3]);
});

const into = { table: 'log', columns: ['n'] };
const refuse = () => Promise.reject(new Error('Refused'));

async function withLog() {
  const { add, dialect } = await withTable();
  await dialect.transaction(({ run }) => run(plain('create table log (n not null)')), {});
  const logging = (n, then = () => {}) =>
    add(n, (connection) => {
      connection.append({ into, rows: [[n]] });
      return then(connection);
    });
  const read = async ({ rows }) => (await rows(plain('select n from log order by rowid'))).flat();
  return { add, logging, read, committed: () => read(dialect.readerFor(null)) };
}

it("shows a group's appended rows to whoever reads their table, and drops only those of a member that fails", async () => {
  const { add, logging, read, committed } = await withLog();
  const outcomes = await Promise.allSettled([
    logging(1),
    logging(2, refuse),
    logging(3, (connection) => read(connection).then(refuse)),
    add(4, (connection) => Promise.all([read(connection), read(connection)])),
    logging(5),
    logging(6, read),
    logging(7),
  ]);
  expect(outcomes.map(({ value, reason }) => value ?? reason?.message)).toEqual([
    undefined,
    'Refused',
    'Refused',
    [[1], [1]],
    undefined,
    [1, 5, 6],
    undefined,
  ]);
  expect(await committed()).toEqual([1, 5, 6, 7]);
});

it("keeps earlier members' rows when a later one rolls back to a savepoint of its own", async () => {
  const { add, logging, committed } = await withLog();
  await Promise.all([
    logging(1),
    add(2, async ({ run, append }) => {
      await run(plain('savepoint step'));
      append({ into, rows: [[2]] });
      await run(plain('rollback to savepoint step'));
    }),
    logging(3),
  ]);
  expect(await committed()).toEqual([1, 3]);
});

it('fails the whole group if its appended rows cannot be stored', async () => {
  const { add, logging, committed } = await withLog();
  const outcomes = await Promise.allSettled([add(1), logging(null), logging(3)]);
  expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'rejected', 'rejected']);
  await logging(1);
  expect(await committed()).toEqual([1]);
});
