import { chunks } from '@objectsmith/core';
import type { ObjectDescription } from '@objectsmith/engine';
import {
  LIMITS,
  type ImportOptions,
  type ImportResult,
  type MappingDefinition,
} from '@objectsmith/spec';
import { ColumnRoster } from '../columns/column-roster.js';
import { FieldFinder } from '../columns/field-finder.js';
import { isTotalRow } from '../columns/is-total-row.js';
import { settleColumns, type Column } from '../columns/settle-columns.js';
import { StrayQuote } from '../files/csv-records.js';
import { csvTable } from '../files/csv-table.js';
import { decode } from '../files/decode.js';
import { findEncoding } from '../files/find-encoding.js';
import { isWorkbook } from '../files/is-workbook.js';
import { jsonTable, startsAsJson } from '../files/json-table.js';
import type { Row, RowQueue } from '../files/row-queue.js';
import type { Spool } from '../files/spool.js';
import type { Table, TableSource } from '../files/table.js';
import { unreadable } from '../files/unreadable.js';
import { Preset } from '../mappings/preset.js';
import type { TranslatedNames } from '../translated-names.js';
import { Warnings } from './warnings.js';

/** A file that has been read once, to its end. */
export interface Survey {
  object: ObjectDescription;
  /** Absent for JSON. A workbook counts as its CSV, with commas. */
  delimiter: string | undefined;
  hasDetails: boolean;
  columns: Column[];
  /** The fields that rows are matched by. */
  keys: string[];
  total: number;
  /** Where its rows are in the queue. */
  stretch: [from: number, to: number];
  report: Pick<ImportResult, 'columns' | 'derived' | 'warnings' | 'sheet' | 'sheets'>;
}

export interface SurveyRequest {
  file: Spool;
  queue: RowQueue;
  object: ObjectDescription;
  options: ImportOptions;
  mapping: MappingDefinition | undefined;
  names: TranslatedNames;
  /** Hears how many bytes have been read, and may throw to stop. */
  onRead: (bytes: number) => void;
}

/** Reads a file into the queue and settles its columns. It takes no lock and looks at no record. */
export async function surveyFile(request: SurveyRequest): Promise<Survey> {
  const { file, options, onRead } = request;
  if (await isWorkbook(file, options.format)) {
    const { useWorkbook } = await import('../workbook/use-workbook.js');
    const [surveyed, sheets] = await useWorkbook(file, options.sheet, onRead, (open) =>
      survey(request, open),
    );
    return { ...surveyed, report: { ...surveyed.report, ...sheets } };
  }
  try {
    return await survey(request, (source) => openText(request, source, false));
  } catch (error) {
    if (!(error instanceof StrayQuote)) throw error;
    return survey(request, (source) => openText(request, source, true));
  }
}

async function survey(
  request: SurveyRequest,
  open: (source: TableSource) => Promise<Table>,
): Promise<Survey> {
  const { queue, object, options, mapping, names } = request;
  const warnings = new Warnings();
  const { warn } = warnings;
  const finder = new FieldFinder(object, names, options.mapping);
  const preset = mapping && new Preset(mapping, finder, options.mapping);
  const matchFields = options.matchFields?.map((name) => finder.named(name).name) ?? [];
  const table = await open({
    fieldOf: (header, headers) =>
      preset && !preset.leavesAlone(header)
        ? preset.fillingsOf(header)[0]?.field
        : ((headers && finder.shadowed(header, headers)) ?? finder.candidates(header)[0]),
    warn,
  });
  const isCsv = table.delimiter !== undefined;

  const roster = new ColumnRoster(finder, preset, matchFields, { isCsv, options, warn });
  const from = queue.end;
  let last: Row | undefined;
  for await (const rows of table.batches) {
    roster.meet(table.headers, rows[0]);
    for (const row of rows) if (row.fault === undefined) roster.note(row);
    for (const batch of chunks(rows, LIMITS.records)) await queue.push(batch);
    last = rows.at(-1) ?? last;
  }

  roster.judgeUnknown();
  const { ofFile: surveys, made } = roster;
  const columns = settleColumns([...surveys, ...made], table.delimiter, options, names);
  const derived = made.flatMap(({ field, source }) =>
    field
      ? { field: field.name, columns: source.indexes().map((at) => table.headers[at] ?? '') }
      : [],
  );
  const endsInTotal = isCsv && last !== undefined && isTotalRow(last, surveys);
  if (endsInTotal) warn(`Line ${last?.line ?? 0} adds up the others, and is passed over.`);
  const total = (last?.row ?? 0) - Number(endsInTotal);
  if (total > 0 && columns.length === 0) {
    throw unreadable('The file has no column that can be imported.', {
      option: 'mapping',
      headers: table.headers,
    });
  }
  return {
    object,
    delimiter: table.delimiter,
    hasDetails: options.details === true,
    columns,
    keys: total === 0 ? [] : keysOf(matchFields, columns, request),
    total,
    stretch: [from, queue.end],
    report: {
      columns: surveys.map(({ header, field }) => ({ column: header, field: field?.name ?? null })),
      derived: derived.length > 0 ? derived : undefined,
      warnings: warnings.messages,
    },
  };
}

async function openText(
  { file, options, onRead }: SurveyRequest,
  { fieldOf, warn }: TableSource,
  lenient: boolean,
): Promise<Table> {
  const encoding = await findEncoding(file, options.encoding, warn);
  async function* counted(): AsyncGenerator<Buffer> {
    let bytes = 0;
    for await (const chunk of file.chunks()) {
      onRead((bytes += chunk.length));
      yield chunk;
    }
  }
  const source = { text: () => decode(counted(), encoding), fieldOf, warn };
  let { format } = options;
  for await (const start of format ? [] : source.text()) {
    format = startsAsJson(start) ? 'json' : 'csv';
    break;
  }
  return format === 'json' ? jsonTable(source) : csvTable(source, lenient);
}

function keysOf(named: string[], columns: Column[], { object, options }: SurveyRequest): string[] {
  const has = (name: string): boolean => columns.some(({ field }) => field.name === name);
  const missing = named.find((name) => !has(name));
  if (missing !== undefined) {
    throw unreadable(`"matchFields" names "${missing}", and the file has no column for it.`, {
      option: 'matchFields',
    });
  }
  if (options.writeMode === 'insert') return [];
  if (named.length > 0) return named;
  if (has('id') && object.allows.includes('read')) return ['id'];
  if (options.writeMode !== 'update') return [];
  throw unreadable('To update records, give the file an "id" column, or name "matchFields".', {
    option: 'matchFields',
  });
}
