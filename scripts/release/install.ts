import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Repo } from '../repo/repo.js';
import type { Rehearsal } from './rehearsal.js';

const ADDON = 'better-sqlite3';
const BINARY = 'build/Release/better_sqlite3.node';
const QUIET = ['--no-audit', '--no-fund'];

/** Installs from a Git URL into an empty folder, and gives the folder. */
export async function installFromGit(rehearsal: Rehearsal, url: string): Promise<string> {
  const folder = emptyProject(rehearsal, {});
  await rehearsal.run('npm', ['install', url, ...QUIET], folder);
  return folder;
}

/**
 * Installs the CLI into an empty folder, and gives the folder. Our packages come from `registry`, and
 * the others from wherever the user's npm gets them.
 *
 * Where no prebuilt SQLite addon can be fetched, it takes minutes to compile. So with `donor`, the addon
 * is pinned to the version of that checkout, and given the binary that was built there for this Node.
 * Every other install script still runs.
 */
export async function installFromRegistry(
  rehearsal: Rehearsal,
  registry: string,
  tag: string,
  donor: Repo | undefined,
): Promise<string> {
  const install = [
    'install',
    `@objectsmith/cli@${tag}`,
    `--@objectsmith:registry=${registry}`,
    ...QUIET,
  ];
  if (!donor) {
    const folder = emptyProject(rehearsal, {});
    await rehearsal.run('npm', install, folder);
    return folder;
  }
  const built = join(donor.root, 'packages/driver-sql/node_modules', ADDON);
  const { version } = readJson(join(built, 'package.json')) as { version: string };
  const folder = emptyProject(rehearsal, { overrides: { [ADDON]: version } });
  await rehearsal.run('npm', [...install, '--ignore-scripts'], folder);

  const { packages } = readJson(join(folder, 'package-lock.json')) as {
    packages: Record<string, { hasInstallScript?: boolean }>;
  };
  for (const [path, { hasInstallScript }] of Object.entries(packages)) {
    if (basename(path) === ADDON) cpSync(join(built, BINARY), join(folder, path, BINARY));
    else if (hasInstallScript) {
      await rehearsal.run('npm', ['rebuild', path.replace(/^.*node_modules\//, '')], folder);
    }
  }
  return folder;
}

function emptyProject(rehearsal: Rehearsal, settings: object): string {
  const folder = rehearsal.folder('user');
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, ...settings }));
  return folder;
}

function readJson(path: string): unknown {
  return JSON.parse(readFileSync(path, 'utf8'));
}
