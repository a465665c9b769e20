import { open } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { ApiError } from '@objectsmith/client';
import { LIMITS, type ImportOptions } from '@objectsmith/spec';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { CliError } from '../cli-error.js';
import { printImport, withFlags } from '../output/print-import.js';
import { withProgressBar } from '../output/progress-bar.js';
import { printJson } from '../output/terminal.js';
import { connect, remote, type RemoteOptions } from '../remote/connect.js';

const choice = (flags: string, description: string, ...choices: string[]): Option =>
  new Option(flags, description).choices(choices);

function addMapping(text: string, earlier: ImportOptions['mapping']): ImportOptions['mapping'] {
  const [, column, field] = /^(.*)=(\w*)$/s.exec(text) ?? [];
  if (column === undefined) throw new InvalidArgumentError('Write it as column=field.');
  return { ...earlier, [column]: field === '' ? null : (field ?? null) };
}

export function addImport(program: Command): void {
  remote(program.command('import'))
    .description('create and update records from a CSV, JSON or .xlsx file')
    .argument('<object>', 'the object')
    .argument('<file>', 'the file, or - for standard input')
    .option('--dry-run', 'say what would happen, and store nothing')
    .option('--skip-errors', 'store the good rows although others fail')
    .option('--match-fields <fields>', 'update the record that has the same values (default: id)')
    .addOption(choice('--write-mode <mode>', 'what rows may do', 'upsert', 'insert', 'update'))
    .option('--mapping <column=field>', "a column's field, or none; repeatable", addMapping)
    .option('--mapping-name <name>', 'read the file with a stored mapping')
    .option('--skip-unknown-columns', 'leave out the columns that have no field')
    .option('--round', "round numbers to their field's decimals")
    .option(
      '--treat-as-historical',
      'let records be in any state of a state machine, and keep their numbers',
    )
    .addOption(choice('--date-order <order>', 'how to read 04/03/25', 'dmy', 'mdy', 'ymd'))
    .addOption(choice('--decimal <mark>', 'how to read 1.234', 'point', 'comma'))
    .option(
      '--time-zone <zone>',
      'the zone of times that name none (default: that of the organization)',
    )
    .option('--encoding <name>', 'the character set, if not Unicode or Windows-1252')
    .option('--sheet <name>', "a workbook's sheet, or its number (default: the one that fits)")
    .addOption(choice('--format <format>', 'default: as the file starts', 'csv', 'json', 'xlsx'))
    .action(async (object: string, file: string, all: RemoteOptions & ImportOptions) => {
      const { url, token, json, ...options } = all;
      const records = connect(all).records(object);
      const { bytes, size } = await openInput(file);
      const result = await withProgressBar((show) => {
        const kilobytes = (count: number): number => Math.ceil(count / 1024);
        async function* upload(): AsyncGenerator<Buffer> {
          let sent = 0;
          for await (const chunk of bytes) {
            show('Uploading kB', kilobytes((sent += chunk.length)), size && kilobytes(size));
            yield chunk;
          }
        }
        const stream = Readable.toWeb(Readable.from(upload())) as ReadableStream<Uint8Array>;
        return records.import(stream, {
          ...options,
          onProgress({ phase, done, total }) {
            if (phase === 'reading') show('Reading kB', kilobytes(done), kilobytes(total));
            else show('Importing rows', done, total);
          },
        });
      }).catch((error: unknown) => {
        if (error instanceof ApiError) error.message = withFlags(error.message);
        throw error;
      });
      if (json) printJson(result);
      else printImport(result, options.dryRun === true);
      if (result.errors > 0 && !options.skipErrors) process.exitCode = 1;
    });
}

async function openInput(file: string): Promise<{ bytes: AsyncIterable<Buffer>; size?: number }> {
  if (file === '-') return { bytes: process.stdin };
  const handle = await open(file);
  const stats = await handle.stat();
  if (stats.isDirectory()) {
    throw new CliError(`${file} is a folder. Name a CSV, JSON or .xlsx file.`);
  }
  if (stats.size > LIMITS.importBytes) {
    throw new CliError(`${file} is larger than ${LIMITS.importBytes / 1024 / 1024} MB. Split it.`);
  }
  return { bytes: handle.createReadStream(), size: stats.isFile() ? stats.size : undefined };
}
