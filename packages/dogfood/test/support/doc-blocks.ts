import { execFile } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from 'vitest';
import { scratchFolder } from './app.js';
import { CLEAN_ENV, ROOT } from './cli.js';

// A block marked `sh` is run as it is written. The `text` block after it must show in what is printed,
// where "…" stands for anything. A block marked `shell` is one that the test stands in for.

export function blocksOf(page, languages = ['sh', 'text']) {
  return [...readFileSync(ROOT + page, 'utf8').matchAll(/^```(\w+)\n(.*?)^```$/gms)]
    .map(([, language, code]) => ({ language, code }))
    .filter(({ language }) => languages.includes(language));
}

/** The TypeScript blocks of a page. */
export function examplesOf(page) {
  return blocksOf(page, ['ts']).map(({ code }) => code);
}

/** What a `text` block asks of the output. */
export function patternOf(text) {
  return new RegExp(
    text
      .trim()
      .replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')
      .replaceAll('…', '.*')
      .replaceAll('\n', '[^]*'),
  );
}

/** Runs the first TypeScript example of a page against the built packages, and gives what it prints. */
export async function runExample(page, env = {}) {
  const { default: ts } = await import('typescript');
  const cwd = scratchFolder();
  symlinkSync(join(ROOT, 'packages/dogfood/node_modules'), join(cwd, 'node_modules'));
  const options = { module: ts.ModuleKind.ESNext, target: ts.ScriptTarget.ES2023 };
  writeFileSync(join(cwd, 'example.mjs'), ts.transpile(examplesOf(page)[0], options));
  const run = promisify(execFile);
  return (await run(process.execPath, ['example.mjs'], { cwd, env: { ...CLEAN_ENV, ...env } }))
    .stdout;
}

/** Runs blocks in one shell, and holds what they print against the page. `ports` maps the page's ports to real ones. */
export async function expectBlocksToRun(blocks, { ports, input = '', cwd = ROOT, env = {} }) {
  const commands = blocks
    .filter(({ language }) => language === 'sh')
    .map(({ code }) => code.replace(/\b300\d\b/g, (port) => ports[port] ?? port));
  const { stdout, stderr } = await new Promise((resolve) => {
    const script = `trap 'kill $(jobs -p) 2>/dev/null' EXIT\n${commands.join('echo "=== next"\n')}`;
    execFile(
      'bash',
      ['-c', script],
      { cwd, env: { ...CLEAN_ENV, ...env }, timeout: 50_000 },
      (_, stdout, stderr) => resolve({ stdout, stderr }),
    ).stdin.end(input);
  });
  expect(stderr).toBe('');
  const outputs = stdout.split('=== next\n');
  expect(outputs.length, 'the blocks that were reached').toBe(commands.length);
  let output = '';
  for (const [at, { language, code }] of blocks.entries()) {
    if (language === 'sh') output = outputs.shift();
    // A refusal in an example is one that the page shows.
    if (language === 'sh' && blocks[at + 1]?.language !== 'text') {
      expect(output).not.toContain('"success":false');
    }
    if (language === 'text') expect(output).toMatch(patternOf(code));
  }
}
