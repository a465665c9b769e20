import { hash } from 'node:crypto';
import { join } from 'node:path';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import Sqlite from 'better-sqlite3';
import { inject } from 'vitest';

/** The server that this run tests on, as `{kind, url}`, with a `pooledUrl` for apps if they go through a pooler. There is none for SQLite. */
export const SERVER = inject('server');

/** `sqlite`, `postgres`, or `mysql` for MariaDB too. */
export const DIALECT = SERVER?.url.split(':')[0] ?? 'sqlite';

/** No index of `pg_class` starts with the schema, and it holds the tables of every test so far. */
const POSTGRES_TABLES = `pg_depend join pg_class c on c.oid = objid and relkind = 'r'
  and refclassid = 'pg_namespace'::regclass and refobjid = current_schema()::regnamespace`;

const CATALOG = {
  sqlite: {
    columns: `select m.name as "table", c.name, c.type from sqlite_master m, pragma_table_info(m.name) c
      where m.type = 'table' order by 1, 2`,
    indexes: `select tbl_name as "table", name, sql from sqlite_master where type = 'index' order by 1, 2`,
  },
  postgres: {
    columns: `select relname as "table", attname as name, atttypid as type from ${POSTGRES_TABLES}
      join pg_attribute on attrelid = c.oid and attnum > 0 and not attisdropped order by 1, 2`,
    indexes: `select relname as "table", indexrelid::regclass::text as name,
      replace(pg_get_indexdef(indexrelid), current_schema() || '.', '') as indexdef
      from ${POSTGRES_TABLES} join pg_index on indrelid = c.oid order by 1, 2`,
  },
  mysql: {
    columns: `select table_name as "table", column_name as name, column_type as type
      from information_schema.columns where table_schema = database() order by 1, 2`,
    indexes: `select table_name as "table", index_name as name, column_name as part
      from information_schema.statistics where table_schema = database() order by 1, 2, 3`,
  },
}[DIALECT];

let worker;

/** Asks another thread and waits, so that a test reads its database the same way whatever it is. */
function ask(question) {
  if (!worker) {
    const { port1, port2: answers } = new MessageChannel();
    const done = new Int32Array(new SharedArrayBuffer(4));
    const options = { workerData: { answers, done }, transferList: [answers], execArgv: [] };
    worker = {
      thread: new Worker(new URL('sql-client.js', import.meta.url), options),
      port1,
      done,
    };
    worker.thread.unref();
  }
  Atomics.store(worker.done, 0, 0);
  worker.thread.postMessage(question);
  // The call to wake up for the previous answer may come only now.
  while (Atomics.load(worker.done, 0) === 0) {
    if (Atomics.wait(worker.done, 0, 0, 50_000) === 'timed-out') {
      worker = undefined;
      throw new Error(`No answer to: ${question.sql}`);
    }
  }
  const { rows, message } = receiveMessageOnPort(worker.port1).message;
  if (message !== undefined) throw new Error(message);
  return rows;
}

function inFolder(folder) {
  const filename = join(folder, 'data.db');
  return {
    url: `file:${filename}`,
    sql(text, ...params) {
      const readonly = /^\s*(select|explain|pragma)/.test(text);
      // Two copies of SQLite in one process do not see each other's locks: one would cut the
      // log's index from under the other, which ends the process. So this takes the app's copy.
      if (inject('driver') === 'sqlite3') return ask({ filename, sql: text, params, readonly });
      const database = new Sqlite(filename, { readonly });
      try {
        if (!readonly && params.length === 0) {
          return void database.exec(text);
        }
        const statement = database.prepare(text);
        return statement.reader ? statement.all(...params) : void statement.run(...params);
      } finally {
        database.close();
      }
    },
  };
}

function onServer(folder, { url, pooledUrl = url }) {
  const namespace = `test_${hash('sha256', folder).slice(0, 16)}`;
  ask({ url, sql: `create schema if not exists ${namespace}` });
  return {
    url:
      DIALECT === 'postgres' ? `${pooledUrl}?schema=${namespace}` : url.replace(/\w+$/, namespace),
    sql: (sql, ...params) => ask({ url, namespace, sql, params }),
  };
}

/** The database that belongs to a folder: a file in it, or a schema on the server. It is read past the runtime. */
export function databaseOf(folder, server = SERVER) {
  const { url, sql } = server ? onServer(folder, server) : inFolder(folder);
  return {
    url,
    sql,
    columnsOf: (table) =>
      sql(CATALOG.columns)
        .filter((column) => column.table === table)
        .map(({ name }) => name),

    /** Every table with its columns and indexes. */
    schema: () => ({ columns: sql(CATALOG.columns), indexes: sql(CATALOG.indexes) }),

    /** Everything stored, apart from the audit, which notes refusals too, and the rounds that changes get in the background. */
    stored() {
      const schema = this.schema();
      const tables = new Set(schema.columns.map(({ table }) => table));
      tables.delete('sys_metadata_audit');
      const rows = [...tables].map((table) => [
        table,
        sql(`select * from "${table}"`)
          .map(({ round, last_round, ...row }) => row)
          .map((row) => [JSON.stringify(row), row])
          .sort(([a], [b]) => (a < b ? -1 : 1))
          .map(([, row]) => row),
      ]);
      return { schema, rows: Object.fromEntries(rows) };
    },
  };
}
