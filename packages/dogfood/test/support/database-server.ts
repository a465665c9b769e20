import { execFile, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { freePort } from './free-port.js';
import { connect } from './sql-client.js';

/** PostgreSQL does not run as root, so under root every server runs as `nobody`. */
export const ACCOUNT = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;

const DEBIAN_POSTGRES = '/usr/lib/postgresql';

export function program(name) {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES).sort().reverse() : [];
  const found = [
    ...process.env.PATH.split(delimiter),
    ...versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin')),
    '/usr/sbin',
  ]
    .map((folder) => join(folder, name))
    .find(existsSync);
  if (found) return found;
  throw new Error(
    `"${name}" is not installed. Debian has postgresql, mariadb-server and pgbouncer.`,
  );
}

function mysqlFamily({ data, port, password, file }, name, options) {
  const users = `create user if not exists tester identified by '${password}';\ngrant all on *.* to tester;\ncreate database if not exists test;\n`;
  return {
    url: `mysql://tester:${password}@127.0.0.1:${port}/test`,
    serve: [
      program(name),
      '--no-defaults',
      `--datadir=${data}`,
      `--tmpdir=${dirname(data)}`,
      `--socket=${join(dirname(data), 'socket')}`,
      `--init-file=${file('users.sql', users)}`,
      '--bind-address=127.0.0.1',
      `--port=${port}`,
      '--skip-name-resolve',
      '--max-connections=500',
      '--max-allowed-packet=16M',
      '--innodb-flush-log-at-trx-commit=2',
      '--innodb-file-per-table=0',
      '--innodb-autoextend-increment=8',
      '--innodb-doublewrite=0',
      '--innodb-stats-persistent=0',
      '--innodb-buffer-pool-size=512M',
      ...options,
    ],
    tls: ({ ca, cert, key }) => [`--ssl-ca=${ca}`, `--ssl-cert=${cert}`, `--ssl-key=${key}`],
    crash: 'SIGKILL',
  };
}

// Their default collations ignore case or follow a language, as most servers' do. They write to the
// operating system and do not wait for the disk, which outlasts any crash but the machine's.
const KINDS = {
  postgres: ({ data, port, password, file }) => ({
    url: `postgres://tester:${password}@127.0.0.1:${port}/postgres`,
    create: [
      program('initdb'),
      ...['-D', data, '-U', 'tester', '-E', 'UTF8', '-A', 'scram-sha-256', '--no-sync'],
      ...['--locale=C', '--locale-provider=icu', '--icu-locale=en', '--wal-segsize=1'],
      `--pwfile=${file('password', password)}`,
    ],
    serve: [
      program('postgres'),
      ...['-D', data, '-p', String(port), '-h', '127.0.0.1', '-k', '', '-N', '500', '-F'],
      // The tests leave tens of thousands of tables behind, which need no upkeep.
      ...['--autovacuum=off', '--track_counts=off', '--shared_buffers=512MB'],
      ...[
        '--wal_level=minimal',
        '--max_wal_senders=0',
        '--full_page_writes=off',
        '--max_wal_size=1GB',
      ],
    ],
    tls: ({ ca, cert, key }) => [
      '--ssl=on',
      `--ssl_ca_file=${ca}`,
      `--ssl_cert_file=${cert}`,
      `--ssl_key_file=${key}`,
    ],
    // This ends all its processes at once, and the next start recovers as after a crash.
    crash: 'SIGQUIT',
  }),
  mariadb(place) {
    const small = ['--innodb-log-file-size=16M', '--debug-no-sync', '--innodb-flush-method=nosync'];
    return {
      ...mysqlFamily(place, 'mariadbd', small),
      create: [
        program('mariadb-install-db'),
        ...['--no-defaults', `--datadir=${place.data}`, '--skip-test-db', '--skip-name-resolve'],
        ...small,
      ],
    };
  },
  mysql: (place) => ({
    ...mysqlFamily(place, 'mysqld', [
      '--mysqlx=0',
      '--skip-log-bin',
      '--innodb-flush-method=nosync',
    ]),
    create: [
      program('mysqld'),
      '--no-defaults',
      '--initialize-insecure',
      `--datadir=${place.data}`,
    ],
  }),
};

/**
 * Starts a throwaway server on a free loopback port, with a password of its own. `certificates` holds
 * `ca`, `cert` and `key` in PEM. The caller removes it.
 */
export async function startDatabaseServer(kind, { certificates, within = tmpdir() } = {}) {
  const folder = mkdtempSync(join(within, `objectsmith-${kind}-`));
  const own = (path) => (ACCOUNT && chownSync(path, ACCOUNT.uid, ACCOUNT.gid), path);
  function file(name, text) {
    writeFileSync(join(folder, name), text, { mode: 0o600 });
    return own(join(folder, name));
  }
  const options = { ...ACCOUNT, cwd: own(folder) };
  const { url, create, serve, tls, crash } = KINDS[kind]({
    data: join(folder, 'data'),
    port: await freePort(),
    password: randomBytes(12).toString('hex'),
    file,
  });
  if (certificates) {
    const paths = Object.entries(certificates).map(([name, pem]) => [name, file(name, pem)]);
    serve.push(...tls(Object.fromEntries(paths)));
  }

  let child;
  const isRunning = () => child?.exitCode === null && child.signalCode === null;
  const kill = () => child?.kill(crash);
  const server = {
    kind,
    url,
    isRunning,
    async start() {
      let log = '';
      child = spawn(serve[0], serve.slice(1), { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
      child.stderr.on('data', (text) => (log = (log + text).slice(-4000)));
      for (const deadline = Date.now() + 60_000; ; await sleep(50)) {
        try {
          return await (await connect(url)).close();
        } catch (cause) {
          if (isRunning() && Date.now() < deadline) continue;
          throw new Error(`${kind} did not start:\n${log}`, { cause });
        }
      }
    },
    /** Ends it with no warning to anyone. */
    async crash() {
      if (isRunning() && kill()) await once(child, 'exit');
    },
    async remove() {
      await server.crash();
      process.off('exit', kill);
      rmSync(folder, { recursive: true, force: true });
    },
  };
  process.on('exit', kill);
  try {
    await promisify(execFile)(create[0], create.slice(1), options);
    await server.start();
  } catch (error) {
    await server.remove();
    throw error;
  }
  return server;
}
