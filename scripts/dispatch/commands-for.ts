import picomatch from 'picomatch';
import { ABLATIONS } from '../ablation/ablations.js';
import { ALL_GATES } from '../gates/all-gates.js';
import type { Gate } from '../gates/gate.js';
import { isForTesting } from '../repo/product-sources.js';
import type { Repo } from '../repo/repo.js';
import type { WorkspacePackage } from '../repo/workspace.js';

const TOOLCHAIN = '{package.json,pnpm-*.yaml,tsconfig.base.json,rolldown.config.js,turbo.json}';

/** The root scripts that judge a change, and are not gates. Each covers its own settings. */
const OTHER_SCRIPTS: Omit<Gate, 'measure'>[] = [
  {
    name: 'typecheck',
    inputs: ['**/*.{ts,tsx,js}', '**/tsconfig*.json', TOOLCHAIN],
    isGeneral: true,
  },
  { name: 'typecheck', inputs: ['tsconfig.json'] },
  { name: 'lint', inputs: ['**'], isGeneral: true },
  { name: 'lint', inputs: ['eslint.config.js', '.prettier*'] },
  {
    name: 'test:databases',
    inputs: [
      'packages/driver-sql/{package.json,src/**}',
      'packages/files/src/stores/**',
      'vitest.databases.config.js',
    ],
  },
  {
    name: 'ablate',
    inputs: ['scripts/ablation/**', ...ABLATIONS.flatMap(({ file, suite }) => [file, suite])],
  },
  {
    name: 'release:dry-run',
    inputs: [
      'packages/*/{package.json,bin/**}',
      '.changeset/*.json',
      'scripts/release/**',
      TOOLCHAIN,
    ],
  },
  {
    name: 'release:dry-run -- --from-git',
    inputs: ['scripts/{prepare,set-up}.js', '{package.json,pnpm-workspace.yaml}'],
  },
];

/** What a package's tests read from the disk, where the workspace graph does not show it. */
const READ_BY_TESTS: Record<string, string[]> = {
  scripts: [
    'examples/**',
    'packages/spec/src/**',
    'api/**',
    'packages/dogfood/test/support/free-port.ts',
  ],
  'packages/dogfood': ['README.md', 'packages/*/README.md', 'docs/*.md', 'examples/**'],
};

const SHAPES_EVERY_TEST = [TOOLCHAIN, 'vitest.config.js', 'scripts/{set-up,test}.js'];

const matches = (globs: string[], path: string): boolean =>
  picomatch.isMatch(path, globs, { dot: true });

/** The commands that paths call for, and the paths that only a general check would see. */
export function commandsFor(
  repo: Repo,
  paths: readonly string[],
): { commands: string[]; uncovered: string[] } {
  const covered = new Set<string>();
  const isCalledFor = (reads: (path: string) => boolean, covers = true): boolean => {
    const read = paths.filter(reads);
    if (covers) for (const path of read) covered.add(path);
    return read.length > 0;
  };

  const tests = repo.files('**/*.test.{ts,tsx}');
  const suites = repo.packages
    .filter(({ folder }) => tests.some((path) => path.startsWith(`${folder}/`)))
    .filter((suite) => isCalledFor(readsOf(repo, suite)));
  const scripts = [...ALL_GATES, ...OTHER_SCRIPTS].filter(({ inputs, isGeneral }) =>
    isCalledFor((path) => matches(inputs, path), !isGeneral),
  );
  return {
    // The tests come first: they build, and `check:packages` needs that.
    commands: [
      ...suites.map(({ folder }) => `npm test -- ${folder}/`),
      ...new Set(scripts.map(({ name }) => `npm run ${name}`)),
    ],
    uncovered: paths.filter((path) => !covered.has(path) && !isProse(path)),
  };
}

/** Whether a path can change the result of a package's tests. */
function readsOf(repo: Repo, suite: WorkspacePackage): (path: string) => boolean {
  const needed = new Set([suite]);
  for (const { needs } of needed) {
    for (const other of repo.packages) if (needs.includes(other.name)) needed.add(other);
  }
  const extra = [...SHAPES_EVERY_TEST, ...(READ_BY_TESTS[suite.folder] ?? [])];
  return (path) => {
    if (matches(extra, path)) return true;
    const owner = repo.packageOf(path);
    if (!owner || isProse(path)) return false;
    return owner === suite || (needed.has(owner) && !isForTesting(path));
  };
}

/** The general gates are the ones made for pages and changesets. */
function isProse(path: string): boolean {
  return path.endsWith('.md');
}
