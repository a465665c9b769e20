import { fileFault, isJsonObject, type FileValue, type JsonObject } from '@objectsmith/spec';
import { expected, Fault, type ValueKind } from '../value-kind.js';

/** A value is the file's whole description. What a caller says of it counts for its id alone: see `take-files.ts`. */
export const ATTACHMENT: ValueKind = {
  column: 'json',
  parse(input) {
    if (input === '') return null;
    const { id, name, size, mimeType, url } = isJsonObject(input) ? input : { id: input };
    if (typeof id !== 'string' || !/^[\w-]{1,64}$/.test(id)) return expected("a file's id");
    const isWhole =
      typeof name === 'string' &&
      typeof size === 'number' &&
      typeof mimeType === 'string' &&
      typeof url === 'string';
    const file: JsonObject = isWhole ? { id, name, size, mimeType, url } : { id };
    return file;
  },
  check(file: FileValue | { id: string }, field) {
    const fault = 'size' in file ? fileFault(file, field) : undefined;
    return fault && new Fault(fault.code, fault.message);
  },
  fromText: (text) => text,
  matchesParts: false,
  takesNullAsWord: false,
};
