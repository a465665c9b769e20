import { demandRole, isWalled, ObjectsmithError } from '@objectsmith/core';
import type { Store } from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import type { CoreParts } from '@objectsmith/feature';
import {
  activeMembers,
  DEACTIVATIONS,
  EVERYWHERE,
  keepAnOwner,
  userNamed,
  type SignedIn,
} from '@objectsmith/identity';
import { fieldTraits, type RouteBody } from '@objectsmith/spec';
import { findTarget, type Target } from './find-target.js';

/** Who gets what of a user who is to be erased. */
export interface Estate extends Target {
  /** By organization. */
  heirs: Map<string, string>;
  /** For the records outside tenancy. A tenant does not choose who gets those. */
  sharedHeirId: string | null;
  /** The ids of the fields that are emptied. */
  cleared: string[];
}

/** Works out an erasure, or refuses it. An heir gets to read the records, so naming one takes an admin. */
export async function settleEstate(
  parts: CoreParts,
  store: Store,
  caller: SignedIn,
  body: RouteBody<'eraseUser'>,
): Promise<Estate> {
  const target = await findTarget(parts, store, caller, body);
  const { user, scope, members, organizationIds } = target;
  if (scope !== EVERYWHERE) demandRole(caller, scope, 'admin');
  for (const member of members) await keepAnOwner(store, member);
  if (await store.table(DEACTIVATIONS).first({ heirId: user.id })) {
    throw new ObjectsmithError(
      'RESOURCE_CONFLICT',
      "This user is still being handed another's records. Try again when that has ended.",
    );
  }
  const heir = body.heir === undefined ? undefined : await userNamed(store, body.heir);
  if (!heir && (body.heir !== undefined || scope !== EVERYWHERE)) throw noHeir();
  if (heir?.id === user.id) throw noHeir();

  const heirs = new Map<string, string>();
  for (const organizationId of organizationIds) {
    const named = heir ? await activeMembers(store, organizationId, { userId: heir.id }) : [];
    const owners =
      scope === EVERYWHERE ? await activeMembers(store, organizationId, { role: 'owner' }) : [];
    const heirId = [...named, ...owners].find((id) => id !== user.id);
    if (heirId === undefined) throw noHeir();
    heirs.set(organizationId, heirId);
  }
  const { current, tenancy } = parts.environment;
  const choosesShared = caller.isOperator || !isWalled(tenancy.posture);
  return {
    ...target,
    heirs,
    sharedHeirId: heir && choosesShared ? heir.id : null,
    cleared: (body.clear ?? []).map((name) => optionalUserField(current, name)),
  };
}

function noHeir(): ObjectsmithError {
  return new ObjectsmithError(
    'INVALID_REQUEST',
    'Name an "heir" for the records: another member of the organization, who is not deactivated.',
  );
}

function optionalUserField({ registry, storage }: Snapshot, name: string): string {
  const [object = '', ...path] = name.split('.');
  const field = registry.object(object)?.fields.get(path.join('.'));
  const entry = storage
    .columnsOf(storage.tableOf(object)?.id ?? '')
    .find((each) => !each.retired && each.field === field?.name);
  if (entry && fieldTraits(entry.shape).target === 'users' && !field?.required) {
    return entry.fieldId;
  }
  throw new ObjectsmithError(
    'INVALID_REQUEST',
    `"${name}" cannot be cleared. Name an optional user field, as "object.field".`,
  );
}
