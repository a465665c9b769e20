import { z } from 'zod';
import { JsonObjectSchema } from '../json.js';
import { LIMITS } from '../limits.js';
import { FlagSchema } from '../routes/route.js';
import { TimeZoneSchema } from './time-zone.js';

export const FileFormatSchema = z.enum(['csv', 'json', 'xlsx']);
export type FileFormat = z.infer<typeof FileFormatSchema>;

export const WORKBOOK_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

/** How to read a file, and what to do with its rows. It is strict: a misspelt `dryRun` must not write. */
export const ImportOptionsSchema = z.strictObject({
  format: FileFormatSchema.optional(),
  dryRun: FlagSchema.optional(),
  /** Adds `replaced`, `effects` and `badRows` to the answer. */
  details: FlagSchema.optional(),
  /** Stores the good rows although others fail. */
  skipErrors: FlagSchema.optional(),
  /** The fields that tie a row to a stored record. By default `id`, if the file has it. */
  matchFields: z
    .union([z.array(z.string()), z.string().transform((text) => [text])])
    .transform((lists) => lists.flatMap((list) => list.split(',').map((name) => name.trim())))
    .transform((names) => [...new Set(names.filter(Boolean))])
    .refine(({ length }) => length <= LIMITS.sortFields, `At most ${LIMITS.sortFields} fields`)
    .optional(),
  writeMode: z.enum(['upsert', 'insert', 'update']).optional(),
  /** For each named column its field, or null to leave it out. */
  mapping: z.record(z.string(), z.string().nullable()).optional(),
  /** A stored mapping. The options that are given beside it count in place of its own. */
  mappingName: z.string().max(LIMITS.nameLength).optional(),
  skipUnknownColumns: FlagSchema.optional(),
  /** Lets a record be in any state of a state machine, and keep its numbers. */
  treatAsHistorical: FlagSchema.optional(),
  /** Rounds numbers to their field's `scale`. */
  round: FlagSchema.optional(),
  dateOrder: z.enum(['dmy', 'mdy', 'ymd']).optional(),
  decimal: z.enum(['comma', 'point']).optional(),
  /** The zone of timestamps that name none. By default, the organization's. */
  timeZone: TimeZoneSchema.optional(),
  encoding: z.string().max(40).optional(),
  /** A workbook's sheet: its name, or its place among the visible ones, from 1. */
  sheet: z
    .union([z.string().min(1).max(255), z.int().min(1)], 'Expected a name, or a number from 1')
    .optional(),
});

export type ImportOptions = z.output<typeof ImportOptionsSchema>;

const RowResultSchema = z.object({
  /** Counts the rows that hold a record, from 1. */
  row: z.int(),
  /** In a CSV file or a workbook, the row's number as a spreadsheet shows it. */
  line: z.int().optional(),
  ok: z.boolean(),
  action: z.enum(['created', 'updated']).optional(),
  /** How the cells were read. Only the first rows have this. */
  values: JsonObjectSchema.optional(),
  /** Of those values, the ones that an update overwrites or clears, as they were. Long texts are cut. */
  replaced: JsonObjectSchema.optional(),
  field: z.string().optional(),
  column: z.string().optional(),
  code: z.string().optional(),
  error: z.string().optional(),
});

export type RowResult = z.infer<typeof RowResultSchema>;

/** What an import did. A dry run gives the same answer. */
export const ImportResultSchema = z.object({
  total: z.int(),
  ok: z.int(),
  errors: z.int(),
  /** Like `updated`, this is 0 when a bad row keeps the others from being stored. */
  created: z.int(),
  updated: z.int(),
  /** The file's columns. One whose `field` is null is left out. */
  columns: z.array(z.object({ column: z.string(), field: z.string().nullable() })),
  /** The further fields that a stored mapping fills: with a constant, or from parts of columns. */
  derived: z.array(z.object({ field: z.string(), columns: z.array(z.string()) })).optional(),
  /** For a workbook: the sheet that was read, and all that it has. */
  sheet: z.string().optional(),
  sheets: z.array(z.object({ name: z.string(), hidden: z.boolean() })).optional(),
  /** What was assumed or passed over. */
  warnings: z.array(z.string()),
  results: z.array(RowResultSchema),
  /** Whether some rows are missing from `results`. */
  truncated: z.boolean(),
  /** For each field, how many stored values the updates overwrite, and how many they clear. */
  effects: z
    .array(z.object({ field: z.string(), overwritten: z.int(), cleared: z.int() }))
    .optional(),
  /** The first bad rows, as a file to mend and import again. Those of a workbook come as CSV. */
  badRows: z.object({ rows: z.int(), text: z.string() }).optional(),
});

export type ImportResult = z.infer<typeof ImportResultSchema>;

/** How far an import is: in bytes while it reads the file, then in rows. */
export interface ImportProgress {
  phase: 'reading' | 'writing';
  done: number;
  total: number;
}
