import { ObjectsmithError, parseRequest } from '@objectsmith/core';
import { validationFailed, type RecordReader, type Records } from '@objectsmith/engine';
import { listQuery } from '@objectsmith/feature';
import type { RawRequest } from '@objectsmith/metadata-protocol';
import { ROUTES, StorableTextSchema, toJson, type JsonObject, type Query } from '@objectsmith/spec';
import type { ArmedEndpoint } from './armed-endpoints.js';

/** What a list's query string may hold beside its fields, where the endpoint names those. */
const PAGING = ['top', 'skip', 'cursor', 'count', 'sort'];

/** Finds or gets records. It answers as `/data` does. */
export async function readRecords(
  records: RecordReader,
  { target = '', objectParams = {} }: ArmedEndpoint,
  asked: RawRequest,
  body: JsonObject,
): Promise<JsonObject> {
  const [stray] = Object.keys(body);
  if (stray !== undefined) {
    const message = `This endpoint reads no body. Put "${stray}" in the address, as in "?${stray}=…".`;
    throw new ObjectsmithError('INVALID_REQUEST', message);
  }
  const { object = target, operation, fields, filter = {} } = objectParams;
  const query = operation === 'get' ? { where: { id: idIn(asked) } } : queryIn(asked, fields);
  const page = await records.find(object, {
    ...query,
    where: { $and: [filter, query.where ?? {}] },
    ...(fields && { fields }),
  });
  if (operation === 'find') return toJson(page);
  const [record] = page.records;
  if (record) return { object, id: idIn(asked), record };
  throw new ObjectsmithError('RECORD_NOT_FOUND', `There is no record of "${object}" with that id.`);
}

/** Creates, updates or deletes a record. A stranger learns only its id. */
export async function writeRecord(
  records: Records,
  { target = '', objectParams = {}, isOpen }: ArmedEndpoint,
  asked: RawRequest,
  data: JsonObject,
): Promise<JsonObject> {
  const { object = target, operation, fields } = objectParams;
  if (operation === 'delete') {
    await records.delete({ object, id: idIn(asked) });
    return { object, id: idIn(asked) };
  }
  const strays = Object.keys(data).filter((name) => fields?.includes(name) === false);
  if (strays.length > 0) {
    throw validationFailed(
      strays.map((field) => ({
        field,
        code: 'unknown_field',
        message: `"${field}" is not asked for.`,
      })),
    );
  }
  const { id, record } = await (operation === 'create'
    ? records.create(object, data)
    : records.update({ object, id: idIn(asked) }, data));
  const shown = Object.entries(record).filter(
    ([name]) => name === 'id' || (fields?.includes(name) ?? true),
  );
  return isOpen ? { object, id } : { object, id, record: Object.fromEntries(shown) };
}

function idIn({ id }: RawRequest): string {
  const parsed = StorableTextSchema.min(1).safeParse(id);
  if (parsed.success) return parsed.data;
  throw new ObjectsmithError('INVALID_REQUEST', 'Name the record in the address, as in "?id=…".');
}

/** A filter or a sort on any other field would tell of its values. */
function queryIn(asked: RawRequest, fields: readonly string[] | undefined): Query {
  const schema = ROUTES.listRecords.query;
  const query = listQuery(parseRequest(schema, { ...asked }));
  const isListed = (name: string): boolean => fields?.includes(name) ?? true;
  const isTaken = (key: string): boolean =>
    Object.hasOwn(schema.shape, key) ? !fields || PAGING.includes(key) : isListed(key);
  const stray =
    Object.keys(asked).find((key) => !isTaken(key)) ??
    query.orderBy?.find(({ field }) => !isListed(field))?.field;
  if (stray === undefined) return query;
  throw new ObjectsmithError(
    'INVALID_REQUEST',
    `This endpoint does not take "${stray}". It takes ${[...(fields ?? []), ...PAGING].join(', ')}.`,
  );
}
