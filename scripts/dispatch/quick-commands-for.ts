import type { Repo } from '../repo/repo.js';

const DOGFOOD = 'packages/dogfood/test';
const STUDIO = 'packages/studio';

/** The support through which a test uses built files. Other tests run from source, and wait for no build. */
const USES_BUILD = /support\/(browser|cli|crashes|full-disk|nodes|type-check|verdaccio)\.js/;

/** Threads start from built files, whatever the test runs from. */
const RUNS_IN_THREADS = /^packages\/(turns|driver-sql\/src\/sqlite|engine\/src\/bodies)\//;

/**
 * The dogfood suites that show most of a package, each as the start of their paths. A package that is
 * not listed has the folder of its own name.
 */
export const NEAREST_SUITES: Record<string, string[]> = {
  spec: ['records/values', 'metadata/publishing', 'packages/protocol-17'],
  core: ['access/permissions', 'access/record-wall', 'records/queries'],
  client: ['packages/client'],
  registry: ['metadata/layers', 'metadata/packages', 'metadata/publishing'],
  'driver-sql': [
    'sqlite/formats',
    'sqlite/statements',
    'records/',
    'databases/transactions',
    'metadata/storage',
  ],
  engine: ['records/', 'access/permissions', 'access/record-wall', 'automation/hooks'],
  cells: ['transfer/reading-files', 'metadata/storage', 'metadata/data-moves'],
  feature: ['automation/credentials', 'automation/triggers', 'metadata/seeds'],
  jobs: ['automation/jobs', 'automation/waiting-runs'],
  functions: ['automation/scheduled-jobs', 'automation/trying-and-scripts'],
  notifications: ['mail/notices'],
  outbound: ['automation/http-node', 'webhooks/'],
  turns: ['hardening/stalls'],
  history: ['history/'],
  metrics: ['server/metrics'],
  quotas: ['access/quotas'],
  sharing: ['sharing/'],
  seeds: ['metadata/seeds'],
  legacy: ['packages/legacy'],
  identity: ['access/'],
  'metadata-protocol': ['metadata/', 'access/metadata-wall'],
  'cloud-connection': ['packages/install-local', 'packages/npm-registry'],
  runtime: ['server/', 'access/route-guards', 'hardening/fuzz-requests'],
};

/**
 * The checks that are nearest to some paths, for use between edits. Unlike `commandsFor`, this leaves
 * out the gates, the other databases, and the packages that depend on what changed.
 */
export function quickCommandsFor(repo: Repo, paths: readonly string[]): string[] {
  const present = new Set(repo.files('**'));
  const files = paths.filter((path) => present.has(path));
  const code = paths.filter((path) => /\.(tsx?|js)$/.test(path));
  const isInStudio = (path: string): boolean => path.startsWith(`${STUDIO}/`);
  const tests = repo.files('**/*.test.ts');
  const suites = [...new Set(paths.flatMap((path) => suitesOf(repo, path)))].filter((start) =>
    tests.some((test) => test.startsWith(start)),
  );
  const needsBuild =
    code.some((path) => RUNS_IN_THREADS.test(path)) ||
    tests.some(
      (test) =>
        suites.some((start) => test.startsWith(start)) && USES_BUILD.test(repo.read(test) ?? ''),
    );
  const runner = needsBuild ? 'npm test --' : 'npx vitest run';
  const commands: [string, string[]][] = [
    ['npx prettier --write --ignore-unknown --log-level warn', files],
    ['npx tsc -p', code.every(isInStudio) ? [] : ['tsconfig.json']],
    ['npx tsc -p', code.some(isInStudio) ? [STUDIO] : []],
    ['npx eslint --no-warn-ignored', code.filter((path) => present.has(path))],
    [`${runner} --project scripts --project better-sqlite3`, suites],
  ];
  return commands
    .filter(([, targets]) => targets.length > 0)
    .map(([command, targets]) => [command, ...targets.map(quoted)].join(' '));
}

function suitesOf(repo: Repo, path: string): string[] {
  // These need a database server.
  if (path.startsWith(`${DOGFOOD}/servers/`) || path.startsWith(`${DOGFOOD}/soak/`)) return [];
  if (path.endsWith('.test.ts')) return [path];
  if (/^(docs\/.*|README)\.md$/.test(path)) return [`${DOGFOOD}/docs/`];
  const owner = repo.packageOf(path);
  if (!owner || owner.shortName === 'dogfood' || path.endsWith('.md')) return [];
  const nearest = NEAREST_SUITES[owner.shortName] ?? [`${owner.shortName}/`];
  return [`${owner.folder}/`, ...nearest.map((start) => `${DOGFOOD}/${start}`)];
}

function quoted(path: string): string {
  return /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}
