import type { Command } from 'commander';
import { printJson } from '../output/terminal.js';

export function addRestore(program: Command): void {
  program
    .command('restore')
    .description('make the SQLite database (OS_DATABASE_URL) from a backup; it must not exist')
    .argument('<file>', 'the backup')
    .option('--json', 'print JSON')
    .action(async (file: string, options: { json?: boolean }) => {
      const { restore } = await import('@objectsmith/runtime');
      if (process.stderr.isTTY) console.error('Copying and checking…');
      const copy = await restore(file);
      if (options.json) printJson(copy);
      else {
        console.log(`Restored revision ${copy.revision} to ${copy.file}.`);
        console.log(
          copy.hasSecret
            ? 'Its secret is beside it. Leave OS_SECRET unset.'
            : 'Start the app with the secret that it had.',
        );
      }
    });
}
