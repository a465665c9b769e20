import { chunks, groupBy, isInForce, type Grant, type Membership } from '@objectsmith/core';
import type { Store, Transaction } from '@objectsmith/driver-sql';
import { LIMITS, type ItemKey } from '@objectsmith/spec';
import type { Authenticator } from './authenticator.js';
import { GRANT_TYPES, loadGrants, toGrant } from './load-principal.js';
import { GRANT_TABLES, MEMBERS, USERS, type GrantRow } from './tables.js';

/** A grant that ended with its catalog item, kept for an undo. */
export interface EndedGrant {
  type: (typeof GRANT_TYPES)[number];
  row: GrantRow;
  /** The membership it rested on. Someone who has left and joined again does not get it back. */
  memberId: string;
}

/** Members who hold the same role and grants, and so the same access. */
export interface Cohort {
  isOperator: boolean;
  membership: Membership;
  /** The grants that an undo is about to give them back. */
  returning: Grant[];
  members: { userId: string; organizationId: string }[];
}

/** Grants, as changes to the catalog need them. */
export class Grants {
  constructor(private readonly authenticator: Authenticator) {}

  /** Deletes the grants of catalog items, so that a later holder of the name inherits none. */
  async end(transaction: Transaction, items: readonly ItemKey[]): Promise<EndedGrant[]> {
    const ended: EndedGrant[] = [];
    for (const type of GRANT_TYPES) {
      const table = transaction.table(GRANT_TABLES[type]);
      for (const name of chunks(
        items.filter((item) => item.type === type).map((item) => item.name),
        LIMITS.records,
      )) {
        for (const row of await table.find({ name })) {
          const member = await transaction
            .table(MEMBERS)
            .first({ organizationId: row.organizationId, userId: row.userId });
          ended.push({ type, row, memberId: member?.id ?? '' });
        }
        await table.delete({ name });
      }
    }
    if (ended.length > 0) this.authenticator.invalidate(transaction);
    return ended;
  }

  /** Brings ended grants back, for those whose membership still stands. */
  async restore(transaction: Transaction, grants: readonly EndedGrant[]): Promise<void> {
    for (const { type, row, memberId } of grants) {
      if (await transaction.table(MEMBERS).first({ id: memberId })) {
        await transaction.table(GRANT_TABLES[type]).put(row);
      }
    }
    if (grants.length > 0) this.authenticator.invalidate(transaction);
  }

  /** The members of one organization, or of all, by what they hold now and are about to get back. */
  async cohorts(
    store: Store,
    organizationId: string | undefined,
    returning: readonly EndedGrant[],
  ): Promise<Cohort[]> {
    const now = Date.now();
    const inForce = (grants: Grant[]): Grant[] => grants.filter((grant) => isInForce(grant, now));
    const members = await store
      .table(MEMBERS)
      .find({ organizationId }, { only: ['id', 'userId', 'organizationId', 'role'] });
    const operators = new Set(
      (await store.table(USERS).find({ isOperator: true }, { only: ['id'] })).map(({ id }) => id),
    );
    const stored = groupBy(
      await loadGrants(store, { organizationId }),
      (grant) => grant.organizationId + grant.userId,
    );
    const back = groupBy(returning, (grant) => grant.memberId);

    const profiles = members.map((member) => {
      const grants = inForce(stored.get(member.organizationId + member.userId) ?? []);
      const regained = inForce(
        (back.get(member.id) ?? []).map(({ type, row }) => toGrant(type, row)),
      );
      const isOperator = operators.has(member.userId);
      const names = [grants, regained].map((list) =>
        list.map(({ type, name }) => `${type}/${name}`).sort(),
      );
      return {
        member,
        grants,
        regained,
        isOperator,
        signature: JSON.stringify([isOperator, member.role, names]),
      };
    });
    return [...groupBy(profiles, ({ signature }) => signature).values()].flatMap((alike) =>
      alike.slice(0, 1).map(({ member, grants, regained, isOperator }) => ({
        isOperator,
        returning: regained,
        membership: { organizationId: member.organizationId, role: member.role, grants },
        members: alike.map((profile) => profile.member),
      })),
    );
  }
}
