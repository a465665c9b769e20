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
  return { add, committed };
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

it('runs what may wait before the next statement or the commit, and drops it with its transaction', async () => {
  const { add, committed } = await withTable();
  const later = ({ run }, n) =>
    run({ ...plain(`insert into t values (${n}, null)`), mayWait: true });
  const outcomes = await Promise.allSettled([
    add(1, (connection) => later(connection, 10)),
    add(2, (connection) => later(connection, 20).then(() => Promise.reject(new Error('Refused')))),
    add(3, async (connection) => {
      await later(connection, 30);
      const reads = [1, 2].map(() => connection.rows(plain('select max(n), count(*) from t')));
      return (await Promise.all(reads)).flat(2);
    }),
  ]);
  expect(outcomes.map(({ value, reason }) => value ?? reason.message)).toEqual([
    0,
    'Refused',
    [30, 4, 30, 4],
  ]);
  expect(await committed()).toEqual([1, 3, 10, 30]);
});
