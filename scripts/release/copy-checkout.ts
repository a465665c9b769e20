import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Repo } from '../repo/repo.js';
import type { Rehearsal } from './rehearsal.js';

/** The working tree, untracked files included, as the one commit of a new repository. */
export async function copySources(rehearsal: Rehearsal, repo: Repo): Promise<Repo> {
  const root = rehearsal.folder('copy');
  for (const path of repo.files('**')) cpSync(join(repo.root, path), join(root, path));
  for (const args of [
    ['init', '--initial-branch=main'],
    ['config', 'user.name', 'Dry run'],
    ['config', 'user.email', 'dry-run@example.com'],
    ['config', 'tag.gpgSign', 'false'],
    ['add', '--all'],
    ['commit', '--no-verify', '--no-gpg-sign', '--message=Copy the checkout'],
  ]) {
    await rehearsal.run('git', args, root);
  }
  return new Repo(root);
}

/**
 * Gives the copy what an install and a build would. No build depends on a version, and pnpm needs only
 * the links between packages, to put the new versions in place of `workspace:*`.
 */
export function copyBuilds(repo: Repo, copy: Repo): void {
  for (const { folder, needs } of copy.published) {
    cpSync(join(repo.root, folder, 'dist'), join(copy.root, folder, 'dist'), { recursive: true });
    for (const other of copy.packages.filter(({ name }) => needs.includes(name))) {
      const link = join(copy.root, folder, 'node_modules', other.name);
      mkdirSync(dirname(link), { recursive: true });
      symlinkSync(join(copy.root, other.folder), link, 'junction');
    }
  }
}
