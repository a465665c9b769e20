import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createClient, type Client } from '@objectsmith/client';
import Sqlite from 'better-sqlite3';
import { freePort } from '../test/support/free-port.js';
import { scratchSchema } from './scratch-schema.js';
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
}

/** Runs work against a server process on loopback with a new database, and removes both. */
export async function withServer(
  posture: string,
  work: (server: BenchServer) => Promise<void>,
  { heapMegabytes = HEAP_MB, postgres }: { heapMegabytes?: number; postgres?: string } = {},
): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'objectsmith-bench-'));
  const port = await freePort();
  const schema = postgres === undefined ? undefined : await scratchSchema(postgres);
  const command = serveCommand(port, {
    ...schema?.env,
    NODE_OPTIONS: `--max-old-space-size=${heapMegabytes}`,
    OS_TENANCY_POSTURE: posture,
    OS_LOG_LEVEL: 'error',
  });
  let program: Program | undefined;
  try {
    program = await Program.start(folder, port, command);
    const operator = createClient({ url: program.url });
    await operator.signIn(OPERATOR.email, OPERATOR.password);
    await work({
      program,
      operator,
      async fill(sql) {
        if (schema) await schema.run(sql);
        else new Sqlite(join(folder, '.objectsmith/data.db')).exec(sql).close();
      },
    });
  } catch (error) {
    if (program) console.error(program.endOfLog);
    throw error;
  } finally {
    await program?.stop();
    rmSync(folder, { recursive: true });
  }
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
