import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const packages = fileURLToPath(new URL('packages', import.meta.url));

export const DOGFOOD = 'packages/dogfood/test';

/** Both SQLite drivers get the same SQL. These suites reach what differs: values, errors, locks, streams and threads. */
const DRIVER_SUITES = [
  'databases/{full-disk,long-texts,migration,races,same-answers,transactions}.test.ts',
  'records/{dates,queries,rollups,search,values,writes}.test.ts',
  '{analytics,archive,server}/**/*.test.ts',
  'transfer/export.test.ts',
];

/**
 * A project on the second SQLite driver.
 * @param {string[]} suites Patterns within `dogfood`.
 */
export function onSqlite3(suites) {
  return {
    extends: true,
    test: {
      name: 'sqlite3',
      include: [
        'packages/driver-sql/src/**/*.test.ts',
        ...suites.map((each) => `${DOGFOOD}/${each}`),
      ],
      exclude: [`${DOGFOOD}/{bucket,docs,studio,sqlite,servers,soak}/**`],
      provide: { driver: 'sqlite3' },
    },
  };
}

export default defineConfig({
  resolve: {
    alias: [
      { find: /^@objectsmith\/([a-z-]+)$/, replacement: `${packages}/$1/src/index.ts` },
      {
        find: 'better-auth/crypto',
        replacement: `${packages}/dogfood/test/support/remembered-hashes.ts`,
      },
    ],
  },
  test: {
    projects: [
      { extends: true, test: { name: 'scripts', include: ['scripts/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'better-sqlite3',
          include: ['packages/*/{src,test}/**/*.test.ts'],
          exclude: [`${DOGFOOD}/{bucket,servers,soak}/**`],
          provide: { driver: 'better-sqlite3' },
        },
      },
      onSqlite3(DRIVER_SUITES),
    ],
    // No package has global state, so test files can share their imports.
    isolate: false,
    maxWorkers: '100%',
    // The runtime makes much short-lived garbage, which a larger young space collects less often.
    execArgv: ['--max-semi-space-size=64'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
