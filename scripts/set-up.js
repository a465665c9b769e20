// Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const STAMP = join(ROOT, 'node_modules', '.installed');
const ENV = {
  ...process.env,
  PATH: join(ROOT, 'node_modules', '.bin') + delimiter + (process.env.PATH ?? ''),
  TURBO_TELEMETRY_DISABLED: '1',
  TURBO_NO_UPDATE_NOTIFIER: '1',
};

/**
 * Runs a tool at the repository's root, and exits with its status if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {Record<string, string>} [env] Further environment variables.
 * @returns {void}
 */
export function run(command, args, env = {}) {
  const shell = process.platform === 'win32';
  const { status, error } = spawnSync(command, args, {
    cwd: ROOT,
    env: { ...ENV, ...env },
    stdio: 'inherit',
    shell,
  });
  if (status === 0) return;
  console.error(`\n"${command} ${args.join(' ')}" failed. ${error?.message ?? ''}`);
  process.exit(status ?? 1);
}

/**
 * Installs with the pinned pnpm and builds, skipping whatever is already up to date.
 * @param {string} [only] A workspace package: install just what it needs.
 * @returns {void}
 */
export function setUp(only) {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    console.error(`Objectsmith needs Node 20.19 or later; this is ${process.version}.`);
    process.exit(1);
  }
  install(only);
  const filter = only ? [`--filter=${only}...`] : [];
  run('turbo', ['run', 'build', '--output-logs=errors-only', '--ui=stream', ...filter]);
}

/**
 * @param {string | undefined} only
 * @returns {void}
 */
function install(only) {
  const lockfile = createHash('sha256').update(readFileSync(join(ROOT, 'pnpm-lock.yaml')));
  const everything = `${lockfile.digest('hex')} ${process.versions.modules}`;
  const wanted = only ? `${everything} ${only}` : everything;
  const installed = existsSync(STAMP) ? readFileSync(STAMP, 'utf8') : '';
  if (installed === everything || installed === wanted) return;

  console.log('Installing. Where SQLite has to be compiled, this takes a few minutes, once.');
  const { packageManager } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const filter = only ? ['--filter=.', `--filter=${only}...`] : [];
  const flags = ['--frozen-lockfile', '--config.confirmModulesPurge=false'];
  run('npx', ['--yes', packageManager, 'install', ...flags, ...filter]);
  writeFileSync(STAMP, wanted);
}
