import { systemCaller } from '@objectsmith/core';
import type { Store } from '@objectsmith/driver-sql';
import type { Engine, Snapshot } from '@objectsmith/engine';
import type { JsonObject } from '@objectsmith/spec';

/**
 * Records for someone whose permissions do not say what they may see, such as an approver who has none on the object.
 * They have only the fields that are hidden from nobody.
 */
export async function openRecords(
  { engine, store, snapshot }: { engine: Engine; store: Store; snapshot: Snapshot },
  organizationId: string,
  object: string,
  ids: string[],
): Promise<JsonObject[]> {
  const reader = engine.recordsIn(systemCaller(organizationId), store, snapshot);
  const { records } = await reader.find(object, {
    where: { id: { $in: ids } },
    fields: reader.unguardedFields(object),
    limit: ids.length,
    count: false,
  });
  return records;
}
