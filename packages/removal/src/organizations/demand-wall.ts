import { isWalled, ObjectsmithError } from '@objectsmith/core';
import type { CoreParts } from '@objectsmith/feature';
import { REMOVED_ORGANIZATIONS } from '@objectsmith/identity';
import { madeBy } from './survey-metadata.js';

/** Refuses to boot without a wall while a removed organization has packages or items, which everyone would then see. */
export async function demandWall({ environment }: CoreParts): Promise<void> {
  if (isWalled(environment.tenancy.posture)) return;
  const { reader } = environment.database;
  for (const { id, slug } of await reader.table(REMOVED_ORGANIZATIONS).find()) {
    if ((await madeBy(reader, id)).length === 0) continue;
    throw new ObjectsmithError(
      'RESOURCE_CONFLICT',
      `The database still holds what the removed organization "${slug}" made, so OS_TENANCY_POSTURE cannot be "single". Set it to "isolated" or "group" until that is erased.`,
    );
  }
}
