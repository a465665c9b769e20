import { holds, remember, type Caller } from '@objectsmith/core';
import { COMMITS, ITEMS } from '@objectsmith/driver-sql';
import { by, holdsScope, type ChangePlan } from '@objectsmith/spec';
import type { Parts } from '../parts.js';

type Count = NonNullable<ChangePlan['metadata']>[number];

/** The drafts and commits of an API key from a moment on, by package, for a caller who could list them. */
export async function metadataByKey(
  { environment, protocol }: Parts,
  caller: Caller,
  keyId: string,
  since = '',
): Promise<ChangePlan['metadata']> {
  const access = environment.accessOf(caller);
  const mayList = holds(access, 'manage_metadata') && holdsScope(access.key, 'metadata:read');
  if (!mayList || keyId.includes('\0')) return undefined;
  const { reader } = environment.database;
  const drafts = await reader
    .table(ITEMS)
    .find({ organizationId: null, state: 'draft', keyId }, { only: ['packageId', 'updatedAt'] });
  const commits = await reader.table(COMMITS).find({ keyId }, { only: ['packageId', 'createdAt'] });

  const counts = new Map<string | null, Count>();
  const countOf = (packageId: string | null): Count =>
    remember(counts, packageId, () => ({ packageId, drafts: 0, commits: 0 }));
  for (const { packageId, updatedAt } of drafts) {
    if (updatedAt >= since) countOf(packageId).drafts++;
  }
  for (const { packageId, createdAt } of commits) {
    if (createdAt >= since) countOf(packageId).commits++;
  }
  const idOf = ({ packageId }: Count): string => packageId ?? '';
  const known = await protocol.visibility.packages(caller, [...counts.values()], idOf);
  return known.length > 0 ? known.sort(by(idOf)) : undefined;
}
