import { NotMeasured } from '../not-measured.js';
import type { Git } from './git.js';

/** What the working tree is compared with. */
export interface Base {
  /** A commit, or the empty tree. */
  id: string;
  label: string;
}

/** All packages share one version, so one of them speaks for the rest. */
export const VERSIONED_FILE = 'packages/spec/package.json';

/** Whether a `package.json` has never been through a release. */
export function isUnreleased(packageJson: string | undefined): boolean {
  return !packageJson || (JSON.parse(packageJson) as { version: string }).version === '0.0.0';
}

/**
 * The merge base with `given`, or else with main. Where that would compare a commit with itself, or
 * there is no main, or `given` is "last-release", the base is the last release: the gates then judge
 * what the next one would ship.
 */
export function findBase(git: Git, given: string | undefined): Base {
  const ref =
    given ?? ['origin/main', 'main'].find((name) => git.ask('rev-parse', '--verify', name));
  if (ref === undefined || ref === 'last-release') return lastRelease(git);
  const id = git.ask('merge-base', ref, 'HEAD')?.trim();
  if (!id) {
    throw new NotMeasured(
      `There is no merge base with "${ref}". Fetch it and its history (git fetch --unshallow), or name another base in GATES_BASE.`,
    );
  }
  const isSame = id === git.run('rev-parse', 'HEAD').trim() && !git.run('status', '--porcelain');
  return isSame ? lastRelease(git) : { id, label: `${ref} (${id.slice(0, 7)})` };
}

function lastRelease(git: Git): Base {
  if (isUnreleased(git.ask('show', `HEAD:${VERSIONED_FILE}`))) {
    const id = git.run('hash-object', '-t', 'tree', '--stdin').trim();
    return { id, label: 'the start (nothing is released yet)' };
  }
  const [id = '', parent] = git
    .run('log', '-1', '--format=%H %P', '-G"version":', '--', VERSIONED_FILE)
    .trim()
    .split(' ');
  // The oldest commit of a shallow clone seems to add every line, and has no parent.
  if (!parent && git.run('rev-parse', '--is-shallow-repository').trim() === 'true') {
    throw new NotMeasured(
      'The last release is not in this history. Run "git fetch --unshallow", or name a base in GATES_BASE.',
    );
  }
  return { id, label: `the ${parent ? 'last release' : 'first commit'} (${id.slice(0, 7)})` };
}
