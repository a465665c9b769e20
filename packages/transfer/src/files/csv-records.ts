import { finished } from 'node:stream/promises';
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { LIMITS } from '@objectsmith/spec';
import { CsvError, parse } from 'csv-parse';
import { rowTooLarge, unreadable } from './unreadable.js';

/** Text in parts that are quick to parse, whatever they hold. */
export const inSlices = (text: string): string[] => text.match(/[^]{1,4096}/gu) ?? [];

/** A quote inside a cell that did not start with one, as in `5" disk`. */
export class StrayQuote extends Error {}

/**
 * The records of CSV text, blank ones too, for each piece of it. Only `lenient` takes stray quotes:
 * it cannot always tell where a cell ends, so it is not the first to try. Most records are expected to
 * have `width` cells.
 */
export async function* csvRecords(
  text: AsyncIterable<string> | Iterable<string>,
  delimiter: string,
  lenient: boolean,
  width = 1,
): AsyncGenerator<string[][]> {
  const records: string[][] = [];
  const parser = parse({
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: lenient,
    trim: true,
    from: 2,
  }).on('data', (record: string[]) => records.push(record));
  const ended = finished(parser).catch((error: unknown) => error);
  const write = (slice: string): Promise<unknown> =>
    new Promise((resolve) => parser.write(slice, resolve));
  // The parser is many times slower on records that differ in width from its first, which may be a title.
  await write(`${delimiter.repeat(width - 1)}\r\n`);

  let unbroken = 0;
  reading: for await (const piece of text) {
    for (const slice of inSlices(piece)) {
      if (await write(slice)) break reading;
      await yieldToOthers();
    }
    unbroken = records.length > 0 ? 0 : unbroken + piece.length;
    if (unbroken > LIMITS.bodyBytes) throw rowTooLarge(`Line ${parser.info.records}`);
    yield records.splice(0);
  }
  parser.end();
  const error = await ended;
  yield records;
  if (error === undefined) return;
  if (!(error instanceof CsvError)) throw error as Error;
  if (error.code === 'INVALID_OPENING_QUOTE' && !lenient) throw new StrayQuote();
  throw misquoted(parser.info.records, error);
}

/** The refusal of a file in which a quoted cell does not end where it should. */
export function misquoted(line: number, cause?: unknown): Error {
  return unreadable(
    `A quoted cell in line ${line} is not closed, or has text after its end. Write a quote inside a quoted cell twice.`,
    { line },
    cause,
  );
}
