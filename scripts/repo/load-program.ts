import type { Command } from 'commander';
import type { Repo } from './repo.js';

/** A checkout's `objectsmith` command, not yet run. */
export async function loadProgram(repo: Repo): Promise<Command> {
  const cli = await repo.load<{ createProgram(): Command }>('packages/cli/src/index.ts');
  return cli.createProgram();
}
