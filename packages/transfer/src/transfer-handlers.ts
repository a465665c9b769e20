import { ObjectsmithError, parseJson, parseRequest, type Caller } from '@objectsmith/core';
import {
  JSON_LINES,
  reportProgress,
  listQuery,
  Streamed,
  Upload,
  type CoreParts,
  type Handlers,
  type RouteRequest,
} from '@objectsmith/feature';
import {
  FileFormatSchema,
  ImportOptionsSchema,
  LIMITS,
  type FileFormat,
  type ImportResult,
  type TRANSFER_ROUTES,
} from '@objectsmith/spec';
import { libraryOf, wordedCaller, wordingOf } from '@objectsmith/translations';
import { exportRecords } from './export/export-records.js';
import type { ImportJob } from './import/import-records.js';
import { findMappings, mappingNamed } from './mappings/find-mappings.js';
import { Slots } from './slots.js';
import { TranslatedNames } from './translated-names.js';

export function transferHandlers(parts: CoreParts): Handlers<keyof typeof TRANSFER_ROUTES> {
  const { environment, engine } = parts;
  const slots = new Slots(environment, 'imports', LIMITS.importsAtOnce);
  const exportSlots = new Slots(environment, 'exports', LIMITS.exportsAtOnce);
  async function namesFor(caller: Caller, object: string): Promise<TranslatedNames> {
    const { active } = environment.accessOf(caller);
    const { everyLocale } = await libraryOf(environment, active?.organizationId);
    return new TranslatedNames(object, everyLocale);
  }
  /** The parsers and character tables load at the first import. */
  async function importFile(caller: Caller, job: ImportJob): Promise<ImportResult> {
    const { importRecords } = await import('./import/import-records.js');
    const { object, options: { mappingName } = {} } = job;
    const mapping =
      mappingName === undefined
        ? undefined
        : mappingNamed(await findMappings(parts, caller, object), object, mappingName);
    const names = await namesFor(caller, object);
    return importRecords({ environment, engine, slots, caller, mapping, names }, job);
  }

  return {
    importRecords(request) {
      const { caller, params, raw, receipt } = request;
      const file = fileOf(request);
      const changeId = file.options?.dryRun ? undefined : request.changeId;
      const job = { object: params.object, receipt, changeId, ...file };
      return raw.headers.accept?.includes(JSON_LINES)
        ? reportProgress((onProgress) => importFile(caller, { ...job, onProgress }))
        : importFile(caller, job);
    },
    async listMappings(request) {
      const found = await findMappings(parts, request.caller, request.params.object);
      const wording = await wordingOf(environment, request);
      return {
        mappings: found.map(({ row: { name }, mapping, refusal }) => {
          const { label, description } = wording.item('mapping', { ...mapping, name });
          return { name, label, description, refusal };
        }),
      };
    },
    async exportRecords(request) {
      const { params } = request;
      const caller = await wordedCaller(environment, request);
      const { format, header, labels: isLabelled, limit, orderby, ...list } = request.query;
      const labels = isLabelled
        ? {
            wording: await wordingOf(environment, request),
            names: await namesFor(caller, params.object),
          }
        : undefined;
      const sort = list.sort ?? orderby?.replace(/[{}"]/g, '').replaceAll(':', ' ') ?? '';
      const { where, timeZone, search, fields, orderBy, collation } = listQuery({ ...list, sort });
      const query = { where, timeZone, search, fields, orderBy, collation, limit };
      const exporter = { engine, slots: exportSlots, caller };
      const file = await exportRecords(exporter, params.object, query, { format, header, labels });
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

  const { csv, rows, xlsxBase64, ...inBody } = request.body;
  const contents: Record<FileFormat, Buffer | undefined> = {
    csv: csv === undefined ? undefined : Buffer.from(csv),
    json: rows && Buffer.from(JSON.stringify(rows)),
    xlsx: xlsxBase64 === undefined ? undefined : Buffer.from(xlsxBase64, 'base64'),
  };
  const [format, another] = FileFormatSchema.options.filter((each) => contents[each]);
  const bytes = format && contents[format];
  if (!bytes || another || (inBody.format ?? format) !== format) {
    throw new ObjectsmithError(
      'INVALID_REQUEST',
      'Send a file as the body, or JSON with one of {"format": "csv", "csv"}, {"format": "json", "rows"} and {"format": "xlsx", "xlsxBase64"}.',
    );
  }
  const dryRun = inQuery.dryRun === true || inBody.dryRun;
  return { bytes: [bytes], options: { ...inQuery, ...inBody, dryRun, format, encoding: 'utf-8' } };
}
