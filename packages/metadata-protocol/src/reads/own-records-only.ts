import { isWalled, type Caller } from '@objectsmith/core';
import { namesOfOrganization } from '@objectsmith/identity';
import type { JsonObject } from '@objectsmith/spec';
import type { Services } from '../services.js';

/** An item may hold records. This gives a tenant under a wall each item without those of other organizations. */
export async function ownRecordsOnly(
  { environment, rules }: Services,
  caller: Caller,
): Promise<(type: string, body: JsonObject) => JsonObject> {
  const { isOperator, active } = environment.accessOf(caller);
  if (isOperator || !isWalled(environment.tenancy.posture)) return (_type, body) => body;
  const home = await namesOfOrganization(environment.database.reader, active?.organizationId);
  return (type, body) => rules.ownPart(type, body, home);
}
