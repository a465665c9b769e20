import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { ABLATIONS } from '../ablation/ablations.js';
import { versionsOf } from '../ablation/planted-fault.js';
import { SCRIPTS, tempRepo } from './support/temp-repo.js';

const TEXT = 'é the guard\r\ntwice twice';
const NEEDS_GUARD = 'grep -q guard file';

const withFile = async () => (await tempRepo()).write({ file: TEXT });
const ablate = (repo, command, anchor = 'guard') =>
  repo.run('ablate.ts', [
    '--file=file',
    `--anchor=${anchor}`,
    '--replacement=$&',
    `--command=${command}`,
  ]);

/** Starts an ablation whose command waits with the fault in place, and gives that command's id. */
async function midway(repo) {
  const running = ablate(repo, `${NEEDS_GUARD} || { echo $$ > pid; exec sleep 30; }`);
  await vi.waitFor(() => expect(repo.read('pid')).toMatch(/\n$/), { timeout: 30_000 });
  expect(repo.read('file')).toBe('é the $&\r\ntwice twice');
  return { running, pid: Number(repo.read('pid')) };
}

it.each([
  [0, /^PASS .* restored \(sha256 \w+\)/, NEEDS_GUARD, 'guard'],
  [1, /^FAIL [^]*stays green/, 'true', 'guard'],
  [3, /not green before any fault/, 'false', 'guard'],
  [3, /short of a verdict/, `${NEEDS_GUARD} || no-such-program`, 'guard'],
  [3, /repeats "twice"/, NEEDS_GUARD, 'twice'],
])('exits with %i and says %s', async (exit, text, command, anchor) => {
  const repo = await withFile();
  const { stdout, stderr, ...ending } = await ablate(repo, command, anchor);
  expect(stdout + stderr).toMatch(text);
  expect([ending.exit, repo.read('file')]).toEqual([exit, TEXT]);
});

it.each(['SIGINT', 'SIGTERM'])('restores the file and ends the command on %s', async (signal) => {
  const repo = await withFile();
  const { running, pid } = await midway(repo);
  running.child.kill(signal);
  expect(await running).toMatchObject({ exit: 3, stderr: expect.stringContaining(signal) });
  expect(repo.read('file')).toBe(TEXT);
  expect(() => process.kill(pid, 0)).toThrow('ESRCH');
});

it('waits for a run that is under way, and restores after one that was killed, keeping an edit', async () => {
  const repo = await withFile();
  const { running, pid } = await midway(repo);
  onTestFinished(() => process.kill(pid));
  expect((await ablate(repo, NEEDS_GUARD)).stderr).toContain('Wait for it');
  running.child.kill('SIGKILL');
  await running;
  repo.write({ file: 'an edit' });
  expect(await ablate(repo, NEEDS_GUARD)).toMatchObject({ exit: 0 });
  expect([repo.read('file'), repo.read('file.edited')]).toEqual([TEXT, 'an edit']);
  expect(existsSync(join(repo.root, '.git/ablation.json'))).toBe(false);
});

it.each(ABLATIONS)('finds the anchor of $name in this checkout', (ablation) => {
  const { original, planted } = versionsOf({ root: join(SCRIPTS, '..') }, ablation);
  expect(planted).not.toEqual(original);
});
