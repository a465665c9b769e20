import {
  demandRole,
  isWalled,
  ObjectsmithError,
  organizationActedOn,
  type Principal,
} from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import type { RouteAnswer, RouteBody } from '@objectsmith/spec';
import { insertAccount, insertMember } from './accounts.js';
import type { Directory } from './directory.js';
import { pendingInvitation } from './invitations.js';
import { loadPrincipal } from './load-principal.js';
import { existingOrganization } from './organizations.js';
import { hashPassword } from './secrets.js';
import { AttemptLimiter } from './sign-in/attempt-limiter.js';
import { MEMBERS } from './tables.js';
import { userNamed } from './user-named.js';

/** How many addresses of outsiders an organization may try in a minute. */
const TAKEN_ADDRESSES = 10;

/** Accounts: who has one, and how they get it. */
export class Users {
  readonly #limiter = new AttemptLimiter();

  constructor(
    private readonly directory: Directory,
    private readonly options: { openSignUp: boolean; rateLimit: boolean },
  ) {}

  /** Creates a user as a member of an organization. */
  async create(
    caller: Principal,
    request: RouteBody<'createUser'>,
  ): Promise<RouteAnswer<'createUser'>> {
    const { email, name = email, role } = request;
    const organizationId = organizationActedOn(
      this.directory.accessOf(caller),
      request.organizationId,
    );
    demandRole(caller, organizationId, role);
    const passwordHash = await hashPassword(request.password);
    return this.directory.add(async (transaction) => {
      await existingOrganization(transaction, organizationId);
      if (!caller.isOperator) await this.#limitProbes(transaction, organizationId, email);
      const account = { email, name, passwordHash, isVouched: caller.isOperator };
      const user = await insertAccount(transaction, account);
      await insertMember(transaction, organizationId, user.id, role);
      return { user, organizationId };
    });
  }

  /** Creates an account for someone who is invited, or for anyone where sign-up is open. `welcome` runs in its transaction. */
  async signUp(
    { email, name, password, invitationId }: RouteBody<'signUp'>,
    welcome: (transaction: Transaction) => Promise<void>,
  ): Promise<void> {
    if (invitationId !== undefined) {
      await pendingInvitation(this.directory.reader, invitationId, email);
    } else if (!this.options.openSignUp) {
      throw new ObjectsmithError(
        'PERMISSION_DENIED',
        'Sign-up is by invitation. Send its id as "invitationId".',
      );
    }
    const passwordHash = await hashPassword(password);
    const { posture, defaultOrganizationId } = this.directory.environment.tenancy;
    await this.directory.add(async (transaction) => {
      const { id } = await insertAccount(transaction, { email, name, passwordHash });
      if (invitationId === undefined && !isWalled(posture)) {
        await insertMember(transaction, defaultOrganizationId, id, 'member');
      }
      await welcome(transaction);
    });
  }

  /** A member of the caller's active organization, as they stand there. `details` go with the refusal if there is none. */
  async colleague(
    caller: Principal,
    userId: string,
    details?: Record<string, string>,
  ): Promise<Principal> {
    const organizationId = organizationActedOn(this.directory.accessOf(caller), undefined);
    const principal = await loadPrincipal(this.directory.reader, userId, organizationId, true);
    if (principal?.memberships.length) return principal;
    throw new ObjectsmithError(
      'RESOURCE_NOT_FOUND',
      'The active organization has no such member.',
      details,
    );
  }

  /** An address has one account, so a refusal tells that it has one elsewhere. This keeps a tenant from trying a list. */
  async #limitProbes(store: Transaction, organizationId: string, email: string): Promise<void> {
    if (!this.options.rateLimit) return;
    const takeBack = this.#limiter.admit([[organizationId, TAKEN_ADDRESSES]]);
    const user = await userNamed(store, email);
    if (!user || (await store.table(MEMBERS).first({ organizationId, userId: user.id }))) {
      takeBack();
    }
  }
}
