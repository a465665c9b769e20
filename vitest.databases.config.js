import base, { DOGFOOD, onSqlite3 } from './vitest.config.js';

/**
 * A project whose tests share one throwaway server.
 * @param {string} name `postgres`, `mariadb` or `mysql`.
 * @param {object} files Its `include` and `exclude`.
 */
export function onServer(name, files) {
  const globalSetup = `${DOGFOOD}/support/provide-server.ts`;
  return {
    extends: true,
    test: { name, ...files, globalSetup, provide: { driver: 'better-sqlite3' } },
  };
}

// CI has no time for every suite on every server, so the lists below share them out. `ALL_SUITES=1` runs them all.

/** Slow, and with no case of their own for a server. */
const LEFT_TO_SQLITE = [
  'cli/**',
  'hardening/{fuzz-*,limits.test.ts}',
  'packages/npm-registry.test.ts',
];

/** Changes of metadata are hardest where DDL commits by itself. */
const LEFT_TO_MARIADB = [
  'metadata/!(online|storage).test.ts',
  '{files,packages,server,transfer,translations}/**',
  'records/large-answers.test.ts',
];

const LEFT_TO_POSTGRES = [
  'automation/!(concurrent-runs).test.ts',
  'history/!(realtime|rewind).test.ts',
  'access/!(second-factor).test.ts',
  '{actions,approvals,archive,mail,mcp,sharing,webhooks}/**',
];

const LEFT_OUT = {
  postgres: [...LEFT_TO_SQLITE, ...LEFT_TO_MARIADB],
  mariadb: [...LEFT_TO_SQLITE, ...LEFT_TO_POSTGRES],
  mysql: LEFT_TO_SQLITE,
};

function filesOf(name) {
  return {
    include: [`${DOGFOOD}/**/*.test.ts`],
    // The manual runs on a file, and Studio sees nothing of the database.
    exclude: [
      '{bucket,docs,studio,sqlite,soak}/**',
      ...(process.env.ALL_SUITES ? [] : LEFT_OUT[name]),
    ].map((pattern) => `${DOGFOOD}/${pattern}`),
  };
}

export default {
  ...base,
  test: {
    ...base.test,
    // Each statement is a round trip, which the property tests feel.
    testTimeout: 180_000,
    projects: [
      ...Object.keys(LEFT_OUT).map((name) => onServer(name, filesOf(name))),
      onSqlite3(['**/*.test.ts']),
      // A store for files sees nothing of the database, so this runs once.
      {
        extends: true,
        test: {
          name: 'bucket',
          include: [`${DOGFOOD}/bucket/*.test.ts`],
          provide: { driver: 'better-sqlite3' },
        },
      },
    ],
  },
};
