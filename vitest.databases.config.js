import { availableParallelism } from 'node:os';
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

const FILES = {
  include: [`${DOGFOOD}/**/*.test.ts`],
  // The manual runs on a file, and Studio sees nothing of the database.
  exclude: [`${DOGFOOD}/{bucket,docs,studio,sqlite,soak}/**`],
};

export default {
  ...base,
  test: {
    ...base.test,
    // Each statement is a round trip, which the property tests feel.
    testTimeout: 180_000,
    // With a worker for each core, the cores stand idle for a third of the time.
    maxWorkers: availableParallelism() + 1,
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
