import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ACCOUNT, program } from './database-server.js';
import { freePort } from './free-port.js';
import { connect } from './sql-client.js';

/**
 * Starts a throwaway PgBouncer in transaction mode, with so many sessions of a PostgreSQL server. It hands them
 * out in rotation, and they round numbers, so that whatever rests on a session shows. The caller removes it.
 */
export async function startPooler(serverUrl, sessions) {
  const url = new URL(serverUrl);
  const folder = mkdtempSync(join(tmpdir(), 'objectsmith-pgbouncer-'));
  const port = await freePort();
  writeFileSync(join(folder, 'users'), `"${url.username}" "${url.password}"\n`);
  writeFileSync(
    join(folder, 'pgbouncer.ini'),
    [
      '[databases]',
      `* = host=${url.hostname} port=${url.port} connect_query='set extra_float_digits = -10'`,
      '[pgbouncer]',
      'listen_addr = 127.0.0.1',
      `listen_port = ${port}`,
      'unix_socket_dir =',
      'auth_type = scram-sha-256',
      'auth_file = users',
      'pool_mode = transaction',
      `default_pool_size = ${sessions}`,
      'max_client_conn = 500',
      'server_round_robin = 1',
    ].join('\n'),
  );
  if (ACCOUNT) chownSync(folder, ACCOUNT.uid, ACCOUNT.gid);
  url.port = String(port);

  let child;
  const isRunning = () => child?.exitCode === null && child.signalCode === null;
  const kill = () => child?.kill('SIGKILL');
  const pooler = {
    url: url.href,
    async start() {
      let log = '';
      const options = { ...ACCOUNT, cwd: folder, stdio: ['ignore', 'ignore', 'pipe'] };
      child = spawn(program('pgbouncer'), ['pgbouncer.ini'], options);
      child.stderr.on('data', (text) => (log = (log + text).slice(-4000)));
      for (const deadline = Date.now() + 20_000; ; await sleep(20)) {
        try {
          return await (await connect(pooler.url)).close();
        } catch (cause) {
          if (isRunning() && Date.now() < deadline) continue;
          throw new Error(`PgBouncer did not start:\n${log}`, { cause });
        }
      }
    },
    async crash() {
      if (isRunning() && kill()) await once(child, 'exit');
    },
    async remove() {
      await pooler.crash();
      process.off('exit', kill);
      rmSync(folder, { recursive: true, force: true });
    },
  };
  process.on('exit', kill);
  await pooler.start();
  return pooler;
}
