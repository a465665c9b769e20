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

/** Slow, and with no case of their own for a server. CI has time for them on SQLite only; `ALL_SUITES=1` adds them. */
const LEFT_TO_SQLITE = [
  'cli/**',
  'hardening/{fuzz-*,limits.test.ts}',
  'packages/npm-registry.test.ts',
];

const FILES = {
  include: [`${DOGFOOD}/**/*.test.ts`],
  // The manual runs on a file, and Studio sees nothing of the database.
  exclude: [
    '{bucket,docs,studio,sqlite,soak}/**',
    ...(process.env.ALL_SUITES ? [] : LEFT_TO_SQLITE),
  ].map((pattern) => `${DOGFOOD}/${pattern}`),
};

export default {
  ...base,
  test: {
    ...base.test,
    // Each statement is a round trip, which the property tests feel.
    testTimeout: 180_000,
    projects: [
      ...['postgres', 'mariadb', 'mysql'].map((name) => onServer(name, FILES)),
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
