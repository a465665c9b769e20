import { ObjectsmithError } from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import type { CoreParts } from '@objectsmith/feature';
import {
  DEACTIVATIONS,
  EVERYWHERE,
  keepAnOwner,
  noSuchMember,
  type SignedIn,
} from '@objectsmith/identity';
import type { NamedUser } from '@objectsmith/spec';
import { endAccess } from './end-access.js';
import { findTarget, type Target } from './find-target.js';

type Answer = Promise<{ userId: string }>;

export function deactivateUser(parts: CoreParts, caller: SignedIn, named: NamedUser): Answer {
  return change(parts, caller, named, async (transaction, { user, scope, members, mark }) => {
    if (mark) return;
    for (const member of members) await keepAnOwner(transaction, member);
    await endAccess(transaction, [user], {
      organizationId: scope,
      state: 'deactivated',
      heirId: null,
    });
    for (const member of members) await parts.identity.members.shutOut(transaction, member);
  });
}

/** The operator's deactivation of an account, and an organization's of its member, are each lifted by themselves. */
export function reactivateUser(parts: CoreParts, caller: SignedIn, named: NamedUser): Answer {
  return change(parts, caller, named, async (transaction, { user, scope, mark }) => {
    if (mark?.state === 'erasing') {
      throw new ObjectsmithError('RESOURCE_CONFLICT', 'This user is being erased.');
    }
    const marks = transaction.table(DEACTIVATIONS);
    await marks.delete({ organizationId: scope, userId: user.id });
    if (await marks.first({ organizationId: EVERYWHERE, userId: user.id })) {
      throw new ObjectsmithError(
        'PERMISSION_DENIED',
        'The operator has deactivated this whole account, and has to reactivate it with "everywhere".',
      );
    }
  });
}

function change(
  parts: CoreParts,
  caller: SignedIn,
  named: NamedUser,
  work: (transaction: Transaction, target: Target) => Promise<void>,
): Answer {
  return parts.identity.directory.change(async (transaction) => {
    const target = await findTarget(parts, transaction, caller, named);
    if (target.members.length === 0 && target.scope !== EVERYWHERE) throw noSuchMember();
    await work(transaction, target);
    return { userId: target.user.id };
  });
}
