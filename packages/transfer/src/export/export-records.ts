import { setTimeout as sleep } from 'node:timers/promises';
import type { Caller } from '@objectsmith/core';
import type { Engine, ExportQuery, ExportScan } from '@objectsmith/engine';
import { own, WORKBOOK_TYPE, type FileFormat, type Json } from '@objectsmith/spec';
import { Spool } from '../files/spool.js';
import { expandNames } from '../record-names.js';
import type { Slots } from '../slots.js';
import { Backlog } from './backlog.js';
import { csvCell } from './csv-cell.js';
import { withLabels, type Labels } from './with-labels.js';

const MEDIA_TYPES: Record<FileFormat, string> = {
  csv: 'text/csv; charset=utf-8',
  json: 'application/json; charset=utf-8',
  xlsx: WORKBOOK_TYPE,
};

/** A workbook is held back this long at most, so that a value which no cell holds is a refusal, and no broken download. */
const HOLD_MS = 20_000;

/** How an export is written. By default it is CSV with a header. */
export interface ExportLayout {
  format?: FileFormat;
  header?: boolean;
  labels?: Labels | undefined;
}

/** A file that is made as it is read. */
export interface ExportFile {
  name: string;
  mediaType: string;
  /** How many records it holds. */
  total: number;
  chunks: AsyncIterable<Buffer>;
}

interface Exporter {
  engine: Engine;
  slots: Slots;
  caller: Caller;
}

/**
 * The records that a caller may export, as they stood at one moment. They go to disk as fast as the database
 * gives them, so a slow client holds nothing open there. Whatever is refused is refused before the first chunk.
 */
export function exportRecords(
  { engine, slots, caller }: Exporter,
  object: string,
  query: ExportQuery,
  { format = 'csv', header = true, labels }: ExportLayout,
): Promise<ExportFile> {
  return new Promise((resolve, reject) => {
    async function write(spool: Spool): Promise<void> {
      let backlog: Backlog | undefined;
      try {
        const records = engine.records(caller);
        const shown = (labels ? records.describe(object).fields : []).filter(
          ({ name }) => !query.fields?.length || query.fields.includes(name),
        );
        async function* pieces(scan: ExportScan): AsyncGenerator<string | Buffer> {
          if (format === 'csv') yield* asCsv(scan, header);
          else if (format === 'json') yield* asJson(scan);
          else {
            const { asWorkbook } = await import('./as-workbook.js');
            const timeZone =
              query.timeZone ?? engine.zoneOf(records.describe(object).organizationId ?? null);
            yield* asWorkbook(scan, { object, header, timeZone });
          }
        }
        const expand = expandNames(records, shown);
        await records.export(object, { ...query, expand }, async (read) => {
          const scan = labels ? withLabels(read, object, labels) : read;
          backlog = new Backlog(spool);
          const filled = backlog.fill(pieces(scan));
          if (format === 'xlsx') {
            await Promise.race([filled, sleep(HOLD_MS, undefined, { ref: false })]);
            backlog.demandSound();
          }
          resolve({
            name: `${object}.${format}`,
            mediaType: MEDIA_TYPES[format],
            total: scan.total,
            chunks: backlog.read(),
          });
          await filled;
        });
      } finally {
        await backlog?.released;
      }
    }
    slots.use(caller, () => Spool.use(write)).catch(reject);
  });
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
