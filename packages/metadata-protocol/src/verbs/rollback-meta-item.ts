import { chunks, ObjectsmithError } from '@objectsmith/core';
import { COMMITS, type CommitChanges } from '@objectsmith/driver-sql';
import { itemRow } from '@objectsmith/registry';
import { LIMITS, ROUTES, type ItemKey, type RouteAnswer } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import { keyNamed } from '../lookups.js';
import { HISTORY } from '../tables.js';
import { defineVerb } from '../verb.js';
import { environmentChange, ItemRequestSchema, staleness } from './requests.js';

/** Publishes an earlier version of an item again. Its storage goes back to how it stood then. */
export const rollbackMetaItem = defineVerb({
  operation: 'rollback',
  request: ItemRequestSchema.extend(ROUTES.rollbackMetaItem.body.shape),
  async intend(context, request) {
    const key = keyNamed(context.services.types, request);
    const { toVersion } = request;
    const past = await context.store
      .table(HISTORY)
      .first({ ...key, version: toVersion, organizationId: null });
    if (!past?.metadata) {
      const reason = past ? 'is its deletion, and holds nothing to go back to' : 'does not exist';
      throw new ObjectsmithError(
        'VERSION_NOT_FOUND',
        `Version ${toVersion} of the ${key.type} "${key.name}" ${reason}.`,
      );
    }
    const served = context.snapshot.registry.served(key);
    const row = itemRow(key, (served ?? past).packageId, past.metadata);
    return {
      changeSet: {
        packageId: row.packageId,
        message: request.message ?? `Roll ${key.type} ${key.name} back to version ${toVersion}`,
        items: [environmentChange(context, key, row)],
        // A name that another package has taken since does not get its predecessor's data or grants.
        origin: {
          kind: 'undo',
          commits: await commitsSince(context, key, toVersion, row.packageId),
          of: 'item',
          removesPackage: false,
        },
        conflicts: staleness(key, served, request.ifMatch),
      },
      answer: ({ receipt }): RouteAnswer<'rollbackMetaItem'> => ({
        success: true,
        version: row.hash,
        restoredFromVersion: toVersion,
        ...receipt,
      }),
    };
  },
});

async function commitsSince(
  { store }: ChangeContext,
  key: ItemKey,
  version: number,
  packageId: string | null,
): Promise<CommitChanges[]> {
  const later = await store
    .table(HISTORY)
    .find(
      { ...key, organizationId: null, version: { above: version } },
      { only: ['commitId', 'op', 'packageId'], orderBy: ['version'], descending: true },
    );
  const foreign = later.findIndex(
    (event) => event.op === 'delete' && event.packageId !== packageId,
  );
  const commits: CommitChanges[] = [];
  for (const events of chunks(foreign < 0 ? later : later.slice(0, foreign), LIMITS.records)) {
    const id = events.map(({ commitId }) => commitId);
    const rows = await store
      .table(COMMITS)
      .find({ id }, { only: ['changes'], orderBy: ['revision'], descending: true });
    commits.push(...rows.map(({ changes }) => changes));
  }
  return commits;
}
