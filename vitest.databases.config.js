import base from './vitest.config.js';

/** The suites again, on throwaway servers. MySQL is not in Debian, so CI leaves it out. */
export default {
  ...base,
  test: {
    ...base.test,
    projects: ['postgres', 'mariadb', 'mysql'].map((name) => ({
      extends: true,
      test: {
        name,
        include: ['packages/dogfood/test/**/*.test.ts'],
        // These run on a file, or on no database at all.
        exclude: ['**/node_modules', '**/test/{docs,sqlite}/**'],
        globalSetup: 'packages/dogfood/test/support/provide-server.ts',
        provide: { driver: 'better-sqlite3' },
      },
    })),
  },
};
