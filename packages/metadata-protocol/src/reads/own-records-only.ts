import { isWalled, type Caller } from '@objectsmith/core';
import { isJsonObject, type JsonObject } from '@objectsmith/spec';
import type { Services } from '../services.js';

/** A seed holds records. This gives a tenant under a wall each item without those of other organizations. */
export async function ownRecordsOnly(
  { environment }: Services,
  caller: Caller,
): Promise<(type: string, body: JsonObject) => JsonObject> {
  const { isOperator, active } = environment.accessOf(caller);
  if (isOperator || !isWalled(environment.tenancy.posture)) return (_type, body) => body;
  const home = await environment.database.reader
    .table('organization')
    .first({ id: active?.organizationId ?? '' });
  const isOwn = (record: unknown): boolean =>
    isJsonObject(record) &&
    [null, home?.id, home?.slug].some((name) => name === (record.organization_id ?? null));
  return (type, body) =>
    type === 'seed' && Array.isArray(body.records)
      ? { ...body, records: body.records.filter(isOwn) }
      : body;
}
