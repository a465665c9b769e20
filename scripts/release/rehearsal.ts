import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Processes, type Running } from '../processes.js';

/** The release does not work. The message says at which step, and why. */
export class StepFailed extends Error {}

const PATIENCE_MS = 90_000;

/** A new user's environment: none of our settings, and no tool of this checkout on the PATH. */
export const USER_ENV: NodeJS.ProcessEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(OS_|GATES_|GITHUB_|NODE_PATH$|INIT_CWD$|npm_config_(local_prefix|loglevel)$)/.test(
          name,
        ),
    ),
  ),
  PATH: (process.env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => !folder.endsWith(join('node_modules', '.bin')))
    .join(delimiter),
};

/** The temporary folder and the processes of one dry run. */
export class Rehearsal {
  readonly #root = realpathSync(mkdtempSync(join(tmpdir(), 'objectsmith-release-')));
  readonly #processes = new Processes();

  /** Makes an empty folder, outside the checkout. */
  folder(name: string): string {
    mkdirSync(join(this.#root, name));
    return join(this.#root, name);
  }

  async step<Result>(title: string, work: () => Promise<Result>): Promise<Result> {
    const start = Date.now();
    try {
      const result = await work();
      console.log(`${title} (${Math.round((Date.now() - start) / 1000)} s)`);
      return result;
    } catch (error) {
      this.#processes.throwIfInterrupted();
      if (error instanceof StepFailed) error.message = `${title}: ${error.message}`;
      throw error;
    }
  }

  /** Runs a program that has to succeed, and gives what it printed. */
  async run(file: string, args: string[], cwd: string, env = USER_ENV): Promise<string> {
    const { exit, output } = await this.#processes.start(file, args, { cwd, env }).ended;
    if (exit === 0) return output;
    throw new StepFailed(`"${[file, ...args].join(' ')}" ended with ${String(exit)}.\n${output}`);
  }

  /** Starts a server, and gives the first thing that `probe` finds. It runs until `close`. */
  async serve<Found>(
    file: string,
    args: string[],
    options: { cwd: string; env: NodeJS.ProcessEnv },
    probe: (server: Running) => Found | undefined | Promise<Found | undefined>,
  ): Promise<Found> {
    const server = this.#processes.start(file, args, options);
    const deadline = Date.now() + PATIENCE_MS;
    while (Date.now() < deadline && !(await Promise.race([server.ended, sleep(100)]))) {
      const found = await probe(server);
      if (found !== undefined) return found;
    }
    throw new StepFailed(`"${[file, ...args].join(' ')}" did not come up.\n${server.output()}`);
  }

  async close(): Promise<void> {
    await this.#processes.close();
    rmSync(this.#root, { recursive: true, force: true });
  }
}
