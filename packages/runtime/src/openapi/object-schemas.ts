import type { RecordKey } from '@objectsmith/spec';
import { ref, type LedgerOperation, type Schema } from './ledger-operations.js';

const TEXT = { type: 'string' };

const FILE = {
  type: ['object', 'string'],
  description: 'A file. A write takes its id, or this object.',
  required: ['id'],
  properties: { id: TEXT, name: TEXT, size: { type: 'integer' }, mimeType: TEXT, url: TEXT },
};

/** The components of one object: a record as it is read, created and updated. */
export function objectSchemas(name: string, keys: RecordKey[]): Record<string, Schema> {
  const writable = keys.filter(({ input }) => input !== 'never');
  const shape = (members: RecordKey[]): Schema => ({
    type: 'object',
    properties: Object.fromEntries(members.map((key) => [key.name, valueSchema(key)])),
  });
  return {
    [`${name}.record`]: { ...shape(keys), required: ['id'] },
    [`${name}.create`]: {
      ...shape(writable),
      required: writable.filter(({ input }) => input === 'required').map((key) => key.name),
    },
    [`${name}.update`]: shape(writable),
  };
}

/** One of the plain record routes as it is for one object. The other routes have no such form. */
export function forObject(operation: LedgerOperation, name: string): LedgerOperation | undefined {
  const { id, route, parameters, answer } = operation;
  if (!['listRecords', 'getRecord', 'createRecord', 'updateRecord', 'deleteRecord'].includes(id)) {
    return undefined;
  }
  const record = ref(`${name}.record`);
  const typed = { record, records: { type: 'array', items: record } };
  const properties = Object.entries(answer.properties as Schema).map(([key, schema]) => [
    key,
    key === 'record' || key === 'records' ? typed[key] : schema,
  ]);
  return {
    ...operation,
    id: `${id}_${name}`,
    route: { ...route, path: route.path.replace(':object', name) },
    parameters: parameters.filter((parameter) => parameter.name !== 'object'),
    body: operation.body && ref(`${name}.${route.method === 'POST' ? 'create' : 'update'}`),
    answer: { ...answer, properties: Object.fromEntries(properties) as Schema },
  };
}

const listOf = (type: string): Schema => ({ type: 'array', items: { type } });

const STRUCTURES = {
  object: { type: 'object' },
  list: listOf('object'),
  map: { type: 'object', additionalProperties: { type: 'object' } },
  numbers: listOf('number'),
};

function valueSchema(key: RecordKey): Schema {
  const { type, structure, format, options, list, nullable, reference } = key;
  const known = key.holdsFiles ? FILE : structure && STRUCTURES[structure];
  if (type === 'any' && !known) return {};
  const single = known ?? {
    type,
    format,
    enum: options,
    description: reference && `The id of a record of ${reference}; with "expand", that record.`,
  };
  const value = list ? { type: 'array', items: single } : single;
  return nullable ? { anyOf: [value, { type: 'null' }] } : value;
}
