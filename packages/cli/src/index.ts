import { Command } from 'commander';
import { addBackup } from './commands/backup.js';
import { addBuild } from './commands/build.js';
import { addChanges } from './commands/changes.js';
import { addCopyDatabase } from './commands/copy-database.js';
import { addExport } from './commands/export.js';
import { addImport } from './commands/import.js';
import { addInit } from './commands/init.js';
import { addInstall } from './commands/install.js';
import { addKey } from './commands/key.js';
import { addLegacy } from './commands/legacy.js';
import { addLog } from './commands/log.js';
import { addMcp } from './commands/mcp.js';
import { addPull } from './commands/pull.js';
import { addPush } from './commands/push.js';
import { addRestore } from './commands/restore.js';
import { addRetired } from './commands/retired.js';
import { addRevert } from './commands/revert.js';
import { addRewind } from './commands/rewind.js';
import { addRollback } from './commands/rollback.js';
import { addServe } from './commands/serve.js';
import { addTenant } from './commands/tenant.js';
import { addTypes } from './commands/types.js';
import { addUndo } from './commands/undo.js';
import { addUninstall } from './commands/uninstall.js';
import { addUser } from './commands/user.js';
import { addValidate } from './commands/validate.js';
import { describeFailure } from './output/report-failure.js';
import { VERSION } from './version.js';

// Each command imports what is heavy when it runs, so that the others start fast.
const COMMANDS = [
  addInit,
  addServe,
  addValidate,
  addBuild,
  addTypes,
  addPush,
  addPull,
  addInstall,
  addUninstall,
  addLog,
  addRevert,
  addRollback,
  addImport,
  addExport,
  addChanges,
  addUndo,
  addRewind,
  addMcp,
  addRetired,
  addBackup,
  addRestore,
  addCopyDatabase,
  addTenant,
  addUser,
  addKey,
  addLegacy,
];

/** The `objectsmith` command with all its subcommands, not yet run. */
export function createProgram(): Command {
  const program = new Command('objectsmith')
    .description('Run business apps that are described as metadata.')
    .version(VERSION);
  for (const add of COMMANDS) add(program);
  return program;
}

/** Runs the `objectsmith` command. A failure is printed, and sets the exit code to 1. */
export async function main(argv: readonly string[]): Promise<void> {
  try {
    await createProgram().parseAsync(argv);
  } catch (error) {
    console.error(describeFailure(error));
    process.exitCode = 1;
  }
}
