import { ObjectsmithError, type Access, type Grant } from '@objectsmith/core';
import { and, column, not, oneOf, or, type Predicate } from '@objectsmith/driver-sql';
import type { SystemWrite } from '@objectsmith/engine';
import type { Delegation } from '@objectsmith/spec';
import { MEMBERS } from './tables.js';

/** The rows whose `user_id`, in their `organization_id`, is a member whom a delegation covers. */
export type DelegatedMembers = (delegation: Delegation) => Predicate;

/** The grants of one type that a member manages by an `adminScope`. */
export class DelegatedGrants {
  constructor(
    private readonly type: Grant['type'],
    private readonly sources: readonly DelegatedMembers[],
  ) {}

  /** Their own grants are none of these: to give oneself a set, or to shed one that hides something, is to gain. */
  rows({ active, user }: Access): Predicate {
    const covered = (active?.delegations ?? []).map((delegation) =>
      and(oneOf(column('name'), delegation[this.type]), this.#members(delegation)),
    );
    return and(not(oneOf(column('user_id'), [user?.id ?? null])), or(...covered));
  }

  /** Refuses a grant that would not be one of their `rows`, and says why. */
  async demand({ access, transaction }: SystemWrite, userId: string, name: string): Promise<void> {
    const { active, user } = access;
    const fitting = (active?.delegations ?? []).filter((each) => each[this.type].includes(name));
    if (!active || fitting.length === 0) {
      const names = new Set(active?.delegations.flatMap((each) => each[this.type]));
      const offer = [...names].map((each) => `"${each}"`).join(', ');
      throw denied(`You cannot grant "${name}".${offer && ` You can grant ${offer}.`}`);
    }
    if (userId === user?.id) throw denied('You cannot grant to yourself. Ask an admin.');
    const member = and(
      oneOf(column('organization_id'), [active.organizationId]),
      oneOf(column('user_id'), [userId]),
      or(...fitting.map((each) => this.#members(each))),
    );
    if (await transaction.records.exists(MEMBERS.name, member)) return;
    throw denied(`This member is in no business unit for which you grant "${name}".`);
  }

  #members(delegation: Delegation): Predicate {
    return or(...this.sources.map((source) => source(delegation)));
  }
}

function denied(message: string): ObjectsmithError {
  return new ObjectsmithError('PERMISSION_DENIED', message);
}
