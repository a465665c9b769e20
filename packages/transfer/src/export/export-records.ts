import type { ExportQuery, ExportScan, Records } from '@objectsmith/engine';
import { own, type FileFormat, type Json } from '@objectsmith/spec';
import { csvCell } from './csv-cell.js';

/** How an export is written. By default it is CSV with a header. */
export interface ExportLayout {
  format?: FileFormat;
  header?: boolean;
}

/** A file that is made as it is read. */
export interface ExportFile {
  name: string;
  mediaType: string;
  /** How many records matched at the start. */
  total: number;
  chunks: AsyncIterable<string>;
}

/** The records that a caller may export, as a file. Whatever is refused is refused before the first chunk. */
export async function exportRecords(
  records: Records,
  object: string,
  query: ExportQuery,
  { format = 'csv', header = true }: ExportLayout,
): Promise<ExportFile> {
  const scan = await records.export(object, query);
  return {
    name: `${object}.${format}`,
    mediaType: `${format === 'csv' ? 'text/csv' : 'application/json'}; charset=utf-8`,
    total: scan.total,
    chunks: format === 'csv' ? asCsv(scan, header) : asJson(scan),
  };
}

async function* asCsv({ fields, pages }: ExportScan, header: boolean): AsyncGenerator<string> {
  // Without the byte-order mark, Excel takes UTF-8 for the system's code page.
  if (header) yield `\uFEFF${fields.map(({ name }) => name).join()}\r\n`;
  for await (const page of pages) {
    const rows = page.map((record) =>
      fields.map((field) => csvCell(own(record, field.name) ?? null, field)),
    );
    yield rows.map((cells) => `${cells.join()}\r\n`).join('');
  }
}

/** An array with one record on each line. */
async function* asJson({ fields, pages }: ExportScan): AsyncGenerator<string> {
  let written = 0;
  yield '[';
  for await (const page of pages) {
    const lines = page.map((record) => {
      const entries = fields.map(({ name }): [string, Json?] => [name, own(record, name)]);
      return `${written++ === 0 ? '' : ','}\n${JSON.stringify(Object.fromEntries(entries))}`;
    });
    yield lines.join('');
  }
  yield '\n]\n';
}
