import {
  demandGrantable,
  demandRole,
  ObjectsmithError,
  organizationActedOn,
} from '@objectsmith/core';
import { and, column, not, oneOf, type Predicate, type Store } from '@objectsmith/driver-sql';
import type { RouteAnswer, RouteBody, RouteQuery } from '@objectsmith/spec';
import { anySessionOf, type SignedIn } from '../authenticator.js';
import type { Directory } from '../directory.js';
import { loadGrants } from '../load-principal.js';
import { existingOrganization } from '../organizations.js';
import { demandSession } from '../sessions.js';
import { ACCOUNTS, API_KEYS, MEMBERS, USERS } from '../tables.js';
import { noSuchMember, userNamed } from '../user-named.js';
import { listEvents, recordEvent } from './events.js';
import { isBound, requiringAmong } from './hold.js';
import { resetFactor } from './reset-factor.js';
import { SECOND_FACTOR_RULES, SECOND_FACTORS } from './tables.js';

/** The rows whose user has no second factor. */
const WITHOUT: Predicate = not({
  kind: 'related',
  subject: column('user_id'),
  table: SECOND_FACTORS.name,
  key: 'user_id',
  where: oneOf(column('verified'), [1]),
});

/** The keys that a requirement stops. */
const STOPPED: Predicate = and(WITHOUT, {
  kind: 'related',
  subject: column('user_id'),
  table: ACCOUNTS.name,
  key: 'user_id',
  where: not(oneOf(column('password'), [null])),
});

const NOT_THE_OPERATORS: Predicate = not({
  kind: 'related',
  subject: column('user_id'),
  table: USERS.name,
  key: 'id',
  where: oneOf(column('is_operator'), [1]),
});

const denied = (message: string): ObjectsmithError =>
  new ObjectsmithError('PERMISSION_DENIED', message);

/** What an organization's admins do about their members' second factors. */
export class OrganizationFactors {
  constructor(private readonly directory: Directory) {}

  async rule(
    caller: SignedIn,
    query: RouteQuery<'getTwoFactorRule'>,
  ): Promise<RouteAnswer<'getTwoFactorRule'>> {
    const { reader, environment } = this.directory;
    const { organizationId } = this.#managed(caller, query.organizationId);
    await existingOrganization(reader, organizationId);
    const bindsOperator = isBound({ isOperator: true }, environment.tenancy.posture);
    const stopped = bindsOperator ? STOPPED : and(STOPPED, NOT_THE_OPERATORS);
    return {
      isRequired: (await requiringAmong(reader, [organizationId])).length > 0,
      without: {
        members: await reader.table(MEMBERS).count({ organizationId }, { matching: WITHOUT }),
        keys: await reader.table(API_KEYS).count({ organizationId }, { matching: stopped }),
      },
      events: await listEvents(reader, { organizationId }),
    };
  }

  setRule(
    caller: SignedIn,
    { isRequired, ...named }: RouteBody<'setTwoFactorRule'>,
  ): Promise<void> {
    const { organizationId, sessionId } = this.#managed(caller, named.organizationId);
    return this.directory.change(async (transaction) => {
      await existingOrganization(transaction, organizationId);
      const rules = transaction.table(SECOND_FACTOR_RULES);
      if (isRequired === (await rules.count({ organizationId })) > 0) return;
      const { userId, secondFactor } = await demandSession(transaction, sessionId);
      const isMember = await transaction.table(MEMBERS).first({ organizationId, userId });
      if (isRequired && isMember && secondFactor === null) {
        throw denied('Set up a second factor of your own before you require one.');
      }
      if (isRequired) await rules.insert([{ organizationId, createdAt: new Date().toISOString() }]);
      else await rules.delete({ organizationId });
      const kind = isRequired ? 'required' : 'made_optional';
      await recordEvent(transaction, kind, { organizationId, createdBy: userId });
    });
  }

  reset(caller: SignedIn, { user, ...named }: RouteBody<'resetTwoFactor'>): Promise<void> {
    const { organizationId } = this.#managed(caller, named.organizationId);
    return this.directory.change(async (transaction) => {
      const userId = await this.#resettable(transaction, caller, organizationId, user);
      await resetFactor(transaction, { userId, organizationId, createdBy: caller.userId });
    });
  }

  /** An admin may know a member's password, having chosen it. So a reset must open nothing that the admin lacks. */
  async #resettable(
    store: Store,
    caller: SignedIn,
    organizationId: string,
    name: string,
  ): Promise<string> {
    const user = await userNamed(store, name);
    const members = user ? await store.table(MEMBERS).find({ userId: user.id }) : [];
    const member = members.find((each) => each.organizationId === organizationId);
    if (!user || !member) throw noSuchMember();
    if (user.id === caller.userId) {
      throw denied('Turn your own second factor off with your password.');
    }
    if (user.isOperator || (members.length > 1 && !caller.isOperator)) {
      throw denied('This account reaches beyond the organization. Ask the operator to reset it.');
    }
    demandRole(caller, organizationId, member.role);
    const { catalog } = this.directory.environment.current.registry;
    for (const grant of await loadGrants(store, { organizationId, userId: user.id })) {
      demandGrantable(this.directory.accessOf(caller), grant, catalog);
    }
    return user.id;
  }

  #managed(
    caller: SignedIn,
    named: string | undefined,
  ): { organizationId: string; sessionId: string } {
    const sessionId = anySessionOf(caller);
    const organizationId = organizationActedOn(this.directory.accessOf(caller), named);
    demandRole(caller, organizationId, 'admin');
    return { organizationId, sessionId };
  }
}
