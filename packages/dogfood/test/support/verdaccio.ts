import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, vi } from 'vitest';
import { scratchFolder } from './app.js';
import { CLEAN_ENV, ROOT } from './cli.js';
import { freePort } from './free-port.js';

/** A private npm registry on loopback, with no uplink. It ends with the test. */
export async function verdaccio() {
  const folder = scratchFolder();
  const config = join(folder, 'config.yaml');
  const open = { access: '$authenticated', publish: '$authenticated' };
  const settings = {
    storage: './storage',
    auth: { htpasswd: { file: './users' } },
    uplinks: {},
    packages: { '**': open },
    web: { enable: false },
    log: { type: 'stdout', level: 'fatal' },
  };
  writeFileSync(config, JSON.stringify(settings));
  const host = `127.0.0.1:${await freePort()}`;
  const url = `http://${host}`;
  const child = spawn(
    process.execPath,
    [
      join(ROOT, 'packages/dogfood/node_modules/verdaccio/bin/verdaccio'),
      '--config',
      config,
      '--listen',
      host,
    ],
    { stdio: 'ignore' },
  );
  const exited = once(child, 'exit');
  onTestFinished(() => (child.kill(), exited));
  await vi.waitFor(async () => expect((await fetch(`${url}/-/ping`)).ok).toBe(true), {
    timeout: 40_000,
    interval: 200,
  });

  const account = {
    method: 'PUT',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ name: 'tester', password: 'a-test-password' }),
  };
  const { token } = await (await fetch(`${url}/-/user/org.couchdb.user:tester`, account)).json();
  const userconfig = join(folder, 'npmrc');
  writeFileSync(
    userconfig,
    `registry=${url}\n//${host}/:_authToken=${token}\nupdate-notifier=false\naudit=false\ncache=${join(folder, 'cache')}\n`,
  );
  const env = Object.fromEntries(
    Object.entries(CLEAN_ENV).filter(([name]) => !/^npm_/i.test(name)),
  );
  return {
    url,
    token,
    npm: (args, cwd) =>
      promisify(execFile)(
        'npm',
        [...args, '--userconfig', userconfig, '--registry', url, '--ignore-scripts'],
        { cwd, env },
      ),
  };
}
