import { ObjectsmithError } from '@objectsmith/core';
import type { Handled, RouteRequest } from '@objectsmith/feature';
import { KEY_NAMES } from '@objectsmith/identity';
import { isAdminOf, pastMomentOf, type Parts, type Reading } from '../parts.js';
import { goBack } from './go-back.js';
import { metadataByKey } from './metadata-by-key.js';
import { Reversal } from './reversal.js';
import { Stretch, type Bounds } from './stretch.js';
import { noteRemovedObjects, undoing } from './undoing.js';

const NOTHING = 'Nothing that this key did to records in that time is left to undo.';

/** Takes back all that one API key has done to records since a moment, as a merge with what others have written. */
export async function undoKeyChanges(
  parts: Parts,
  request: RouteRequest<'undoKeyChanges'>,
): Promise<Handled<'undoKeyChanges'>> {
  const { caller, params, body } = request;
  const since = body.since === undefined ? undefined : pastMomentOf(body.since, 'since');
  const stretch = new Stretch((reading) => boundsOf(reading, params.id, since));
  return goBack(parts, request, {
    ...undoing(`key:${params.id}`, NOTHING),
    metadata: await metadataByKey(parts, caller, params.id, since),
    size: () => stretch.measure(parts, caller),
    async run(comeback) {
      const undone = await stretch.in(comeback.writing);
      for await (const changes of undone.changes()) noteRemovedObjects(comeback, changes);
      await new Reversal(comeback, undone).run();
    },
  });
}

/** An admin takes back any key of the organization, with the work that it has set off. A member takes back their own changes. */
async function boundsOf(
  { store, access, since: oldest }: Reading,
  keyId: string,
  asked: string | undefined,
): Promise<Bounds> {
  const organizationId = access.active?.organizationId ?? '';
  const userId = isAdminOf(access, organizationId) ? undefined : access.user?.id;
  const where = { id: keyId, organizationId, userId };
  const key = keyId.includes('\0') ? undefined : await store.table(KEY_NAMES).first(where);
  if (!key) {
    throw new ObjectsmithError(
      'RESOURCE_NOT_FOUND',
      'There is no API key with that id in this organization, or it is not yours.',
    );
  }
  const since = key.namedSince !== null && key.namedSince > oldest ? key.namedSince : oldest;
  if (asked !== undefined && asked < since && key.createdAt < since) {
    throw new ObjectsmithError(
      'NOT_IN_HISTORY',
      `The history of this key begins at ${since}, and does not cover ${asked}.`,
      { since },
    );
  }
  const from = asked !== undefined && asked > since ? asked : since;
  return { organizationId, from, keyId, userId };
}
