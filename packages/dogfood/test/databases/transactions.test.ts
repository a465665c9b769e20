import { setTimeout as sleep } from 'node:timers/promises';
import { column, Database, mutatorOf, oneOf, parseDatabaseUrl } from '@objectsmith/driver-sql';
import { describe, expect, inject, it, onTestFinished } from 'vitest';
import { scratchFolder } from '../support/app.js';
import { LAYOUT } from '../support/layout.js';
import { databaseOf, DIALECT, SERVER } from '../support/scratch-database.js';

const ALONE = { exclusive: true };
const [CODE, SIZE] = [
  { name: 'code', type: 'text' },
  { name: 'size', type: 'number' },
];
const UNIQUE_CODE = { table: 'thing', columns: [CODE], unique: true };

/** One row, as the columns and the rows of an insert. */
function row(id, values = {}) {
  const all = { id, created_at: '', updated_at: '', ...values };
  return [Object.keys(all), [Object.values(all)]];
}
const byId = (id) => ({
  table: 'thing',
  columns: [column('size')],
  guard: oneOf(column('id'), [id]),
});

async function open({ url }, timeoutMs = 30_000) {
  const target = { ...parseDatabaseUrl(url), driver: inject('driver'), poolSize: 4, timeoutMs };
  const database = await Database.open(target, LAYOUT);
  onTestFinished(() => database.close());
  return database;
}

async function withThings(timeoutMs?) {
  const raw = databaseOf(scratchFolder());
  const database = await open(raw, timeoutMs);
  await database.transaction(async (transaction) => {
    const [schema, records] = [transaction.schema, mutatorOf(transaction)];
    await schema.createTable('thing', [CODE, SIZE], [UNIQUE_CODE]);
    for (const id of ['a', 'b']) await records.insert('thing', ...row(id, { code: id, size: 0 }));
  }, ALONE);
  return {
    raw,
    database,
    ids: () => raw.sql('select id from thing order by id').map(({ id }) => id),
  };
}

/** A promise that the test settles. */
function signal() {
  let fire;
  return Object.assign(new Promise((resolve) => (fire = resolve)), { fire });
}

it('undoes DDL of every kind with its transaction', async () => {
  const { raw, database } = await withThings();
  const before = raw.stored();
  const failing = database.transaction(async (transaction) => {
    const [schema, records] = [transaction.schema, mutatorOf(transaction)];
    await schema.dropIndex(UNIQUE_CODE);
    await schema.createTable('other', [SIZE]);
    await schema.addColumns('thing', [{ name: 'extra', type: 'json' }]);
    await schema.addIndex({ table: 'thing', columns: [CODE, SIZE], unique: true });
    await records.insert('thing', ...row('c', { code: 'a', size: 1, extra: '1' }));
    await schema.addIndex({ table: 'other', columns: [SIZE], unique: false });
    await schema.dropTable('other');
    throw new Error('Stop');
  }, ALONE);
  await expect(failing).rejects.toThrow('Stop');
  expect(raw.stored()).toEqual(before);
});

it('commits no unique index over duplicates that came in the same transaction', async () => {
  const { raw, database } = await withThings();
  const before = raw.stored();
  const index = (size) =>
    database.transaction(async (transaction) => {
      const [schema, records] = [transaction.schema, mutatorOf(transaction)];
      await records.update({ table: 'thing' }, 'a', new Map([['size', 1]]));
      await schema.addIndex({ table: 'thing', columns: [SIZE], unique: true });
      await records.insert('thing', ...row(`new${size}`, { size }));
    }, ALONE);
  await expect(index(1)).rejects.toMatchObject({ code: 'UNIQUE_VIOLATION', columns: ['size'] });
  expect(raw.stored()).toEqual(before);
  await index(2);
  await expect(
    database.transaction((transaction) =>
      mutatorOf(transaction).insert('thing', ...row('late', { size: 2 })),
    ),
  ).rejects.toMatchObject({ code: 'UNIQUE_VIOLATION', columns: ['size'] });
});

it('undoes nested savepoints one by one', async () => {
  const { database, ids } = await withThings();
  await database.transaction(async (transaction) => {
    const insert = (id, code = id) => mutatorOf(transaction).insert('thing', ...row(id, { code }));
    await insert('kept');
    const outer = transaction.savepoint(async () => {
      await insert('outer');
      await transaction.savepoint(() => insert('inner'));
      await expect(transaction.savepoint(() => insert('a', 'z'))).rejects.toMatchObject({
        columns: ['id'],
      });
      await insert('twice', 'a');
    });
    await expect(outer).rejects.toMatchObject({ code: 'UNIQUE_VIOLATION', columns: ['code'] });
    await insert('later');
  });
  expect(ids()).toEqual(['a', 'b', 'kept', 'later']);
});

it('keeps nothing of a savepoint whose held-back statement fails, even if the error is swallowed', async () => {
  const { database, ids } = await withThings();
  let failure;
  const write = (work) => database.transaction(work, { brief: true });
  const [, neighbour] = await Promise.allSettled([
    write((transaction) =>
      transaction
        .savepoint(async () => {
          await mutatorOf(transaction).insert('thing', ...row('half'));
          await mutatorOf(transaction).insert('thing', ...row('a'), { mayWait: true });
        })
        .catch((error) => (failure = error)),
    ),
    write((transaction) => mutatorOf(transaction).insert('thing', ...row('c'))),
  ]);
  expect([failure.code, neighbour.status]).toEqual(['UNIQUE_VIOLATION', 'fulfilled']);
  expect(ids()).toEqual(['a', 'b', 'c']);
});

