import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createClient, type Client } from '@objectsmith/client';
import Sqlite from 'better-sqlite3';

const BIN = fileURLToPath(new URL('../../cli/bin/objectsmith.js', import.meta.url));
const OPERATOR = { email: 'operator@example.com', password: 'a-benchmark-password' };

/** By default, the same small heap for every size of table: work that held its rows in memory would crash. */
const HEAP_MB = 96;

export interface BenchServer {
  url: string;
  operator: Client;
  /** Fills tables past the runtime, which is how a million rows take seconds. */
  fill(sql: string): void;
  /** The most memory that the server has held, in MB. Linux only. */
  peakMegabytes(): number;
  /** The processor time that the server has used. Linux only. */
  cpuSeconds(): number;
}

/** Runs work against a server process on loopback with a new database, and removes both. */
export async function withServer(
  posture: string,
  work: (server: BenchServer) => Promise<void>,
  heapMegabytes = HEAP_MB,
): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'objectsmith-bench-'));
  const env = {
    OS_PORT: '0',
    OS_TENANCY_POSTURE: posture,
    OS_LOG_LEVEL: 'error',
    OS_ADMIN_EMAIL: OPERATOR.email,
    OS_ADMIN_PASSWORD: OPERATOR.password,
  };
  const child = spawn(process.execPath, [`--max-old-space-size=${heapMegabytes}`, BIN, 'serve'], {
    cwd: folder,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [banner] = (await once(child.stdout, 'data')) as [Buffer];
    const url = /http:\S+/.exec(String(banner))?.[0] ?? '';
    const operator = createClient({ url });
    await operator.signIn(OPERATOR.email, OPERATOR.password);
    await work({
      url,
      operator,
      fill: (sql) => new Sqlite(join(folder, '.objectsmith/data.db')).exec(sql).close(),
      cpuSeconds() {
        const columns = readFileSync(`/proc/${String(child.pid)}/stat`, 'utf8').split(' ');
        return (Number(columns[13]) + Number(columns[14])) / 100;
      },
      peakMegabytes: () =>
        Math.round(
          Number(
            /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${String(child.pid)}/status`, 'utf8'))?.[1],
          ) / 1024,
        ),
    });
  } finally {
    child.kill();
    await once(child, 'exit');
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
