import { createWriteStream, existsSync, statSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import type { FileFormat } from '@objectsmith/spec';
import { Option, type Command } from 'commander';
import { CliError } from '../cli-error.js';
import { withProgressBar } from '../output/progress-bar.js';
import { counted, printJson } from '../output/terminal.js';
import { connect, remote, type RemoteOptions } from '../remote/connect.js';

interface ExportOptions extends RemoteOptions {
  out?: string;
  format?: FileFormat;
  filter?: string;
  timeZone?: string;
  search?: string;
  select?: string;
  sort?: string;
  collation?: 'natural';
  labels?: boolean;
  language?: string;
}

const FORMATS: FileFormat[] = ['csv', 'json', 'xlsx'];
const [QUOTE, LINE_FEED] = [0x22, 0x0a];

export function addExport(program: Command): void {
  remote(program.command('export'))
    .description('write records as a CSV, JSON or .xlsx file that imports again')
    .argument('<object>', 'the object')
    .option('--out <file>', 'where to write (default: standard output)')
    .addOption(new Option('--format <format>', 'default: by --out, or csv').choices(FORMATS))
    .option('--filter <json>', 'which records, such as {"status":"open"}')
    .option(
      '--time-zone <zone>',
      'the zone of days in the filter, and of times in a workbook (default: that of the organization)',
    )
    .option('--search <words>', 'only the records that hold these words')
    .option('--select <fields>', 'which fields, besides id')
    .option('--sort <fields>', 'their order, such as -due,subject')
    .addOption(
      new Option('--collation <order>', 'sort text and options as people do').choices(['natural']),
    )
    .option('--labels', 'names and labels, in place of ids and the values of options')
    .addOption(
      new Option('--language <locale>', 'the same, with labels in a language such as de').implies({
        labels: true,
      }),
    )
    .action(async (object: string, options: ExportOptions) => {
      const { out, json, filter, timeZone, search, select, sort, collation, labels } = options;
      const byName = FORMATS.find((each) => out?.toLowerCase().endsWith(`.${each}`));
      const format = options.format ?? byName ?? (out === undefined && json ? 'json' : 'csv');
      if (format === 'xlsx' && out === undefined && process.stdout.isTTY) {
        throw new CliError('A workbook is not text. Name a file with --out.');
      }
      const query = { format, filter, timeZone, search, select, sort, collation, labels };
      const response = await connect(options, options.language).api.exportRecords({
        object,
        query,
      });
      if (out === undefined) {
        await print(response, format);
        return;
      }
      const records = await withProgressBar((show) => save(response, format, out, show));
      if (json) printJson({ object, file: out, records });
      else console.log(`Exported ${counted(records, 'record')} to ${out}.`);
    });
}

type Show = (label: string, done: number, total: number) => void;

async function print(response: Response, format: FileFormat): Promise<void> {
  const copy = (show: Show): Promise<void> =>
    pipeline(download(response, format, show), process.stdout, { end: false });
  try {
    await (process.stdout.isTTY ? copy(() => undefined) : withProgressBar(copy));
  } catch (error) {
    // A reader such as `head` has had enough.
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
  }
}

/** The file gets its name only when it is whole. A device or a pipe is written as it is. */
async function save(
  response: Response,
  format: FileFormat,
  out: string,
  show: Show,
): Promise<number> {
  const isFile = !existsSync(out) || statSync(out).isFile();
  const target = isFile ? `${out}.${process.pid}.part` : out;
  let records = 0;
  const chunks = download(response, format, (label, done, total) =>
    show(label, (records = done), total),
  );
  try {
    await pipeline(chunks, createWriteStream(target));
    if (isFile) await rename(target, out);
    return records;
  } finally {
    if (isFile) await rm(target, { force: true });
  }
}

/** Passes a file on, and counts its records: the lines that end outside quotes, less those around them. A workbook has no lines. */
async function* download(
  response: Response,
  format: FileFormat,
  show: Show,
): AsyncGenerator<Uint8Array> {
  const total = Number(response.headers.get('x-total-count'));
  let lines = format === 'csv' ? -1 : -2;
  let isQuoted = false;
  try {
    for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
      for (const byte of format === 'xlsx' ? [] : chunk) {
        if (byte === QUOTE && format === 'csv') isQuoted = !isQuoted;
        else if (byte === LINE_FEED && !isQuoted) lines++;
      }
      show('Exporting records', Math.max(0, lines), total);
      yield chunk;
    }
    if (format === 'xlsx') show('Exporting records', total, total);
  } catch (cause) {
    if (!(cause instanceof TypeError)) throw cause;
    throw new CliError('The export broke off before its end. Run it again.', { cause });
  }
}