it('runs an exclusive transaction alone, and in its turn among writers that never pause', async () => {
  const { raw, database } = await withThings();
  const other = await open(raw);
  let [inside, isOver] = [0, false];
  const writers = Array.from({ length: 3 }, async () => {
    while (!isOver) {
      await other.transaction(async () => {
        inside++;
        await sleep(5);
        inside--;
      });
      // SQLite has no queue between processes: a waiting one tries again every few milliseconds.
      if (!SERVER) await sleep(30);
    }
  });
  const seen = [];
  for (const name of ['one', 'two', 'three']) {
    await database.transaction(async ({ schema }) => {
      seen.push(inside);
      await schema.addColumns('thing', [{ name, type: 'text' }]);
      await sleep(20);
      seen.push(inside);
    }, ALONE);
  }
  isOver = true;
  await Promise.all(writers);
  expect(seen).toEqual([0, 0, 0, 0, 0, 0]);
});

it('migrates once when four nodes open a new database together', async () => {
  const raw = databaseOf(scratchFolder());
  await Promise.all([open(raw), open(raw), open(raw), open(raw)]);
  expect(raw.sql('select * from sys_environment')).toEqual([
    { id: 1, revision: 0, identity_revision: 0 },
  ]);
});

it('refuses a newer format by its number', async () => {
  const { raw } = await withThings();
  raw.sql("insert into sys_migration values (99, '')");
  await expect(open(raw)).rejects.toThrow(
    /The database has format 99, and this version .* up to format \d/,
  );
});

it.each(['sys_metadata', 'sys_user'])("leaves another system's %s alone", async (table) => {
  const raw = databaseOf(scratchFolder());
  raw.sql(`create table ${table} (theirs integer)`);
  await expect(open(raw)).rejects.toThrow(
    `belongs to another system, which made its table "${table}"`,
  );
  expect(raw.columnsOf(table)).toEqual(['theirs']);
});

describe.runIf(SERVER)('side by side', () => {
  it('runs the loser of a deadlock again, even if it swallows the error', async () => {
    const { raw, database, ids } = await withThings();
    const holds = { a: signal(), b: signal() };
    let [attempts, committed] = [0, 0];
    const bump = (first, second) =>
      database.transaction(async (transaction) => {
        const records = mutatorOf(transaction);
        const attempt = ++attempts;
        transaction.afterCommit(() => committed++);
        for (const id of [first, second]) {
          const add = async () => {
            const [[size]] = await transaction.records.select(byId(id), { lock: 'change' });
            await records.update({ table: 'thing' }, id, new Map([['size', size + 1]]));
          };
          await Promise.allSettled([transaction.savepoint(add)]);
          holds[first].fire();
          await holds[second];
        }
        await records.insert('thing', ...row(`attempt${attempt}`));
      });
    await Promise.all([bump('a', 'b'), bump('b', 'a')]);
    expect([attempts, committed, ids().length]).toEqual([3, 2, 4]);
    expect(raw.sql('select size from thing where size is not null')).toEqual([
      { size: 2 },
      { size: 2 },
    ]);
  });

  it('gives up waiting at the time-out, and lets an exclusive transaction take longer', async () => {
    const { database } = await withThings(1000);
    const [holding, done] = [signal(), signal()];
    const holder = database.transaction(async (transaction) => {
      await transaction.records.select(byId('a'), { lock: 'change' });
      holding.fire();
      await done;
    });
    await holding;
    const timedOut = {
      code: 'SERVICE_UNAVAILABLE',
      message: expect.stringContaining('OS_DATABASE_TIMEOUT'),
    };
    await expect(
      database.transaction((transaction) => mutatorOf(transaction).delete('thing', ['a'])),
    ).rejects.toMatchObject(timedOut);
    await expect(database.transaction(async () => 'ran', ALONE)).rejects.toMatchObject(timedOut);
    done.fire();
    await holder;

    const slow = {
      sql: `select ${DIALECT === 'postgres' ? 'pg_' : ''}sleep(1.2) from thing where id > 'a'`,
      params: [],
    };
    const run = (options) =>
      database.transaction(({ executor }) => executor.connection.rows(slow), options);
    expect(await run(ALONE)).toHaveLength(1);
    await expect(run({})).rejects.toMatchObject(timedOut);
  });
});

it.runIf(DIALECT === 'mysql')(
  'lets nobody write before what a dead node owes has run',
  async () => {
    const { raw, database, ids } = await withThings();
    const schema = raw.schema();
    raw.sql(`update sys_journal set owed = 'drop table never_made\nalter table thing drop index leftover';
    alter table thing add unique leftover (created_by)`);
    await database.transaction(async (transaction) => {
      const records = mutatorOf(transaction);
      for (const id of ['c', 'd']) await records.insert('thing', ...row(id, { created_by: 'one' }));
    });
    expect([raw.schema(), ids()]).toEqual([schema, ['a', 'b', 'c', 'd']]);
  },
);
