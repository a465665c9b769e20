import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { expect, it, onTestFinished, vi } from 'vitest';
import { workflows as gate } from '../gates/workflows.js';
import { Repo } from '../repo/repo.js';
import { tempRepo } from './support/temp-repo.js';

const PATH = '.github/workflows/test.yml';
const WORKFLOW = `on: push
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - run: echo "\${{ github.sha }}"
`;

// `.ci/run` installs actionlint before the tests.
it.skipIf(spawnSync('actionlint', ['-version']).error)(
  'fails what actionlint refuses',
  async () => {
    const repo = (await tempRepo()).write({ [PATH]: WORKFLOW });
    expect(await repo.check(gate)).toMatchObject({ exit: 0 });
    expect(await repo.edit(PATH, 'github.sha', 'github.shah').check(gate)).toMatchObject({
      exit: 1,
      found: [expect.stringContaining(`${PATH}:6: property "shah" is not defined`)],
    });
  },
);

it('does not measure without actionlint', async () => {
  const repo = new Repo((await tempRepo()).root);
  repo.files = () => [PATH];
  vi.stubEnv('PATH', repo.root);
  onTestFinished(() => vi.unstubAllEnvs());
  expect(() => gate.measure(repo, {})).toThrow('Cannot run actionlint');
});

it('lets the review label vouch for one commit alone, and answers the merge queue', () => {
  const review = readFileSync(
    new URL('../../.github/workflows/review.yml', import.meta.url),
    'utf8',
  );
  // Its condition reads the same as JavaScript.
  const [, condition] = /^ {4}if: \$\{\{ (.*) \}\}$/m.exec(review);
  const isChecked = (event_name, event) =>
    runInNewContext(condition, { github: { event_name, event } });
  const label = { name: 'maintainer-reviewed' };
  const pull_request = { labels: [label] };
  expect([
    isChecked('pull_request', { action: 'labeled', label, pull_request }),
    isChecked('pull_request', { action: 'synchronize', pull_request }),
    isChecked('pull_request', { action: 'labeled', label: { name: 'docs' }, pull_request }),
    isChecked('merge_group', { action: 'checks_requested' }),
  ]).toEqual([false, true, true, false]);
  expect(review).toMatch(/^ {2}merge_group:$/m);
});
