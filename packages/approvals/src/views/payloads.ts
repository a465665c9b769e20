import type { Caller } from '@objectsmith/core';
import type { Store } from '@objectsmith/driver-sql';
import type { Engine, Environment, Snapshot } from '@objectsmith/engine';
import type { JsonObject } from '@objectsmith/spec';
import type { Wording } from '@objectsmith/translations';
import { openRecords } from '../requests/open-records.js';

/** A caller who reads requests. */
export interface Reading {
  engine: Engine;
  environment: Environment;
  store: Store;
  snapshot: Snapshot;
  caller: Caller;
  wording: Wording;
}

/** Those of some records that the caller may read, as they may read them. */
export async function readableRecords(
  { engine, store, snapshot, caller }: Omit<Reading, 'wording'>,
  object: string,
  ids: string[],
): Promise<JsonObject[]> {
  const reader = engine.recordsIn(caller, store, snapshot);
  if (!reader.describe(object).allows.includes('read')) return [];
  const query = { where: { id: { $in: ids } }, limit: ids.length, count: false };
  return (await reader.find(object, query)).records;
}

/** Some records by their ids. Of the `awaiting` ones, the caller has to decide, and so gets something whatever their permissions. */
export async function payloadsOf(
  reading: Reading,
  organizationId: string,
  object: string,
  { ids, awaiting }: { ids: string[]; awaiting: string[] },
): Promise<Map<unknown, JsonObject>> {
  const readable = await readableRecords(reading, object, ids);
  const closed = awaiting.filter((id) => !readable.some((record) => record.id === id));
  const opened =
    closed.length > 0 ? await openRecords(reading, organizationId, object, closed) : [];
  return new Map([...readable, ...opened].map((record) => [record.id, record]));
}
