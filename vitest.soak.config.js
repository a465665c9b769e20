import { availableParallelism } from 'node:os';
import base, { DOGFOOD } from './vitest.config.js';
import { onServer } from './vitest.databases.config.js';

const include = [`${DOGFOOD}/soak/**/*.test.ts`];

export default {
  ...base,
  test: {
    ...base.test,
    // Each waits now and then, so it takes one more than there are cores to keep those busy.
    maxWorkers: availableParallelism() + 1,
    projects: [
      { extends: true, test: { name: 'sqlite', include, provide: { driver: 'better-sqlite3' } } },
      onServer('postgres', { include }),
      onServer('mariadb', { include }),
    ],
  },
};
