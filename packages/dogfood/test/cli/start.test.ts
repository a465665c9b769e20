import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder, settingsFor, start } from '../support/app.js';
import { cli, ROOT, serve } from '../support/cli.js';

/** The libraries that our packages name. Those which they bring along are their own affair. */
const NAMED = new Set(
  readdirSync(`${ROOT}packages`).flatMap((name) => {
    const { dependencies = {} } = JSON.parse(readFileSync(`${ROOT}packages/${name}/package.json`));
    return Object.keys(dependencies);
  }),
);

/** The handlers that a build has left in files of their own. */
const HANDLERS = readdirSync(`${ROOT}packages`)
  .filter((name) => existsSync(`${ROOT}packages/${name}/dist`))
  .flatMap((name) =>
    readdirSync(`${ROOT}packages/${name}/dist`).map((file) => `${name}/dist/${file}`),
  )
  .flatMap((path) => /^(.+-handlers)\.js$/.exec(path)?.[1] ?? []);

/** What a process has loaded, which V8 tells with its coverage. */
async function loadedBy(run) {
  const folder = scratchFolder();
  await run({ NODE_V8_COVERAGE: folder });
  const reports = readdirSync(folder);
  const urls = reports.flatMap((name) =>
    JSON.parse(readFileSync(join(folder, name), 'utf8')).result.map(({ url }) => url),
  );
  const found = (pattern) =>
    [...new Set(urls.flatMap((url) => pattern.exec(url)?.[1] ?? []))].sort();
  return {
    threads: reports.length - 1,
    modules: urls.filter((url) => url.startsWith('file:')).length,
    libraries: found(/.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/).filter((name) => NAMED.has(name)),
    ours: found(/\/packages\/([^/]+\/dist\/.+)\.js$/),
  };
}

// If one of these fails, load the newcomer on first use: with `await import()`, `onFirstRequest` or `onFirstUse`.

it('starts a server without what only a feature, a sign-in or another database needs', async () => {
  const folder = scratchFolder();
  await (await start({ folder })).stop();
  const { threads, modules, libraries, ours } = await loadedBy(async (env) => {
    const server = await serve(['serve'], { cwd: folder, env: { ...settingsFor(folder), ...env } });
    await server.stop();
  });
  expect(threads).toBe(0);
  expect(libraries).toEqual([
    'better-sqlite3',
    'big.js',
    'commander',
    'fastest-levenshtein',
    'fastify',
    'find-my-way',
    'jsonc-parser',
    'mrmime',
    'pino',
    'semver',
  ]);
  expect(ours).toContain('engine/dist/index');
  expect(ours.join()).not.toMatch(/archive|create-auth|import-records|workbook|postgres|mysql/);
  expect(HANDLERS.filter((file) => !ours.includes(file))).toEqual([
    'actions/dist/action-handlers',
    'analytics/dist/analytics-handlers',
    'approvals/dist/approval-handlers',
    'automation/dist/automation-handlers',
    'files/dist/file-handlers',
    'history/dist/history-handlers',
    'sso/dist/sso-handlers',
    'transfer/dist/transfer-handlers',
  ]);
  // Node takes about half a millisecond for each module, and 40 ms for each megabyte.
  const bytes = ours.reduce((sum, file) => sum + statSync(`${ROOT}packages/${file}.js`).size, 0);
  expect(modules).toBeLessThan(280);
  expect(bytes).toBeLessThan(2_800_000);
});

it('loads no part of the server for a command that talks to one', async () => {
  const { libraries, ours } = await loadedBy((env) => cli(['log', '--help'], { env }));
  expect(libraries).toEqual(['commander', 'fastest-levenshtein', 'semver']);
  expect([...new Set(ours.map((path) => path.split('/')[0]))]).toEqual(['cli', 'client', 'spec']);
});

it("checks items with a schema that a config's own Zod has made of ours", async () => {
  const folder = scratchFolder();
  writeFileSync(
    join(folder, 'objectsmith.config.ts'),
    `import { JsonSchema } from '@objectsmith/spec';
    import { z } from '${ROOT}packages/dogfood/node_modules/zod/index.js';
    const schema = z.strictObject({ name: z.string(), size: z.int(), extra: JsonSchema });
    export default {
      metadataTypes: [{ type: 'gadget', schema }],
      packages: [{ id: 'com.test.gadgets', version: '1.0.0', gadgets: [
        { name: 'good', size: 1, extra: { a: [1] } },
        { name: 'bad', size: 'large', extra: 1, exrta: 2 },
      ] }],
    };`,
  );
  const { stderr } = await cli(['validate'], { cwd: folder });
  expect(stderr.match(/error: .*/gi)).toEqual([
    expect.stringContaining('gadget bad at size: Invalid input: expected number'),
    expect.stringContaining('gadget bad: Unrecognized key: "exrta". Did you mean "extra"?'),
    'Error: 2 problems.',
  ]);
});
