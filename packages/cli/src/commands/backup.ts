import type { Command } from 'commander';
import { printJson } from '../output/terminal.js';

export function addBackup(program: Command): void {
  program
    .command('backup')
    .description(
      'copy the SQLite database (OS_DATABASE_URL) and its uploads to a file, also while it is served',
    )
    .argument('<file>', 'a file that does not exist yet')
    .option('--json', 'print JSON')
    .action(async (file: string, options: { json?: boolean }) => {
      const { backUp } = await import('@objectsmith/runtime');
      if (process.stderr.isTTY) console.error('Copying and checking…');
      const copy = await backUp(file);
      if (options.json) printJson(copy);
      else {
        const size = `${(copy.bytes / 1024 / 1024).toFixed(1)} MB`;
        console.log(`Backed up revision ${copy.revision} to ${copy.file} (${size}).`);
        if (copy.missingFiles > 0) {
          console.log(
            `It lacks ${copy.missingFiles} of the uploaded files, which were erased meanwhile or are lost.`,
          );
        }
        console.log(
          copy.hasSecret
            ? "It holds the app's secret, so guard it as you do the database."
            : 'Keep OS_SECRET too: secret fields and credentials cannot be read without it.',
        );
      }
    });
}
