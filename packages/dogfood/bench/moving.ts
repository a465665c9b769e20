import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createRuntime, systemCaller } from '@objectsmith/runtime';
import Sqlite from 'better-sqlite3';
import { scratchSchema } from './scratch-schema.js';
import { numbers } from './server.js';

// Times `tenant export`, `tenant import` and `copy-database`. Each argument is the URL of a database server to copy to.

const BIN = fileURLToPath(new URL('../../cli/bin/objectsmith.js', import.meta.url));
const ROWS = Number(process.env.ROWS ?? 200_000);
const STAMP = "'2025-01-01T00:00:00.000Z'";
const PEAK =
  "data:text/javascript,process.on('exit',()=>console.log(process.resourceUsage().maxRSS))";

const folder = mkdtempSync(join(tmpdir(), 'objectsmith-bench-'));
const [source, archive] = [join(folder, 'data.db'), join(folder, 'tenant.tar.gz')];
const SETTINGS = {
  OS_DATABASE_URL: `file:${source}`,
  OS_TENANCY_POSTURE: 'isolated',
  OS_SECRET: 'the secret of a benchmark, which is thrown away',
  OS_ADMIN_PASSWORD: 'a password of the benchmark',
  OS_LOG_LEVEL: 'error',
};

async function fill(): Promise<void> {
  const fields = {
    code: { type: 'text', unique: true },
    amount: { type: 'currency' },
    due: { type: 'date' },
    parent: { type: 'lookup', reference: 'deal' },
    note: { type: 'textarea' },
  };
  const manifest = {
    id: 'com.bench.moving',
    version: '1.0.0',
    objects: [{ name: 'deal', fields }],
  };
  const runtime = await createRuntime({ env: SETTINGS });
  await runtime.protocol.loadCodePackages(systemCaller(), { manifests: [manifest] });
  await runtime.close();
  const id = (number: string): string => `printf('%08x-0000-7000-8000-000000000000', ${number})`;
  new Sqlite(source)
    .exec(
      `${numbers(ROWS)} insert into deal (id, organization_id, created_at, updated_at, code, amount, due, parent, note)
      select ${id('i')}, (select id from sys_organization), ${STAMP}, ${STAMP}, 'D-' || i, i / 4.0, '2025-03-01',
        ${id('(i + 1) / 2')}, hex(randomblob(70)) from n`,
    )
    .close();
}

/** Runs a command with a small heap: one that held its rows in memory would crash. */
function measure(label: string, args: string[], env: Record<string, string> = {}): void {
  const started = performance.now();
  const output = execFileSync(
    process.execPath,
    ['--max-old-space-size=96', '--import', PEAK, BIN, ...args],
    { env: { ...process.env, ...SETTINGS, ...env }, encoding: 'utf8' },
  );
  const seconds = ((performance.now() - started) / 1000).toFixed(1);
  const megabytes = Math.round(Number(output.trim().split('\n').at(-1)) / 1024);
  console.log(`${label}: ${seconds} s, ${megabytes} MB`);
}

try {
  await fill();
  measure('Export', ['tenant', 'export', 'default', archive]);
  const targets = [`file:${join(folder, 'copy.db')}`];
  for (const url of process.argv.slice(2)) {
    targets.push((await scratchSchema(url)).env.OS_DATABASE_URL ?? '');
  }
  for (const url of targets) {
    const [kind = ''] = url.split(':');
    // The copy that is measured is a second try, after one that was killed on its way.
    const { signal } = spawnSync(process.execPath, [BIN, 'copy-database', url], {
      env: { ...process.env, ...SETTINGS },
      timeout: 2500,
      killSignal: 'SIGKILL',
    });
    if (signal === null) throw new Error('The first copy ended before it was killed.');
    measure(`Copy to ${kind}`, ['copy-database', url]);
    measure(`Import into ${kind}`, ['tenant', 'import', archive, '--slug', 'copy'], {
      OS_DATABASE_URL: url,
    });
  }
} finally {
  rmSync(folder, { recursive: true });
}
