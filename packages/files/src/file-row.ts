import { ObjectsmithError } from '@objectsmith/core';
import type { FilePlace } from '@objectsmith/engine';
import { fileUrl, type FileValue, type Json } from '@objectsmith/spec';
import type { Chunk, FileRow } from './tables.js';

/** How long an upload waits for a record to take it. */
export const WAITING_MS = 24 * 3_600_000;

/** The one answer for a file that does not exist, is another tenant's, or may not be read. */
export function fileNotFound(): ObjectsmithError {
  return new ObjectsmithError('FILE_NOT_FOUND', 'There is no file with that id.');
}

/** A file as a record holds it. */
export function describeFile({ id, name, size, mimeType }: FileRow): FileValue {
  return { id, name, size, mimeType, url: fileUrl(id) };
}

export function storedChunks({ chunks }: Pick<FileRow, 'chunks'>): Chunk[] {
  return chunks.filter((chunk) => chunk !== null);
}

export function isWhole({ chunks }: FileRow): boolean {
  return !chunks.includes(null);
}

export function isTaken(file: FileRow): file is FileRow & FilePlace {
  return file.recordId !== null;
}

/** Whether a stored value is a file, or a list that has it. */
export function holdsFile(value: Json | undefined, id: string): boolean {
  return [value].flat().some((member) => (member as Partial<FileValue> | null)?.id === id);
}
