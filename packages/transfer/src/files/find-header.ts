import { quoted } from '@objectsmith/cells';
import { isRefusal } from '@objectsmith/core';
import { csvRecords, inSlices } from './csv-records.js';
import { MAX_COLUMNS, type TableSource, type TextSource } from './table.js';
import { unreadable } from './unreadable.js';

const DELIMITERS = [',', ';', '\t', '|'];
const HEAD_LENGTH = 128 * 1024;

/** The header is among this many lines at the top. */
export const HEAD_LINES = 50;

export interface Header {
  delimiter: string;
  line: number;
  cells: string[];
}

/** The header is the line, and the delimiter the one, that name the most fields. */
export async function findHeader({ text, fieldOf }: TextSource): Promise<Header> {
  let head = '';
  for await (const piece of text()) if ((head += piece).length > HEAD_LENGTH) break;
  if (head.trim() === '') throw unreadable('The file is empty.');

  let best: (Header & { score: number }) | undefined;
  let headers: string[] = [];
  for (const delimiter of DELIMITERS) {
    const records = await firstRecords(head, delimiter);
    const likely = records.find(({ length }) => length > 1) ?? records[0] ?? [];
    if (likely.length > headers.length) headers = likely;
    for (const [at, cells] of records.entries()) {
      const fields = fieldsNamed(cells, fieldOf);
      // With one column any delimiter fits the header, and the one that splits no row is right.
      const splits = records.slice(at).some((record) => record.slice(cells.length).some(Boolean));
      const isRival = best !== undefined && best.line !== at + 1;
      const score = fields - (splits ? 0.5 : 0);
      if (fields > 0 && score > (isRival ? Math.ceil(best?.score ?? 0) : (best?.score ?? 0))) {
        best = { delimiter, line: at + 1, cells, score };
      }
    }
  }
  if (best) return best;
  const [first = ''] = head.trim().split(/[\r\n]/, 1);
  throw noHeader('the file', first, headers);
}

/** How many fields the cells of a line name. */
export function fieldsNamed(cells: readonly string[], fieldOf: TableSource['fieldOf']): number {
  return new Set(cells.flatMap((cell) => (cell && fieldOf(cell)) || [])).size;
}

/** The refusal of a table whose header is not found. `headers` are the cells of the likeliest line. */
export function noHeader(place: string, first: string, headers: readonly string[]): Error {
  return unreadable(
    `No line at the top of ${place} names a field; the first is ${quoted(first)}. Give the columns the fields' names or labels as headers, or tie them to fields with "mapping".`,
    { option: 'mapping', headers: headers.filter(Boolean).slice(0, MAX_COLUMNS) },
  );
}

/** The head may end inside a cell, and the delimiter may be wrong: what was read before a fault counts. */
async function firstRecords(head: string, delimiter: string): Promise<string[][]> {
  const records: string[][] = [];
  try {
    for await (const batch of csvRecords(inSlices(head), delimiter, true)) {
      if (records.push(...batch) >= HEAD_LINES) break;
    }
  } catch (error) {
    if (!isRefusal(error)) throw error;
  }
  return records.slice(0, HEAD_LINES);
}
