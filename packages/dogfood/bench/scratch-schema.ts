import { randomUUID } from 'node:crypto';
import pg from 'pg';

/** A new schema in a PostgreSQL database. It is left behind. */
export interface ScratchSchema {
  /** The settings of a server that uses it. */
  env: Record<string, string>;
  run(sql: string): Promise<void>;
}

export async function scratchSchema(url: string): Promise<ScratchSchema> {
  const [address, schema] = [new URL(url), `bench_${randomUUID().slice(0, 8)}`];
  address.searchParams.set('schema', schema);
  async function run(sql: string): Promise<void> {
    const client = new pg.Client(url);
    await client.connect();
    await client.query(`set search_path = ${schema}; ${sql}`).finally(() => client.end());
  }
  await run(`create schema ${schema}`);
  return { env: { OS_DATABASE_URL: address.href, OS_SECRET: randomUUID() }, run };
}
