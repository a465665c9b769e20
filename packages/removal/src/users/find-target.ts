import { demand, demandRole, ObjectsmithError, organizationActedOn } from '@objectsmith/core';
import type { RowOf, Store } from '@objectsmith/driver-sql';
import type { CoreParts } from '@objectsmith/feature';
import {
  DEACTIVATIONS,
  EVERYWHERE,
  FORMER_MEMBERS,
  MEMBERS,
  noSuchMember,
  userNamed,
  type SignedIn,
} from '@objectsmith/identity';
import type { Member, NamedUser, User } from '@objectsmith/spec';

/** A user, as far as a request reaches them. */
export interface Target {
  user: User;
  /** One organization's id, or `EVERYWHERE`. */
  scope: string;
  members: Member[];
  /** The organizations in scope that they are in, or have left. */
  organizationIds: string[];
  /** Their deactivation in exactly this scope. */
  mark: RowOf<typeof DEACTIVATIONS> | undefined;
}

/** A user whom the caller may deactivate. One who is a stranger to the organization answers as one who does not exist. */
export async function findTarget(
  { environment }: CoreParts,
  store: Store,
  caller: SignedIn,
  named: NamedUser,
): Promise<Target> {
  const access = environment.accessOf(caller);
  if (named.everywhere) demand(access, 'operator');
  if (named.everywhere && named.organizationId !== undefined) {
    throw new ObjectsmithError(
      'INVALID_REQUEST',
      'Give "organizationId" or "everywhere", not both.',
    );
  }
  const organizationId = named.everywhere
    ? undefined
    : organizationActedOn(access, named.organizationId);
  if (organizationId === EVERYWHERE) throw noSuchMember();
  const user = await userNamed(store, named.user);
  if (!user && named.everywhere) {
    throw new ObjectsmithError('RESOURCE_NOT_FOUND', 'There is no such user.');
  }
  if (!user) throw noSuchMember();

  const [scope, where] = [organizationId ?? EVERYWHERE, { organizationId, userId: user.id }];
  const members = await store.table(MEMBERS).find(where);
  const known = [...members, ...(await store.table(FORMER_MEMBERS).find(where))];
  const mark = await store.table(DEACTIVATIONS).first({ ...where, organizationId: scope });
  if (known.length === 0 && !mark && !named.everywhere) throw noSuchMember();
  if (user.isOperator) {
    throw new ObjectsmithError(
      'PERMISSION_DENIED',
      'The operator cannot be deactivated or erased.',
    );
  }
  if (user.id === caller.userId) {
    throw new ObjectsmithError(
      'INVALID_REQUEST',
      'You cannot do this to yourself. Ask another admin.',
    );
  }
  for (const member of members) demandRole(caller, member.organizationId, member.role);
  const organizationIds = [...new Set(known.map((each) => each.organizationId))];
  return {
    user: { id: user.id, email: user.email, name: user.name },
    scope,
    members,
    organizationIds,
    mark,
  };
}
