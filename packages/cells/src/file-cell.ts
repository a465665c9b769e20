import { Fault } from '@objectsmith/engine';
import { isJsonObject, type FileValue, type Json } from '@objectsmith/spec';

const NO_FILE = new Fault(
  'invalid_type',
  'must name a file as an export does, or by its id. Leave the column out to import the rest',
);

/** A file as a sheet shows it: `Quote.pdf (/api/v1/storage/files/ID)`. What parts a list is kept out of the name. */
export function fileCell({ name, url }: FileValue): string {
  return `${name.replace(/[;|]/g, ',')} (${url})`;
}

/** The id of the file that a cell names. */
export function readFileCell(cell: Json): Json | Fault {
  const text = isJsonObject(cell) ? cell.id : cell;
  if (typeof text !== 'string') return NO_FILE;
  if (text.trim() === '') return null;
  return /(?:^|\/storage\/files\/)([\da-f-]{36})\)?$/.exec(text.trim())?.[1] ?? NO_FILE;
}
