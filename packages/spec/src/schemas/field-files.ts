// Studio's bundle holds this file, so it imports no schema.
import { fieldTraits, type FieldType } from './field-types.js';

/** One file, as a record holds it. A file never changes, so neither does this. */
export type FileValue = Record<'id' | 'name' | 'mimeType' | 'url', string> & { size: number };

interface FileRules {
  type: FieldType;
  accept?: readonly string[] | undefined;
  maxSize?: number | undefined;
}

/** Whether a field's values are files. */
export function holdsFiles(field: { type: FieldType }): boolean {
  return fieldTraits(field).kind === 'attachment';
}

/** Why a field does not take a file, if it does not. The message reads on from the field's name. */
export function fileFault(
  { name, size, mimeType }: Pick<FileValue, 'name' | 'size' | 'mimeType'>,
  field: FileRules,
): { code: string; message: string } | undefined {
  const { accept = [], maxSize = Infinity } = field;
  const { media } = fieldTraits(field);
  const fits = (pattern: string): boolean => {
    const wanted = pattern.toLowerCase();
    if (wanted.startsWith('.')) return name.toLowerCase().endsWith(wanted);
    if (wanted === '*/*') return true;
    return wanted.endsWith('/*') ? mimeType.startsWith(wanted.slice(0, -1)) : mimeType === wanted;
  };
  const missed = [media === null ? [] : [media], accept].find(
    (patterns) => patterns.length > 0 && !patterns.some(fits),
  );
  if (missed) return { code: 'file_type', message: `takes only ${missed.join(', ')} files` };
  if (size <= maxSize) return undefined;
  return { code: 'max_size', message: `takes files of at most ${formatBytes(maxSize)}` };
}

const UNITS = ['bytes', 'KB', 'MB', 'GB', 'TB'];

/** A size as people say it: `1.5 MB`. It is rounded down, so that it never overstates a limit. */
export function formatBytes(bytes: number): string {
  const at = Math.max(
    UNITS.findLastIndex((_, power) => bytes >= 1024 ** power),
    0,
  );
  return bytes === 1
    ? '1 byte'
    : `${Math.floor((bytes / 1024 ** at) * 10) / 10} ${UNITS[at] ?? ''}`;
}
