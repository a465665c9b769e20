import { expect, it } from 'vitest';
import { distTag, pendingChangesets } from '../release/release-state.js';
import { Rehearsal, StepFailed } from '../release/rehearsal.js';
import { tryCommand } from '../release/try-command.js';
import { Repo } from '../repo/repo.js';
import { tempRepo } from './support/temp-repo.js';

const pre = (mode) => ({
  '.changeset/pre.json': JSON.stringify({ mode, tag: 'next', changesets: ['taken'] }),
  '.changeset/taken.md': '',
});

it('tags a prerelease next, and knows which changesets it has taken in', async () => {
  const repo = await tempRepo();
  const state = ({ root }) => [distTag(new Repo(root)), pendingChangesets(new Repo(root))];
  expect(state(repo.write(pre('pre')))).toEqual(['next', []]);
  expect(state(repo.write(pre('exit')))).toEqual(['latest', ['.changeset/taken.md']]);
});

it('publishes nothing while a changeset waits', async () => {
  const repo = (await tempRepo()).write({ '.changeset/new.md': '' });
  expect(await repo.run('release/publish.ts', ['--registry=http://127.0.0.1:1/'])).toMatchObject({
    exit: 3,
    stderr: expect.stringContaining('.changeset/new.md is waiting'),
  });
});

it('fails the dry run, and names the step, when the install gave no command', async () => {
  const rehearsal = new Rehearsal();
  const failure = await tryCommand(rehearsal, rehearsal.folder('user'), '1.0.0').catch(
    (error) => error,
  );
  await rehearsal.close();
  expect(failure).toBeInstanceOf(StepFailed);
  expect(failure.message).toMatch(/^Run init and serve: [^]*objectsmith ENOENT/);
});
