import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { scratchFolder } from '../support/app.js';
import { CLEAN_ENV, ROOT, serve } from '../support/cli.js';

// A block marked `sh` is run as it is written. The `text` block after it must show in what is printed,
// where "…" stands for anything. A block marked `shell` starts or stops a server, which the test does itself.
const blocksOf = (page) =>
  [...readFileSync(ROOT + page, 'utf8').matchAll(/^```(sh|text)\n(.*?)^```$/gms)].map(
    ([, language, code]) => ({ language, code }),
  );
const SIGN_IN = blocksOf('README.md').slice(0, 2);

function runBlocks(blocks, url, input, cwd) {
  const commands = blocks
    .filter(({ language }) => language === 'sh')
    .map(({ code }) => code.replaceAll('http://127.0.0.1:3000', url));
  return new Promise((resolve) => {
    execFile(
      'bash',
      ['-c', commands.join('echo "=== next"\n')],
      { cwd, env: CLEAN_ENV },
      (_, stdout, stderr) => resolve({ outputs: stdout.split('=== next\n'), stderr }),
    ).stdin.end(input);
  });
}

function expectOutputs(blocks, { outputs, stderr }) {
  expect(stderr).toBe('');
  let output = '';
  for (const [at, { language, code }] of blocks.entries()) {
    if (language === 'sh') output = outputs.shift();
    // A refusal in an example is one that the page shows.
    if (language === 'sh' && blocks[at + 1]?.language !== 'text')
      expect(output).not.toContain('"success":false');
    if (language === 'text')
      expect(output).toMatch(
        new RegExp(
          code
            .trim()
            .replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')
            .replaceAll('…', '.*')
            .replaceAll('\n', '[^]*'),
        ),
      );
  }
}

it.each([
  ['README.md', {}],
  ['docs/api.md', {}],
  ['docs/changing-a-live-app.md', {}],
  ['docs/tenancy-and-access.md', { OS_TENANCY_POSTURE: 'isolated' }],
])('runs the examples of %s on the example app', async (page, env) => {
  const { url, stdout } = await serve(
    ['serve', `${ROOT}examples/help-desk/objectsmith.config.ts`],
    { cwd: scratchFolder(), env: { OS_PORT: '0', ...env } },
  );
  const blocks = page === 'README.md' ? blocksOf(page) : [...SIGN_IN, ...blocksOf(page)];
  expect(blocks.filter(({ language }) => language === 'text').length).toBeGreaterThan(2);
  expectOutputs(
    blocks,
    await runBlocks(blocks, url, `${/Password {2}(\w+)/.exec(stdout)[1]}\n`, ROOT),
  );
});
