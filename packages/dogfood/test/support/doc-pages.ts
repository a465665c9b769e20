import { join } from 'node:path';
import { createRuntime } from '@objectsmith/runtime';
import { onTestFinished } from 'vitest';
import { PASSWORD, scratchFolder, signIn } from './app.js';
import { ROOT } from './cli.js';
import { blocksOf, expectBlocksToRun } from './doc-blocks.js';
import { quickPick } from './quick-pick.js';

/**
 * Runs the `sh` blocks of a page in an empty folder, after the README's sign-in. The `example` app (null
 * for none) runs in the test's process, with the database that `serve` would make in that folder.
 * `standIn` runs first, for the page's `shell` blocks. Gives the settings for the page's TypeScript example.
 */
export async function expectPageToRun(
  page,
  { example = 'help-desk', env = {}, standIn = '' } = {},
) {
  const cwd = scratchFolder();
  const config = example
    ? (await import(`${ROOT}examples/${example}/objectsmith.config.ts`)).default
    : {};
  const runtime = await createRuntime({
    // The examples read the posture from the process's environment, which the test leaves alone.
    config: { ...config, withSampleData: env.OS_TENANCY_POSTURE === undefined },
    env: {
      OS_DATABASE_URL: `file:${join(cwd, '.objectsmith/data.db')}`,
      OS_PORT: '0',
      OS_ADMIN_PASSWORD: PASSWORD,
      OS_LOG_LEVEL: 'error',
      ...env,
    },
  });
  onTestFinished(() => runtime.close());
  const { url } = await runtime.listen();

  const [password, helpers, session] = blocksOf('README.md');
  const before = [password, helpers, await quickPick(), session, { language: 'sh', code: standIn }];
  await expectBlocksToRun([...before, ...blocksOf(page)], {
    ports: { 3000: new URL(url).port },
    input: `${PASSWORD}\n`,
    cwd,
    env: { PATH: `${ROOT}node_modules/.bin:${process.env.PATH}` },
  });
  const { token } = await signIn(() => url, { email: 'admin@example.com', password: PASSWORD });
  return { OS_URL: url, OS_TOKEN: token };
}
