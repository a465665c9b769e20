import { chunks, ObjectsmithError } from '@objectsmith/core';
import { COMMITS, type CommitChanges } from '@objectsmith/driver-sql';
import { definitionOf, itemRow, keyOf, type ItemRow, type Reference } from '@objectsmith/registry';
import { LIMITS, ROUTES, type ItemKey, type RouteAnswer } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import { keyNamed } from '../lookups.js';
import { mapsSince, underNamesOf } from '../storage/earlier-maps.js';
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
    const { revision = Infinity } =
      (await context.store.table(COMMITS).first({ id: past.commitId }, { only: ['revision'] })) ??
      {};
    const stood = (await mapsSince(context, revision))(revision);
    const old = itemRow(key, (served ?? past).packageId, past.metadata);
    const row = underNamesOf(
      context.services.rules,
      old,
      [stood, context.snapshot.storage],
      (_id, reference) => !isOwn(old, reference),
    );
    return {
      changeSet: {
        packageId: row.packageId,
        message: request.message ?? `Roll ${key.type} ${key.name} back to version ${toVersion}`,
        items: [environmentChange(context, key, row)],
        // A name that another package has taken since does not get its predecessor's data or grants.
        origin: {
          kind: 'undo',
          commits: await laterCommits(context, key, toVersion, row.packageId),
          stood,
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

/** Whether a reference names what its item declares itself, and so takes back with it. */
function isOwn(row: ItemRow, { target, field, path }: Reference): boolean {
  const added = definitionOf(row, 'object_extension')?.fields ?? {};
  return keyOf(target) === keyOf(row) || path[0] === 'name' || Object.hasOwn(added, field ?? '');
}

async function laterCommits(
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
