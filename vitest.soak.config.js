import base, { DOGFOOD } from './vitest.config.js';
import { onServer } from './vitest.databases.config.js';

const include = [`${DOGFOOD}/soak/**/*.test.ts`];

export default {
  ...base,
  test: {
    ...base.test,
    projects: [
      { extends: true, test: { name: 'sqlite', include, provide: { driver: 'better-sqlite3' } } },
      onServer('postgres', { include }),
      onServer('mariadb', { include }),
    ],
  },
};
