import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '../../packages/dogfood/test/support/free-port.js';
import { VERDACCIO } from './programs.js';
import { USER_ENV, type Rehearsal } from './rehearsal.js';

export interface Registry {
  url: string;
  /** Has none of the user's npm settings or tokens, so that a publish can reach nothing else. */
  publisherEnv: NodeJS.ProcessEnv;
  /** The `package.json` that a tag leads to. */
  manifestOf(
    name: string,
    tag: string,
  ): Promise<{ version?: string; repository?: { url: string } }>;
}

const CONFIG = {
  storage: './storage',
  auth: { htpasswd: { file: './users' } },
  uplinks: {},
  packages: { '@objectsmith/*': { access: '$all', publish: '$authenticated' } },
  web: { enable: false },
  log: { type: 'stdout', level: 'error' },
};

/** A Verdaccio on loopback that takes our packages alone, and asks no other registry. */
export async function startRegistry(rehearsal: Rehearsal): Promise<Registry> {
  const cwd = rehearsal.folder('registry');
  const host = `127.0.0.1:${await freePort()}`;
  const url = `http://${host}/`;
  writeFileSync(join(cwd, 'config.yaml'), JSON.stringify(CONFIG));
  const args = [VERDACCIO, '--config', join(cwd, 'config.yaml'), '--listen', host];
  await rehearsal.serve(process.execPath, args, { cwd, env: USER_ENV }, () =>
    fetch(`${url}-/ping`).catch(() => undefined),
  );

  const account = await fetch(`${url}-/user/org.couchdb.user:publisher`, {
    method: 'PUT',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ name: 'publisher', password: randomUUID() }),
  });
  const { token } = (await account.json()) as { token: string };
  const npmrc = join(cwd, 'npmrc');
  const settings = [
    `registry=${url}`,
    `@objectsmith:registry=${url}`,
    `//${host}/:_authToken=${token}`,
    `cache=${join(cwd, 'cache')}`,
    'update-notifier=false',
  ];
  writeFileSync(npmrc, settings.join('\n'));
  const others = Object.entries(USER_ENV).filter(
    ([name]) => !/^(npm_|NODE_AUTH_|ACTIONS_)/i.test(name),
  );
  return {
    url,
    publisherEnv: { ...Object.fromEntries(others), npm_config_userconfig: npmrc },
    manifestOf: async (name, tag) => (await (await fetch(`${url}${name}/${tag}`)).json()) as object,
  };
}
