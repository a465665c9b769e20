import { CommanderError, type Command } from 'commander';
import { EXIT } from './exit-code.js';
import { NotMeasured } from './not-measured.js';

/** Why a measurement broke off. A fault that nobody foresaw keeps its stack. */
export function reasonOf(error: unknown): string {
  if (error instanceof NotMeasured) return error.message;
  return (error instanceof Error ? error.stack : undefined) ?? String(error);
}

/** Parses the command line and runs a script. Whatever stops it short of a verdict is exit 3. */
export async function runScript(
  command: Command,
  run: () => number | Promise<number>,
): Promise<void> {
  try {
    command.exitOverride().parse();
    process.exitCode = await run();
  } catch (error) {
    const isUsage = error instanceof CommanderError;
    if (!isUsage) console.error(`NOT-MEASURED ${command.name()}: ${reasonOf(error)}`);
    process.exitCode = isUsage && error.exitCode === 0 ? EXIT.passed : EXIT.notMeasured;
  }
}
