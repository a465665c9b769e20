import { randomUUID } from 'node:crypto';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createClient, type Client } from '@objectsmith/client';
import Sqlite from 'better-sqlite3';
import { freePort } from '../test/support/free-port.js';
import { scratchSchema, type SqlSession } from './scratch-schema.js';
import { serveCommand } from './speed/objectsmith.js';
import { Program } from './speed/program.js';
import { OPERATOR } from './speed/work.js';

/** By default, the same small heap for every size of table: work that held its rows in memory would crash. */
const HEAP_MB = 96;

export interface BenchServer {
  program: Program;
  operator: Client;
  /** Fills tables past the runtime, which is how a million rows take seconds. */
  fill: (sql: string) => Promise<void>;
  connect: () => Promise<SqlSession>;
  /** Starts another process on the same database, and gives the operator's client for it. */
  startNode: () => Promise<Client>;
}

interface ServerOptions {
  heapMegabytes?: number;
  database?: string;
  settings?: Record<string, string>;
  /** A folder that keeps the database for the next run: the SQLite file, or the id of a server's schema. */
  folder?: string;
}

/** Runs work against a server process on loopback with a new database, and removes both. */
export async function withServer(
  posture: string,
  work: (server: BenchServer) => Promise<void>,
  { heapMegabytes = HEAP_MB, database, settings, folder: kept }: ServerOptions = {},
): Promise<void> {
  const folder = kept ?? mkdtempSync(join(tmpdir(), 'objectsmith-bench-'));
  const schema =
    database === undefined ? undefined : await scratchSchema(database, schemaIdIn(folder));
  const env = {
    ...schema?.env,
    ...settings,
    NODE_OPTIONS: `--max-old-space-size=${heapMegabytes}`,
    OS_TENANCY_POSTURE: posture,
    OS_LOG_LEVEL: 'error',
  };
  const path = join(folder, '.objectsmith/data.db');
  const programs: Program[] = [];
  async function start(): Promise<{ program: Program; operator: Client }> {
    const port = await freePort();
    const program = await Program.start(folder, port, serveCommand(port, env));
    programs.push(program);
    const operator = createClient({ url: program.url });
    await operator.signIn(OPERATOR.email, OPERATOR.password);
    return { program, operator };
  }
  try {
    await work({
      ...(await start()),
      startNode: async () => (await start()).operator,
      async connect() {
        if (schema) return schema.connect();
        const file = new Sqlite(path, { readonly: true });
        return {
          rows: (sql) => Promise.resolve(file.prepare(sql).raw().all() as unknown[][]),
          close: () => Promise.resolve(file.close()),
        };
      },
      async fill(sql) {
        if (schema) await schema.run(sql);
        else {
          const file = new Sqlite(path);
          file.exec(`pragma cache_size = -400000; ${sql}`).close();
        }
      },
    });
  } catch (error) {
    for (const program of programs) console.error(program.endOfLog);
    throw error;
  } finally {
    for (const program of programs) await program.stop();
    if (kept === undefined) rmSync(folder, { recursive: true });
  }
}

function schemaIdIn(folder: string): string {
  const file = join(folder, 'schema-id');
  if (!existsSync(file)) writeFileSync(file, randomUUID());
  return readFileSync(file, 'utf8');
}

/** SQL for the numbers from 1 to `count`, as the column `i` of the table `n`. */
export function numbers(count: number): string {
  return `with recursive n(i) as (select 1 union all select i + 1 from n where i < ${count})`;
}

/** How many milliseconds some work takes. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}
