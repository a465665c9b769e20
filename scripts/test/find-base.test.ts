import { expect, it } from 'vitest';
import { findBase } from '../repo/find-base.js';
import { Git } from '../repo/git.js';
import { TempRepo, tempRepo } from './support/temp-repo.js';

const baseOf = (repo, given) => findBase(new Git(repo.root), given);
const release = (repo) => repo.edit('packages/spec/package.json', '0.0.0', '0.1.0').commit();

function cloneOf({ root }, ...options) {
  const clone = new TempRepo();
  clone.git('clone', ...options, `file://${root}`, '.');
  return clone;
}

it('is the merge base on a branch, however far main has moved', async () => {
  const repo = await tempRepo();
  const fork = repo.git('rev-parse', 'HEAD');
  repo.write({ 'on-main': '' }).commit().git('switch', '--create', 'topic', fork);
  expect(baseOf(repo.write({ 'on-topic': '' }).commit()).id).toBe(fork);
});

it('is the start before a release, with or without a main', async () => {
  const repo = await tempRepo();
  expect(baseOf(repo).label).toMatch(/^the start/);
  expect(baseOf(cloneOf(repo, '--depth=1')).label).toMatch(/^the start/);
  repo.git('branch', '--move', 'trunk');
  expect(baseOf(repo).label).toMatch(/^the start/);
});

it('is the last release on a clone of main, and what is pushed once the clone has more', async () => {
  const repo = release(await tempRepo());
  const released = repo.git('rev-parse', 'HEAD');
  const clone = cloneOf(repo.write({ later: '' }).commit());
  expect(baseOf(clone).id).toBe(released);
  clone.write({ unpushed: '' }).commit();
  expect(baseOf(clone).id).toBe(repo.git('rev-parse', 'HEAD'));
  expect(baseOf(clone, 'last-release').id).toBe(released);
});

it('is the first commit in a copy of a released tree', async () => {
  const repo = release(await tempRepo()).remove('.git');
  repo.git('init');
  expect(baseOf(repo.commit()).id).toBe(repo.git('rev-parse', 'HEAD'));
});

it('is unknown where the history is cut short, or the given base is missing', async () => {
  const repo = release(await tempRepo());
  expect(() => baseOf(cloneOf(repo, '--depth=1'))).toThrow('git fetch --unshallow');
  expect(() => baseOf(repo, 'origin/next')).toThrow('no merge base with "origin/next"');
});
