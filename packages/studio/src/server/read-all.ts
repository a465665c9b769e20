import { LIMITS, type JsonObject } from '@objectsmith/spec';
import { client } from './client.js';

/** Every record of an object that meets a query. */
export async function readAll(object: string, query: object): Promise<JsonObject[]> {
  const records: JsonObject[] = [];
  for await (const record of client.records(object).all({ ...query, limit: LIMITS.records })) {
    records.push(record);
  }
  return records;
}
