import { randomUUID } from 'node:crypto';
import mysql from 'mysql2/promise';
import pg from 'pg';

/** A new schema on a database server. It is left behind. */
export interface ScratchSchema {
  /** The settings of a server that uses it. */
  env: Record<string, string>;
  run(sql: string): Promise<void>;
}

export async function scratchSchema(url: string): Promise<ScratchSchema> {
  const [address, schema] = [new URL(url), `bench_${randomUUID().slice(0, 8)}`];
  const isMysql = address.protocol === 'mysql:';
  if (isMysql) address.pathname = schema;
  else address.searchParams.set('schema', schema);
  async function send(...statements: string[]): Promise<void> {
    if (isMysql) {
      const allowPublicKeyRetrieval = address.hostname === '127.0.0.1';
      const options = { uri: url, multipleStatements: true, allowPublicKeyRetrieval };
      const client = await mysql.createConnection(options);
      await client.query(statements.join(';')).finally(() => client.end());
    } else {
      const client = new pg.Client(url);
      await client.connect();
      // One by one, since several in one text are a transaction, which `vacuum` refuses.
      await Promise.all(statements.map((sql) => client.query(sql))).finally(() => client.end());
    }
  }
  await send(`create schema ${schema}`);
  return {
    env: { OS_DATABASE_URL: address.href, OS_SECRET: randomUUID() },
    run: (sql) => send(`${isMysql ? 'use' : 'set search_path ='} ${schema}`, sql),
  };
}
