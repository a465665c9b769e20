import { csvRecords, misquoted } from './csv-records.js';
import { findHeader } from './find-header.js';
import type { Row } from './row-queue.js';
import { RowSieve } from './row-sieve.js';
import type { Table, TextSource } from './table.js';

/** A CSV file's rows, without its title, its blank rows and its repeated headers. */
export async function csvTable(source: TextSource, lenient: boolean): Promise<Table> {
  const { delimiter, ...header } = await findHeader(source);
  const advice = `Quote a cell that holds ${JSON.stringify(delimiter)}.`;
  const sieve = new RowSieve(source, { line: header.line, texts: header.cells }, advice);
  const { headers } = sieve;
  const isOpenQuote = (cell: string): boolean => cell.startsWith('"') && /[\r\n]/.test(cell);

  async function* batches(): AsyncGenerator<Row[]> {
    let line = 0;
    for await (const records of csvRecords(
      source.text(),
      delimiter,
      lenient,
      header.cells.length,
    )) {
      const rows: Row[] = [];
      for (const texts of records) {
        if (++line !== header.line && lenient && texts.some(isOpenQuote)) throw misquoted(line);
        rows.push(...sieve.take({ line, texts }));
      }
      const short = rows.find(({ cells }) => cells[headers.length - 1] === undefined);
      if (short) {
        source.warn(
          `Some rows have fewer cells than the header, such as line ${String(short.line)}.`,
          'short',
        );
      }
      yield rows;
    }
    sieve.end();
  }
  return { headers, delimiter, batches: batches() };
}
