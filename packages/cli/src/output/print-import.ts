import type { ImportResult } from '@objectsmith/spec';
import { counted, inert, paint, printTable } from './terminal.js';

const SHOWN = 20;

/** A server's message, with the options that it names spelt as this command's flags. */
export function withFlags(message: string): string {
  return message.replace(
    /"(dateOrder|decimal|timeZone|encoding|format|sheet|mapping|mappingName|matchFields|round|skipErrors|skipUnknownColumns|treatAsHistorical)"/g,
    (_, option: string) => `--${option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`,
  );
}

/** Prints an import's bad rows, its warnings, and what it comes to. */
export function printImport(result: ImportResult, dryRun: boolean): void {
  const { total, errors, created, updated, results, warnings } = result;
  const failures = results.filter(({ ok }) => !ok).slice(0, SHOWN);
  if (failures.length > 0) {
    printTable(
      [failures[0]?.line === undefined ? 'ROW' : 'LINE', 'COLUMN', 'ERROR'],
      failures.map(({ row, line = row, field = '', column = field, error = '' }) => [
        String(line),
        column,
        withFlags(error),
      ]),
    );
  }
  if (errors > SHOWN) console.log(`… and ${counted(errors - SHOWN, 'more row')}; see --json.`);
  for (const warning of warnings) console.log(paint('yellow', `! ${inert(withFlags(warning))}`));
  const counts = Object.entries({ created, updated, failed: errors })
    .map(([word, count]) => `${count.toLocaleString('en-US')} ${word}`)
    .join(', ');
  const note = dryRun ? ' This was a dry run: nothing is stored.' : '';
  console.log(`${counted(total, 'row')}: ${counts}.${note}`);
}
