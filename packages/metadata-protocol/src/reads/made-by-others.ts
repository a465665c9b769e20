import { isWalled, type Access } from '@objectsmith/core';
import type { Services } from '../services.js';
import { MAKERS } from '../tables.js';

/** These are the one schema that all organizations share. */
const SHARED_TYPES = ['object', 'object_extension'];

/**
 * The names of the items that other tenants made, of a type or of one name. They are not served to this
 * caller, so that no tenant's view, app or text appears on another's screens.
 */
export async function madeByOthers(
  { environment }: Services,
  { isOperator, active }: Access,
  where: { type: string; name?: string },
): Promise<Set<string>> {
  if (isOperator || !isWalled(environment.tenancy.posture) || SHARED_TYPES.includes(where.type)) {
    return new Set();
  }
  const makers = await environment.database.reader.table(MAKERS).find(where);
  return new Set(
    makers.filter((each) => each.organizationId !== active?.organizationId).map(({ name }) => name),
  );
}
