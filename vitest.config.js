import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const packages = fileURLToPath(new URL('packages', import.meta.url));

export const DOGFOOD = 'packages/dogfood/test';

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
      {
        extends: true,
        test: {
          name: 'sqlite3',
          include: ['packages/driver-sql/src/**/*.test.ts', `${DOGFOOD}/**/*.test.ts`],
          exclude: [`${DOGFOOD}/{bucket,docs,studio,sqlite,servers,soak}/**`],
          provide: { driver: 'sqlite3' },
        },
      },
    ],
    // No package has global state, so test files can share their imports.
    isolate: false,
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
