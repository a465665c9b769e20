import { expect, it } from 'vitest';
import { commandsFor } from '../dispatch/commands-for.js';
import { NEAREST_SUITES, quickCommandsFor } from '../dispatch/quick-commands-for.js';
import { reconcile } from '../dispatch/reconcile.js';
import { Repo } from '../repo/repo.js';
import { SCRIPTS, tempRepo } from './support/temp-repo.js';

const GENERAL = ['npm run check:pr-size', 'npm run docs-drift', 'npm run lint'];

it('calls for the gates that read a path, and the tests of all that depend on it', async () => {
  const { root } = (await tempRepo()).write({
    'packages/spec/src/a.test.ts': '',
    'packages/core/src/a.test.ts': '',
    'packages/cli/test/a.test.ts': '',
  });
  const called = (...paths) => commandsFor(new Repo(root), paths);
  const suites = (path) =>
    called(path).commands.flatMap((line) => /^npm test -- (.*)/.exec(line)?.[1] ?? []);

  expect(suites('packages/core/src/index.ts')).toEqual(['packages/cli/', 'packages/core/']);
  expect(suites('packages/core/src/a.test.ts')).toEqual(['packages/core/']);
  expect(suites('pnpm-lock.yaml')).toHaveLength(3);
  expect(called('packages/core/src/index.ts').commands).toEqual(
    expect.arrayContaining(['npm run check:error-code-provenance', 'npm run check:changeset']),
  );
  expect(called('packages/engine/src/access/policy.ts').commands).toContain('npm run ablate');
  expect(called('CONTRIBUTING.md')).toEqual({ commands: GENERAL, uncovered: [] });
  expect(called('.github/workflows/a.yml', 'deploy.sh').uncovered).toEqual(['deploy.sh']);
  expect(called()).toEqual({ commands: [], uncovered: [] });
});

it('calls quickly for the changed files, their own package and its nearest suites', async () => {
  const { root } = (await tempRepo()).write({
    'packages/core/src/a b.ts': '',
    'packages/core/src/a.test.ts': '',
    'packages/cli/src/a.test.ts': '',
    'packages/dogfood/package.json': '{"name":"dogfood","private":true}',
    'packages/dogfood/test/records/queries.test.ts': '',
    'packages/dogfood/test/cli/serve.test.ts': "import { cli } from '../support/cli.js';",
  });
  const called = (...paths) => quickCommandsFor(new Repo(root), paths);
  const suites = (path) => called(path).at(-1).split('better-sqlite3 ')[1];

  expect(called('packages/core/src/a b.ts', 'packages/core/src/deleted.ts')).toEqual([
    "npx prettier --write --ignore-unknown --log-level warn 'packages/core/src/a b.ts'",
    'npx tsc -p tsconfig.json',
    "npx eslint --no-warn-ignored 'packages/core/src/a b.ts'",
    'npx vitest run --project scripts --project better-sqlite3 packages/core/ packages/dogfood/test/records/queries',
  ]);
  expect(suites('packages/cli/src/index.ts')).toBe('packages/cli/ packages/dogfood/test/cli/');
  expect(called('packages/cli/src/index.ts').at(-1)).toMatch(/^npm test/);
  expect(suites('packages/core/src/a.test.ts')).toBe('packages/core/src/a.test.ts');
  expect(called()).toEqual([]);
});

it('names only suites that exist as the nearest', () => {
  const tests = new Repo(SCRIPTS).files('packages/dogfood/test/**/*.test.ts').join('\n');
  for (const start of Object.values(NEAREST_SUITES).flat()) {
    expect(tests).toContain(`dogfood/test/${start}`);
  }
});

it('fails a command that is missing, red, not measured or unreadable, and takes its last line', () => {
  const record = [
    'mended :: exit 1',
    'red :: exit 0',
    'some other output',
    'mended :: exit 0 (3 s)\r',
    'red :: exit 2',
    'three :: exit 3',
    'word :: exit 0 NOT-MEASURED',
    'vague :: ok',
    'extra :: exit 1',
  ].join('\n');
  const findings = reconcile(['mended', 'missing', 'red', 'three', 'word', 'vague'], record);
  expect(findings.map(({ where, why }) => `${where}: ${why}`)).toEqual([
    'missing: It is missing.',
    'red: It is red (exit 2).',
    'three: It is NOT-MEASURED.',
    'word: It is NOT-MEASURED.',
    'vague: "ok" is no exit code.',
    'extra: It is red (exit 1).',
  ]);
});

it('prints, runs and reconciles the commands of the diff', async () => {
  const scripts = { 'check:pr-size': 'exit 0', 'docs-drift': 'exit 3', lint: 'exit 0' };
  const repo = (await tempRepo())
    .write({
      'package.json': JSON.stringify({ name: 'small', scripts }),
      'ran.txt': GENERAL.map((line) => `${line} :: exit 0\n`).join(''),
    })
    .commit()
    .write({ 'deploy.sh': '' });
  const [printed, run, ran] = await Promise.all(
    [['--commands'], ['--run'], ['--ran', 'ran.txt']].map((args) =>
      repo.run('dispatch-gates.ts', args),
    ),
  );
  expect(printed).toEqual({
    exit: 0,
    stdout: `${GENERAL.join('\n')}\n`,
    stderr: 'UNCOVERED deploy.sh: no gate or test reads it.\n',
  });
  expect(run.exit).toBe(1);
  expect(run.stdout).toMatch(
    /npm run docs-drift :: exit 3 \(\d+ s\)\nnpm run lint :: exit 0 \(\d+ s\)\nFAIL/,
  );
  expect(ran.exit).toBe(0);
});
