import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));
export const BIN = `${ROOT}packages/cli/bin/objectsmith.js`;

/** The environment without any setting that the developer's own shell may have. */
export const CLEAN_ENV = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(OS_|FORCE_COLOR|NO_COLOR)/.test(name)),
);

/** Runs the built command to its end. */
export function cli(args, { env = {}, cwd = ROOT, input = '' } = {}) {
  return new Promise((resolve) => {
    const child = execFile(
      process.execPath,
      [BIN, ...args],
      { cwd, env: { ...CLEAN_ENV, ...env } },
      (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
    child.stdin.end(input);
  });
}

/** Starts `serve` or `dev` as a process, and waits for its banner. It is ended with the test. */
export async function serve(args, { env = {}, cwd = ROOT } = {}) {
  const child = spawn(process.execPath, [BIN, ...args], { cwd, env: { ...CLEAN_ENV, ...env } });
  const exited = once(child, 'exit');
  const server = {
    stdout: '',
    stderr: '',
    url: '',
    /** Resolves once all that it has printed has been read. */
    closed: once(child, 'close'),
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      return (await exited)[0];
    },
  };
  onTestFinished(() => server.stop('SIGKILL'));
  child.stderr.on('data', (text) => (server.stderr += text));
  await new Promise((resolve, reject) => {
    child.stdout.on(
      'data',
      (text) => (server.stdout += text).includes('curl') && resolve(undefined),
    );
    child.on('close', () => reject(new Error(`The server did not start: ${server.stderr}`)));
  });
  server.url = /http:\/\/\S+/.exec(server.stdout)[0];
  return server;
}
