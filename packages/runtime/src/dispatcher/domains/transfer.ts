import { ObjectsmithError, parseJson, parseRequest } from '@objectsmith/core';
import { ImportOptionsSchema, type TRANSFER_ROUTES } from '@objectsmith/spec';
import type { ImportJob } from '@objectsmith/transfer';
import type { Handlers, Parts, RouteRequest } from '../handler.js';
import { listQuery } from '../list-query.js';
import { reportProgress } from '../report-progress.js';
import { JSON_LINES, Streamed, Upload } from '../streams.js';

export function transferHandlers({ transfer }: Parts): Handlers<keyof typeof TRANSFER_ROUTES> {
  return {
    importRecords(request) {
      const { caller, params, raw } = request;
      const job = { object: params.object, ...fileOf(request) };
      return raw.headers.accept?.includes(JSON_LINES)
        ? reportProgress((onProgress) => transfer.import(caller, { ...job, onProgress }))
        : transfer.import(caller, job);
    },
    async exportRecords({ caller, params, query: { format, header, limit, orderby, ...list } }) {
      const sort = list.sort ?? orderby?.replace(/[{}"]/g, '').replaceAll(':', ' ') ?? '';
      const { where, search, fields, orderBy } = listQuery({ ...list, sort });
      const query = { where, search, fields, orderBy, limit };
      const file = await transfer.export(caller, params.object, query, { format, header });
      return new Streamed(file.chunks, {
        'content-type': file.mediaType,
        'content-disposition': `attachment; filename="${file.name}"`,
        'x-total-count': String(file.total),
      });
    },
  };
}

/** The file and its options: an upload with a query string, or a JSON body that holds both. */
function fileOf(request: RouteRequest<'importRecords'>): Omit<ImportJob, 'object'> {
  const { mapping: text, ...flags } = request.query;
  const mapping = text === undefined ? undefined : parseJson(text, '"mapping"', 'INVALID_REQUEST');
  const inQuery = parseRequest(ImportOptionsSchema, { ...flags, mapping });
  const upload = request.raw.body;
  if (upload instanceof Upload) {
    // Clients label any text as UTF-8 or Latin-1, so only another label says something.
    const charset = /charset="?(?!utf-?8|iso-8859-1\b|us-ascii)([\w-]+)/i.exec(upload.contentType);
    const { bytes, size, signal } = upload;
    return { bytes, size, signal, options: { encoding: charset?.[1], ...inQuery } };
  }

  const { csv, rows, ...inBody } = request.body;
  const format = csv === undefined ? 'json' : 'csv';
  if ((csv === undefined) === (rows === undefined) || (inBody.format ?? format) !== format) {
    throw new ObjectsmithError(
      'INVALID_REQUEST',
      'Send a file as the body, or JSON with either {"format": "csv", "csv"} or {"format": "json", "rows"}.',
    );
  }
  const dryRun = inQuery.dryRun === true || inBody.dryRun;
  return {
    bytes: [Buffer.from(csv ?? JSON.stringify(rows))],
    options: { ...inQuery, ...inBody, dryRun, format, encoding: 'utf-8' },
  };
}
