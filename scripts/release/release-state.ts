import { basename } from 'node:path';
import type { Repo } from '../repo/repo.js';

interface PreState {
  mode: 'pre' | 'exit';
  tag: string;
  /** Those that a prerelease has taken in. Their files stay until the stable release. */
  changesets: string[];
}

function preState(repo: Repo): PreState | undefined {
  const state = JSON.parse(repo.read('.changeset/pre.json') ?? 'null') as PreState | null;
  return state?.mode === 'pre' ? state : undefined;
}

/** The npm tag that a release gets. */
export function distTag(repo: Repo): string {
  return preState(repo)?.tag ?? 'latest';
}

/** The changesets that no version has taken in yet. */
export function pendingChangesets(repo: Repo): string[] {
  const taken = ['README', ...(preState(repo)?.changesets ?? [])];
  return repo.files('.changeset/*.md').filter((path) => !taken.includes(basename(path, '.md')));
}
