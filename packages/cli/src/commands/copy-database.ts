import type { Command } from 'commander';
import { withProgressBar } from '../output/progress-bar.js';
import { counted, inert, printJson, printTable } from '../output/terminal.js';

const PHASES = { copying: 'Copying', checking: 'Checking' };

export function addCopyDatabase(program: Command): void {
  program
    .command('copy-database')
    .description('copy the whole environment (OS_DATABASE_URL) to an empty database of any kind')
    .argument('<url>', 'the target: postgres://…, mysql://… or file:new.db')
    .option('--while-running', 'for a rehearsal: go on although the app writes meanwhile')
    .option('--json', 'print JSON')
    .action(async (url: string, options: { whileRunning?: boolean; json?: boolean }) => {
      const { copyDatabase } = await import('@objectsmith/runtime');
      const copy = await withProgressBar((show) =>
        copyDatabase(url, {
          whileRunning: options.whileRunning,
          onProgress: ({ phase, done, total }) => show(PHASES[phase], done, total),
        }),
      );
      if (options.json) {
        printJson(copy);
        return;
      }
      const tables = Object.entries(copy.tables);
      printTable(
        ['TABLE', 'ROWS'],
        tables.flatMap(([name, rows]) => (rows > 0 ? [[name, rows.toLocaleString('en-US')]] : [])),
      );
      const rows = tables.reduce((sum, [, count]) => sum + count, 0);
      const secret =
        copy.secretFile === undefined ? 'what it is now' : `the text in ${copy.secretFile}`;
      const lines = [
        ...copy.skipped.map((name) => `Skipped the table "${name}", which is not the app's.`),
        `Copied ${counted(rows, 'row')} in ${counted(tables.length, 'table')} to ${copy.target}. Every count and value matches.`,
        ...(copy.filesFolder === undefined ? [] : [`Copied the uploads to ${copy.filesFolder}.`]),
        `Start the app with OS_DATABASE_URL set to that, and OS_SECRET to ${secret}.`,
      ];
      for (const line of lines) console.log(inert(line));
    });
}
