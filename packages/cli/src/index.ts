import { createRequire } from 'node:module';
import { Command } from 'commander';
import { addLog } from './commands/log.js';
import { addRetired } from './commands/retired.js';
import { addRevert } from './commands/revert.js';
import { addRollback } from './commands/rollback.js';
import { addServe } from './commands/serve.js';
import { addUser } from './commands/user.js';
import { describeFailure } from './output/report-failure.js';

const { version } = createRequire(import.meta.url)('../package.json') as { version: string };

/** Runs the `objectsmith` command. A failure is printed, and sets the exit code to 1. */
export async function main(argv: readonly string[]): Promise<void> {
  const program = new Command('objectsmith')
    .description('Run business apps that are described as metadata.')
    .version(version);
  for (const add of [addServe, addLog, addRevert, addRollback, addRetired, addUser]) add(program);
  try {
    await program.parseAsync(argv);
  } catch (error) {
    console.error(describeFailure(error));
    process.exitCode = 1;
  }
}
