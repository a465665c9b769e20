import { isRefusal, ObjectsmithError, parseRequest } from '@objectsmith/core';
import {
  BODY_CALL_OPTIONS as OPTIONS,
  isJsonObject,
  LIMITS,
  type BodyCapability,
  type Json,
  type JsonObject,
  type Page,
  type Query,
} from '@objectsmith/spec';
import type { Allowance } from './allowance.js';
import type { BodyRecords } from './body-records.js';
import { wholePage } from './whole-page.js';

/** The records that a body reaches, in an open transaction. Each write lands whole or not at all. */
export interface BodyReach {
  allowance: Allowance;
  find(object: string, query: Query): Promise<Page>;
  /** The way to write an object's records. */
  writer(object: string): Pick<BodyRecords, 'findLocked' | 'create' | 'update' | 'delete'>;
  savepoint<Result>(work: () => Promise<Result>): Promise<Result>;
}

interface RecordCall {
  capability: BodyCapability;
  run(reach: BodyReach, object: string, args: Json[]): Promise<Json>;
}

/** The refusal of a call that is not as it should be. */
export function invalidCall(message: string): ObjectsmithError {
  return new ObjectsmithError('INVALID_REQUEST', message);
}

const READS: Record<string, RecordCall['run']> = {
  find: (reach, object, [options]) =>
    list(reach, object, parseRequest(OPTIONS.find, options ?? {})),
  async findOne(reach, object, [options]) {
    const query = parseRequest(OPTIONS.findOne, options ?? {});
    return (await list(reach, object, { ...query, limit: 1 }))[0] ?? null;
  },
  async count(reach, object, [options]) {
    const query = parseRequest(OPTIONS.count, options ?? {});
    const aggregations = [{ function: 'count', alias: 'count' } as const];
    return (await list(reach, object, { ...query, aggregations }))[0]?.count ?? 0;
  },
  aggregate(reach, object, [options]) {
    const query = parseRequest(OPTIONS.aggregate, options ?? {});
    if (query.groupBy?.length || query.aggregations?.length) return list(reach, object, query);
    throw invalidCall('"aggregate" takes "aggregations" or "groupBy".');
  },
};

const WRITES: Record<string, RecordCall['run']> = {
  async insert(reach, object, [values]) {
    reach.allowance.spend({ records: 1 });
    return (await reach.writer(object).create(object, valuesOf('insert', values))).record;
  },
  async update(reach, object, [given, options]) {
    const { id, ...values } = valuesOf('update', given);
    const { where, multi = false } = parseRequest(OPTIONS.write, options ?? {});
    const update = async (each: string): Promise<JsonObject> =>
      (await reach.writer(object).update({ object, id: each }, values)).record;
    if (typeof id === 'string' && where === undefined) {
      reach.allowance.spend({ records: 1 });
      return update(id);
    }
    if (where === undefined) throw invalidCall('"update" takes an "id", or a "where".');
    const filter = id === undefined ? where : { $and: [where, { id }] };
    const updated = await eachMatch(reach, object, { where: filter, multi }, update);
    return multi ? updated.count : updated.last;
  },
  async delete(reach, object, [options]) {
    const { where, multi } = parseRequest(OPTIONS.write, options ?? {});
    if (Object.keys(where ?? {}).length === 0 && !multi) {
      throw invalidCall('"delete" takes a "where". To delete every record, add "multi: true".');
    }
    const remove = (id: string): Promise<null> =>
      reach
        .writer(object)
        .delete({ object, id })
        .then(() => null);
    return (await eachMatch(reach, object, { where, multi: multi ?? true }, remove)).count;
  },
};

/** The calls of `ctx.api.object(name)`. */
export const RECORD_CALLS: ReadonlyMap<string, RecordCall> = new Map<string, RecordCall>([
  ...Object.entries(READS).map(([name, run]) => [name, { capability: 'api.read', run }] as const),
  ...Object.entries(WRITES).map(([name, run]) => [name, { capability: 'api.write', run }] as const),
]);

async function list(reach: BodyReach, object: string, query: Query): Promise<JsonObject[]> {
  const find = (asked: Query): Promise<Page> => reach.find(object, { ...asked, count: false });
  const { records } = await wholePage(find, object, query, invalidCall);
  reach.allowance.spend({ records: records.length });
  return records;
}

function valuesOf(call: string, values: Json | undefined): JsonObject {
  if (isJsonObject(values)) return values;
  throw invalidCall(`"${call}" takes the values of one record.`);
}

/** Writes all that match, or none. One that went with an earlier one is passed over. */
function eachMatch(
  reach: BodyReach,
  object: string,
  { where, multi }: { where: Json | undefined; multi: boolean },
  write: (id: string) => Promise<Json>,
): Promise<{ count: number; last: Json }> {
  return reach.savepoint(async () => {
    const query = { where, fields: ['id'], limit: multi ? LIMITS.records : 1, count: false };
    const { records, hasMore } = await reach.writer(object).findLocked(object, query);
    if (hasMore) {
      throw invalidCall(
        multi
          ? `One call writes at most ${LIMITS.records} records, and more of "${object}" match.`
          : `More than one record of "${object}" matches. To write them all, add "multi: true".`,
      );
    }
    let last: Json = null;
    for (const { id } of records) {
      reach.allowance.spend({ records: 1 });
      last = await write(id as string).catch((error: unknown) => {
        if (isRefusal(error) && error.code === 'RECORD_NOT_FOUND') return null;
        throw error;
      });
    }
    return { count: records.length, last };
  });
}
