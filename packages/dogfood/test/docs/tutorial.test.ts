import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { scratchFolder } from '../support/app.js';
import { CLEAN_ENV, ROOT } from '../support/cli.js';
import { blocksOf, patternOf } from '../support/doc-blocks.js';
import { freePort } from '../support/free-port.js';

/** A shell that stays open. What it and its background jobs print collects in `screen`. */
function openTerminal() {
  const env = { ...CLEAN_ENV, TMPDIR: scratchFolder() };
  const shell = spawn('bash', { cwd: ROOT, env, detached: true });
  onTestFinished(() => void process.kill(-shell.pid, 'SIGKILL'));
  const terminal = {
    screen: '',
    errors: '',
    shows: (pattern) =>
      expect
        .poll(() => terminal.screen + terminal.errors, { timeout: 20_000, interval: 20 })
        .toMatch(pattern),
    /** Runs commands to their end, and gives the folder that they end in. */
    async run(code) {
      terminal.screen = '';
      shell.stdin.write(`{ ${code}} < /dev/null; echo "=== $PWD ==="\n`);
      await terminal.shows(/=== .+ ===/);
      return /=== (.+) ===/.exec(terminal.screen)[1];
    },
  };
  shell.stdout.on('data', (text) => (terminal.screen += text));
  shell.stderr.on('data', (text) => (terminal.errors += text));
  return terminal;
}

/** Makes the edits of a `diff` block, whose hunks stand between lines of "…". */
function edited(text, diff) {
  return diff.split(/^ …\n/m).reduce((before, hunk) => {
    const without = (sign) =>
      hunk.replace(new RegExp(`^[${sign}].*\n`, 'gm'), '').replace(/^[ +-]/gm, '');
    expect(before.split(without('+')).length, `the place of\n${hunk}`).toBe(2);
    return before.replace(without('+'), () => without('-'));
  }, text);
}

// As a reader does: a `ts` block is saved, and a `diff` is applied, to the file that its first line names or else to the config.
it('follows the tutorial from an empty folder', { timeout: 120_000 }, async () => {
  const [terminal, port] = [openTerminal(), await freePort()];
  let folder = '';
  for (const { language, code } of blocksOf('docs/getting-started.md', [
    'sh',
    'text',
    'ts',
    'diff',
  ])) {
    const name = /^ ?\/\/ (\S+)/.exec(code)?.[1] ?? 'objectsmith.config.ts';
    if (language === 'sh') folder = await terminal.run(code.replaceAll('3000', port));
    if (language === 'text') await terminal.shows(patternOf(code.replaceAll('3000', port)));
    if (language === 'ts') writeFileSync(join(folder, name), code);
    if (language === 'diff') {
      const file = join(folder, name);
      terminal.screen = '';
      writeFileSync(file, edited(readFileSync(file, 'utf8'), code));
    }
    expect(terminal.errors).toBe('');
    expect(terminal.screen).not.toContain('"success":false');
  }
});
