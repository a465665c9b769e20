import {
  demandRole,
  ObjectsmithError,
  organizationActedOn,
  present,
  type Principal,
} from '@objectsmith/core';
import type { Store, Table, Transaction } from '@objectsmith/driver-sql';
import {
  LIMITS,
  type Member,
  type RouteAnswer,
  type RouteBody,
  type RouteQuery,
} from '@objectsmith/spec';
import type { Directory } from './directory.js';
import { enrolledAmong } from './second-factor/enrolment.js';
import { activeMembers, EVERYWHERE } from './standing.js';
import {
  API_KEYS,
  DEACTIVATIONS,
  FORMER_MEMBERS,
  GRANT_TABLES,
  INVITATIONS,
  MEMBERS,
  USERS,
} from './tables.js';
import { noSuchMember } from './user-named.js';

/** Runs in the transaction that ends a membership. */
export type OnLeaving = (
  transaction: Transaction,
  member: Pick<Member, 'organizationId' | 'userId'>,
) => Promise<void>;

/** The members of organizations. */
export class Members {
  constructor(
    private readonly directory: Directory,
    private readonly onLeaving: readonly OnLeaving[],
    private readonly onShutOut: readonly OnLeaving[],
  ) {}

  async list(
    caller: Principal,
    query: RouteQuery<'listMembers'>,
  ): Promise<RouteAnswer<'listMembers'>> {
    const { reader } = this.directory;
    const organizationId = organizationActedOn(
      this.directory.accessOf(caller),
      query.organizationId,
    );
    const { limit = 100, offset } = query;
    if (limit > LIMITS.records) {
      throw new ObjectsmithError(
        'INVALID_REQUEST',
        `A page holds at most ${LIMITS.records} members.`,
      );
    }
    const members = await reader
      .table(MEMBERS)
      .find({ organizationId }, { orderBy: ['createdAt', 'id'], limit, offset });
    const users = await reader
      .table(USERS)
      .find({ id: members.map(({ userId }) => userId) }, { only: ['id', 'email', 'name'] });
    const byId = new Map(users.map((user) => [user.id, user]));
    const inactive = await reader
      .table(DEACTIVATIONS)
      .find(
        { userId: [...byId.keys()], organizationId: [organizationId, EVERYWHERE] },
        { orderBy: ['state'] },
      );
    const states = new Map(inactive.map(({ userId, state }) => [userId, state]));
    // Who has no second factor is of use to an attacker.
    const { isOperator, active, viewer } = this.directory.accessOf(caller);
    const isAdmin = isOperator || (active?.rung === 'TENANT_ADMIN' && !viewer);
    const enrolled = isAdmin ? await enrolledAmong(reader, [...byId.keys()]) : undefined;
    return {
      members: members.map((member) => ({
        ...member,
        user: present(byId.get(member.userId), "a member's user"),
        state: states.get(member.userId),
        twoFactorEnabled: enrolled?.has(member.userId),
      })),
      total: await reader.table(MEMBERS).count({ organizationId }),
    };
  }

  /** Ends a membership and all that rested on it, so that joining again starts from nothing. */
  remove(
    caller: Principal,
    { organizationId, memberIdOrEmail }: RouteBody<'removeMember'>,
  ): Promise<Member> {
    return this.#change(caller, organizationId, memberIdOrEmail, async (transaction, member) => {
      await keepAnOwner(transaction, member);
      await this.end(transaction, member);
      return member;
    });
  }

  /** The same inside a transaction, without asking who may. */
  async end(transaction: Transaction, member: Member): Promise<void> {
    const theirs = { organizationId: member.organizationId, userId: member.userId };
    const tables: Table<typeof theirs>[] = [
      MEMBERS,
      FORMER_MEMBERS,
      API_KEYS,
      ...Object.values(GRANT_TABLES),
    ];
    for (const table of tables) {
      await transaction.table(table).delete(theirs);
    }
    await transaction.table(DEACTIVATIONS).delete({ ...theirs, state: 'deactivated' });
    await transaction.table(FORMER_MEMBERS).insert([theirs]);
    await withdrawInvitations(transaction, member);
    for (const clear of this.onLeaving) await clear(transaction, theirs);
    await this.shutOut(transaction, member);
  }

  /** Tells the features that a member has no access any more. */
  async shutOut(transaction: Transaction, member: Member): Promise<void> {
    for (const hear of this.onShutOut) await hear(transaction, member);
  }

  updateRole(
    caller: Principal,
    { organizationId, memberId, role }: RouteBody<'updateMemberRole'>,
  ): Promise<Member> {
    return this.#change(caller, organizationId, memberId, async (transaction, member) => {
      demandRole(caller, member.organizationId, role);
      if (role !== 'owner') await keepAnOwner(transaction, member);
      if (role !== 'owner' && role !== member.role && member.role !== 'member') {
        await withdrawInvitations(transaction, member);
      }
      await transaction.table(MEMBERS).update({ id: member.id }, { role });
      return { ...member, role };
    });
  }

  /** A write that names a member keeps that row, for as long as an import takes. */
  #change(
    caller: Principal,
    named: string | undefined,
    idOrEmail: string,
    work: (transaction: Transaction, member: Member) => Promise<Member>,
  ): Promise<Member> {
    const find = (transaction: Transaction): Promise<Member> =>
      this.#managed(transaction, caller, named, idOrEmail);
    async function lock(transaction: Transaction): Promise<unknown> {
      // MySQL locks the entries of an index, so this takes the one that a lookup does.
      const { organizationId, userId } = await find(transaction);
      return transaction.table(MEMBERS).first({ organizationId, userId }, { lock: 'delete' });
    }
    return this.directory.change(
      async (transaction) => work(transaction, await find(transaction)),
      { caller, lock },
    );
  }

  /** A member whom the caller may remove or give another role. */
  async #managed(
    transaction: Transaction,
    caller: Principal,
    named: string | undefined,
    idOrEmail: string,
  ): Promise<Member> {
    const organizationId = organizationActedOn(this.directory.accessOf(caller), named);
    const byEmail = await transaction.table(USERS).first({ email: idOrEmail.toLowerCase() });
    const member = await transaction
      .table(MEMBERS)
      .first({ organizationId, ...(byEmail ? { userId: byEmail.id } : { id: idOrEmail }) });
    if (!member) throw noSuchMember();
    await demandManaged(transaction, caller, member);
    return member;
  }
}

/** Refuses to let a caller act on the operator, or on a member whose role is above their own. */
export async function demandManaged(
  store: Store,
  caller: Principal,
  { organizationId, userId, role }: Member,
): Promise<void> {
  demandRole(caller, organizationId, role);
  if (!caller.isOperator && (await store.table(USERS).first({ id: userId, isOperator: true }))) {
    throw new ObjectsmithError(
      'PERMISSION_DENIED',
      "Only the operator changes the operator's membership or keys.",
    );
  }
}

/** Refuses to let an organization lose the last owner who has access. */
export async function keepAnOwner(
  store: Store,
  { organizationId, userId, role }: Member,
): Promise<void> {
  const owners = role === 'owner' ? await activeMembers(store, organizationId, { role }) : [];
  if (owners.length === 1 && owners[0] === userId) {
    throw new ObjectsmithError(
      'INVALID_REQUEST',
      'An organization keeps at least one owner. Name another first.',
    );
  }
}

/** An open invitation would let its maker come back in the role that they just lost. */
async function withdrawInvitations(
  transaction: Transaction,
  { organizationId, userId }: Member,
): Promise<void> {
  await transaction
    .table(INVITATIONS)
    .delete({ organizationId, inviterId: userId, status: 'pending' });
}
