import { PassThrough, Readable } from 'node:stream';
import { ObjectsmithError } from '@objectsmith/core';
import type { ExportScan } from '@objectsmith/engine';
import { asText, fieldTraits, isVirtual, own, type JsonObject } from '@objectsmith/spec';
import { ZipFile } from 'yazl';
import { lettersOf, SHEET_LIMITS } from '../workbook/sheet-limits.js';
import { cellXml, workbookCell } from './workbook-cell.js';
import { SHEET_END, SHEET_PATH, sheetStart, STYLE, workbookParts } from './workbook-parts.js';

/** In characters. A date that does not fit its column shows as `####`. */
const WIDTH = { least: 18, moment: 25 };

export interface WorkbookLayout {
  object: string;
  header: boolean;
  /** The zone whose clocks its times follow. */
  timeZone: string;
}

/** Records as a workbook of one sheet, packed as they are read. What does not fit a sheet is refused, and never cut. */
export async function* asWorkbook(
  scan: ExportScan,
  layout: WorkbookLayout,
): AsyncGenerator<Buffer> {
  const most = SHEET_LIMITS.rows - Number(layout.header);
  if (scan.total > most) {
    throw unfit(`A sheet holds ${most} records, and these are ${scan.total}. Filter them`);
  }
  const zip = new ZipFile();
  for (const [path, xml] of Object.entries(workbookParts(layout.object, layout.timeZone))) {
    zip.addBuffer(Buffer.from(xml), path);
  }
  const packed = zip.outputStream.pipe(new PassThrough());
  const sheet = Readable.from(sheetXml(scan, layout), { objectMode: false });
  const closed = new Promise((resolve) => sheet.once('close', resolve));
  zip.addReadStream(
    sheet.on('error', (error) => packed.destroy(error)),
    SHEET_PATH,
  );
  zip.end();
  try {
    yield* packed as AsyncIterable<Buffer>;
  } finally {
    // No page may still be read when the scan's view ends.
    sheet.destroy();
    await closed;
  }
}

async function* sheetXml(
  { fields, pages, total }: ExportScan,
  { header, timeZone }: WorkbookLayout,
): AsyncGenerator<string> {
  const columns = fields.map((field, at) => ({ field, letters: lettersOf(at) }));
  const widths = fields.map((field) => {
    const mayBeMoment = fieldTraits(field).calendar === 'moment' || isVirtual(field);
    return Math.max(
      field.name.length + 2,
      mayBeMoment ? WIDTH.moment + timeZone.length : WIDTH.least,
    );
  });
  let line = 0;
  function rowXml(record: JsonObject): string {
    let xml = `<row r="${++line}">`;
    for (const { field, letters } of columns) {
      const value = own(record, field.name) ?? null;
      if (value === null) continue;
      const cell = workbookCell(value, field, timeZone);
      if (typeof cell.value === 'string' && cell.value.length > SHEET_LIMITS.cellLength) {
        throw unfit(
          `A cell holds ${SHEET_LIMITS.cellLength} characters, and "${field.name}" of the record "${asText(record.id ?? '')}" has ${cell.value.length}. Leave that field out with "select"`,
        );
      }
      xml += cellXml(`${letters}${line}`, cell);
    }
    return `${xml}</row>`;
  }

  const lastCell = `${lettersOf(fields.length - 1)}${Math.max(total + Number(header), 1)}`;
  yield sheetStart(widths, lastCell, header);
  if (header) {
    const names = columns.map(({ field, letters }) =>
      cellXml(`${letters}1`, { style: STYLE.header, value: field.name }),
    );
    yield `<row r="${++line}">${names.join('')}</row>`;
  }
  for await (const page of pages) yield page.map(rowXml).join('');
  yield SHEET_END;
}

function unfit(reason: string): ObjectsmithError {
  return new ObjectsmithError('INVALID_REQUEST', `${reason}, or export as CSV.`);
}
