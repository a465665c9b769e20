import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { scratchFolder } from '../support/app.js';
import { ROOT, serve } from '../support/cli.js';
import { blocksOf, expectBlocksToRun, runExample } from '../support/doc-blocks.js';
import { expectPageToRun } from '../support/doc-pages.js';

const PAGES = readdirSync(`${ROOT}docs`).filter((name) => /(?<!^README)\.md$/.test(name));

const WALLED = { env: { OS_TENANCY_POSTURE: 'isolated' } };

const AUTHENTICATOR_APP = `ask_app() {
  CODE=$(cd ${ROOT}packages/dogfood && node -p "require('otpauth').URI.parse(process.argv[1]).generate()" "$(echo "$SETUP" | pick totpURI)")
}
`;

/** A page runs on the help desk with default settings, unless it is here. `prints` is the output of its TypeScript example. */
const SETUPS = {
  'across-records.md': { example: 'purchasing' },
  'approvals.md': { example: 'purchasing' },
  'deployment.md': { example: null },
  'files.md': { prints: /^image\/png …\n$/ },
  'import-and-export.md': { prints: /^1 id,industry\r\n[\w-]+,retail\r\n/ },
  'mail.md': { env: { OS_MAIL_OUTBOX: 'on' } },
  'moving-tenants.md': { example: null },
  'removing-tenants.md': WALLED,
  'second-factor.md': { standIn: AUTHENTICATOR_APP },
  'sharing.md': { example: 'purchasing' },
  'tenancy-and-access.md': WALLED,
  'webhooks.md': { prints: /^\{ queued: 1 \}\n$/ },
};

/** Pages whose `sh` blocks another test runs. */
const TESTED_APART = ['getting-started.md'];

const RUN_HERE = PAGES.filter(
  (page) => blocksOf(`docs/${page}`, ['sh']).length > 0 && !TESTED_APART.includes(page),
);

it('lists every page in the table of contents', () => {
  const contents = readFileSync(`${ROOT}docs/README.md`, 'utf8');
  expect(PAGES.filter((page) => !contents.includes(`](${page}):`))).toEqual([]);
});

it('runs every page that has a setup', () => {
  expect(Object.keys(SETUPS).filter((page) => !RUN_HERE.includes(page))).toEqual([]);
});

it("runs the README's tour on a server that was started as it says", async () => {
  const { url, stdout } = await serve(
    ['serve', `${ROOT}examples/help-desk/objectsmith.config.ts`],
    { cwd: scratchFolder(), env: { OS_PORT: '0' } },
  );
  await expectBlocksToRun(blocksOf('README.md'), {
    ports: { 3000: new URL(url).port },
    input: `${/Password {2}(\w+)/.exec(stdout)[1]}\n`,
  });
});

it.each(RUN_HERE)('runs the examples of %s', async (name) => {
  const [page, { prints, ...setup } = {}] = [`docs/${name}`, SETUPS[name]];
  expect(blocksOf(page, ['text']), 'the output that the page shows').not.toEqual([]);
  const env = await expectPageToRun(page, setup);
  if (prints) expect(await runExample(page, env)).toMatch(prints);
});
