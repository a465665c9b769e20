import { spawnSync } from 'node:child_process';
import { NotMeasured } from '../not-measured.js';

/** Git, in one checkout. */
export class Git {
  constructor(readonly root: string) {}

  /** The output of a command that has to work. */
  run(...args: string[]): string {
    const { status, stdout, stderr, error } = this.#spawn(args);
    if (status === 0) return stdout;
    throw new NotMeasured(`"git ${args.join(' ')}" failed: ${error?.message ?? stderr.trim()}`);
  }

  /** The output of a command that may have no answer. */
  ask(...args: string[]): string | undefined {
    const { status, stdout } = this.#spawn(args);
    return status === 0 ? stdout : undefined;
  }

  /** The entries that a subcommand lists. */
  list(subcommand: string, ...args: string[]): string[] {
    return this.run(subcommand, '-z', ...args)
      .split('\0')
      .filter(Boolean);
  }

  #spawn(args: string[]): { status: number | null; stdout: string; stderr: string; error?: Error } {
    return spawnSync('git', args, { cwd: this.root, encoding: 'utf8', maxBuffer: Infinity });
  }
}
