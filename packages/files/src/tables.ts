import { COLUMNS, defineTable, type RowOf } from '@objectsmith/driver-sql';

const { label, text, integer, json, optional } = COLUMNS;

/** A stretch of a file's bytes, under its key in the store. */
export interface Chunk {
  key: string;
  size: number;
  /** The SHA-256 of its bytes. Absent where no upload can be repeated. */
  hash?: string;
}

/** A row for each upload. Once a record has taken it, it belongs to that record's field for good. */
export const FILES = defineTable({
  name: 'sys_file',
  since: 9,
  columns: {
    id: label(),
    /** Its record's or, until one takes it, its uploader's. Empty outside tenancy. */
    organizationId: label(),
    name: text(),
    mimeType: label(),
    size: integer(),
    /** Copies of a file share this, and its chunks. */
    contentId: label(),
    chunkSize: integer(),
    /** Null for one that has not arrived. One that has is never replaced. */
    chunks: json<(Chunk | null)[]>(),
    createdAt: label(),
    /** Null for a copy, and for a stranger's. */
    uploadedBy: optional(label()),
    /** The slug of the public form that it came through. */
    form: optional(label()),
    tableId: optional(label()),
    recordId: optional(label()),
    recordCreatedAt: optional(label()),
    fieldId: optional(label()),
    /** When to look whether anything still holds it. Null while its record's field does. */
    dueAt: optional(label()),
  },
  indexes: [['organizationId', 'recordId'], ['recordId'], ['contentId'], ['dueAt']],
});

export type FileRow = RowOf<typeof FILES>;

/** One row, from the first upload on. The store holds the same mark, so a node can tell that it has the right one. */
export const FILE_STORE = defineTable({
  name: 'sys_file_store',
  since: 9,
  columns: { id: integer(), mark: label() },
});
