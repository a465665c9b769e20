import { recordKeys, type JsonObject, type RecordKey } from '@objectsmith/spec';

/** What every member may read of the members of their organizations. */
const USER = `  sys_user: {
    record: { id: string; name: string; email: string };
    input: never;
    lookups: object;
  };`;

/** A TypeScript module with the types of some objects, for `createClient<Objects>`. */
export function formatTypes(objects: readonly JsonObject[]): string {
  return [
    '// Written by "objectsmith types". Run it again in place of editing this file.',
    '',
    'export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };',
    '',
    'export interface Objects {',
    ...objects.map(formatObject),
    USER,
    '}',
    '',
  ].join('\n');
}

function formatObject(item: JsonObject): string {
  const keys = recordKeys(item);
  const block = (name: string, lines: string[]): string =>
    [`    ${name}: {`, ...lines.map((line) => `      ${line};`), '    };'].join('\n');
  return [
    `  ${item.name as string}: {`,
    block(
      'record',
      keys.map((key) => `${key.name}: ${typeOf(key)}`),
    ),
    block(
      'input',
      keys
        .filter(({ input }) => input !== 'never')
        .map((key) => `${key.name}${key.input === 'required' ? '' : '?'}: ${typeOf(key)}`),
    ),
    block(
      'lookups',
      keys.flatMap(({ name, reference }) =>
        reference === undefined ? [] : [`${name}: ${JSON.stringify(reference)}`],
      ),
    ),
    '  };',
  ].join('\n');
}

function typeOf({ type, options, list, nullable }: RecordKey): string {
  if (type === 'any') return 'Json';
  const single = options?.map((value) => JSON.stringify(value)).join(' | ') ?? type;
  const value = list ? `${options ? `(${single})` : single}[]` : single;
  return nullable ? `${value} | null` : value;
}
