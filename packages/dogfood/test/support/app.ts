import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { afterAll, inject, onTestFinished } from 'vitest';
import { createRuntimeWith } from '../../../runtime/src/create-runtime.js';
import { featuresOf } from '../../../runtime/src/features.js';
import { caller } from './http.js';
import { OPERATOR, PASSWORD } from './passwords.js';
import { databaseOf, SERVER } from './scratch-database.js';

export { OPERATOR, PASSWORD };

/** A folder that goes when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'objectsmith-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The settings of a server on a free port, with the database that belongs to a folder. */
export function settingsFor(folder, server = SERVER) {
  return {
    OS_DATABASE_URL: databaseOf(folder, server).url,
    ...(server && { OS_SECRET: `the secret of ${folder}`, OS_STORAGE_URL: `file:${folder}/files` }),
    OS_SQLITE_DRIVER: inject('driver'),
    OS_PORT: '0',
    OS_ADMIN_EMAIL: OPERATOR.email,
    OS_ADMIN_PASSWORD: OPERATOR.password,
    OS_RATE_LIMIT: 'off',
    OS_LOG_LEVEL: 'error',
  };
}

export async function signIn(url, account) {
  return caller(url, (await caller(url).ok('POST', '/auth/sign-in/email', account)).token);
}

/** Boots the real stack, with any `features` of the test's own. The caller stops it. */
export async function start(options = {}) {
  const folder = options.folder ?? mkdtempSync(join(tmpdir(), 'objectsmith-'));
  const url = () => app.url;
  let users = 0;
  const app = {
    ...databaseOf(folder, options.server),
    folder,
    url: '',
    runtime: undefined,
    operator: undefined,
    anonymous: caller(url),
    as: (token) => caller(url, token),
    signIn: (email, password = PASSWORD) => signIn(url, { email, password }),

    async restart(changes = {}) {
      await app.runtime?.close();
      const { env, features = [], ...others } = { ...options, ...changes };
      const list = (settings) => {
        const own = featuresOf(settings);
        return { ...own, all: [...own.all, ...features] };
      };
      app.runtime = await createRuntimeWith(list, {
        // As the command does.
        routeSchemas: false,
        lazyRoutes: true,
        ...others,
        env: { ...settingsFor(folder, options.server), ...env },
      });
      app.url = (await app.runtime.listen()).url;
    },

    async stop() {
      await app.runtime?.close();
      if (!options.folder) rmSync(folder, { recursive: true, force: true });
    },

    /** A signed-in member, with permission sets granted by the operator. */
    async member({ sets = [], ...details } = {}) {
      const email = `user${++users}@example.com`;
      const { user, organizationId } = await app.operator.ok('POST', '/auth/admin/create-user', {
        email,
        password: PASSWORD,
        name: email,
        ...details,
      });
      for (const set of sets) {
        await app.operator.create('sys_user_permission_set', {
          user_id: user.id,
          permission_set: set,
          organization_id: organizationId,
        });
      }
      return { ...(await app.signIn(user.email)), id: user.id, email: user.email, organizationId };
    },
  };
  await app.restart();
  app.operator = await signIn(url, OPERATOR);
  return app;
}

/** An app for one test. */
export async function boot(options = {}) {
  const app = await start(options);
  onTestFinished(app.stop);
  return app;
}

/** An app that the tests of a file or suite share. */
export async function bootShared(options = {}) {
  const app = await start(options);
  afterAll(app.stop);
  return app;
}
