import { randomUUID } from 'node:crypto';
import mysql from 'mysql2/promise';
import pg from 'pg';

/** A new schema on a database server. It is left behind. */
export interface ScratchSchema {
  name: string;
  /** The settings of a server that uses it. */
  env: Record<string, string>;
  run(sql: string): Promise<void>;
  connect(): Promise<SqlSession>;
}

/** A connection that stays open, so that only its statements are timed. */
export interface SqlSession {
  rows(sql: string): Promise<unknown[][]>;
  close(): Promise<unknown>;
}

/** The same `id` gives the same schema again. */
export async function scratchSchema(
  url: string,
  id: string = randomUUID(),
): Promise<ScratchSchema> {
  const [address, schema] = [new URL(url), `bench_${id.slice(0, 8)}`];
  const isMysql = address.protocol === 'mysql:';
  if (isMysql) address.pathname = schema;
  else address.searchParams.set('schema', schema);
  async function open(): Promise<SqlSession> {
    if (isMysql) {
      const allowPublicKeyRetrieval = address.hostname === '127.0.0.1';
      const options = { uri: url, multipleStatements: true, allowPublicKeyRetrieval };
      const client = await mysql.createConnection({ ...options, rowsAsArray: true });
      return {
        rows: async (sql) => (await client.query(sql))[0] as unknown[][],
        close: () => client.end(),
      };
    }
    const client = new pg.Client(url);
    await client.connect();
    return {
      rows: async (text) => (await client.query({ text, rowMode: 'array' })).rows,
      close: () => client.end(),
    };
  }
  async function connect(): Promise<SqlSession> {
    const session = await open();
    await session.rows(`${isMysql ? 'use' : 'set search_path ='} ${schema}`);
    return session;
  }
  async function send(session: SqlSession, sql: string): Promise<void> {
    await session.rows(sql).finally(() => session.close());
  }
  await send(await open(), `create schema if not exists ${schema}`);
  return {
    name: schema,
    env: { OS_DATABASE_URL: address.href, OS_SECRET: id },
    run: async (sql) => send(await connect(), sql),
    connect,
  };
}
