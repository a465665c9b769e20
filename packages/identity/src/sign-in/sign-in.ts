import type { RowOf, Transaction } from '@objectsmith/driver-sql';
import type { RouteBody, RouteId } from '@objectsmith/spec';
import { passwordHashOf } from '../accounts.js';
import { sessionOf, type SignedIn } from '../authenticator.js';
import type { Directory } from '../directory.js';
import { withChallenge } from '../second-factor/challenge.js';
import { hashSecret } from '../secrets.js';
import { isRemembered } from '../sessions.js';
import { SESSIONS, USERS } from '../tables.js';
import type { Users } from '../users.js';
import { AttemptLimiter } from './attempt-limiter.js';
import { AuthGateway, type Forwarded, type GatewayOptions } from './auth-gateway.js';
import { REFUSED } from './refusals.js';
import type { Visitor } from './visitor.js';

/** Failed attempts a minute, from one address: at one account, and at all accounts together. */
const ACCOUNT_ATTEMPTS = 10;
const ADDRESS_ATTEMPTS = 60;

type NamedUser = { id: string } | { email: string };

export interface SignInOptions extends GatewayOptions {
  rateLimit: boolean;
}

/** The routes that better-auth answers. */
export class SignIn {
  readonly #limiter = new AttemptLimiter();
  readonly #gateway: AuthGateway;

  constructor(
    private readonly directory: Directory,
    private readonly users: Users,
    private readonly options: SignInOptions,
  ) {
    this.#gateway = new AuthGateway(directory, options);
  }

  /** Passes a route of the ledger to the plugin that has its path. A handler answers with what this gives. */
  forward(id: RouteId, visitor: Visitor, request?: Forwarded): Promise<Response> {
    return this.#gateway.forward(id, visitor, request);
  }

  signIn(visitor: Visitor, body: RouteBody<'signIn'>): Promise<Response> {
    return this.#attempt(visitor, body.email, () => this.#openSession(visitor, body));
  }

  async signUp(
    visitor: Visitor,
    body: RouteBody<'signUp'>,
    welcome: (transaction: Transaction) => Promise<void>,
  ): Promise<Response> {
    // A sign-up counts even when it succeeds.
    if (this.options.rateLimit) {
      this.#limiter.admit([[`sign-up ${visitor.address}`, ACCOUNT_ATTEMPTS]]);
    }
    await this.users.signUp(body, welcome);
    return this.#openSession(visitor, { email: body.email, password: body.password });
  }

  /** better-auth only clears the cookie: it would answer success although its delete had failed. */
  async signOut(visitor: Visitor): Promise<Response> {
    await this.#endSession(visitor.token);
    return this.forward('signOut', { ...visitor, token: undefined }, { body: {} });
  }

  async getSession(visitor: Visitor): Promise<Response> {
    const session = await this.#sessionWith(visitor.token);
    const query = session && isRemembered(session) ? {} : { disableRefresh: 'true' };
    return this.forward('getSession', { ...visitor, cookie: undefined }, { query });
  }

  /** Forwards a route at which a signed-in user gives their password. Wrong ones count as they do at the door. */
  async withPassword(
    id: RouteId,
    visitor: Visitor,
    caller: SignedIn,
    body: object,
  ): Promise<Response> {
    sessionOf(caller);
    return this.#attempt(visitor, caller.email, () =>
      this.forward(id, visitor, { query: { disableRefresh: 'true' }, body }),
    );
  }

  /** A step of a sign-in takes a while, and better-auth then stores the session whatever has become of the password. */
  async unlessOvertaken(user: NamedUser, step: () => Promise<Response>): Promise<Response> {
    const checked = await this.#passwordHashOf(user);
    const response = await step();
    if (!response.ok || (await this.#passwordHashOf(user)) === checked) return response;
    await this.#endSession(((await response.json()) as { token?: string }).token);
    return Response.json(REFUSED, { status: 401 });
  }

  async #openSession(visitor: Visitor, body: RouteBody<'signIn'>): Promise<Response> {
    const response = await this.unlessOvertaken({ email: body.email.toLowerCase() }, () =>
      this.forward('signIn', { ...visitor, token: undefined }, { body }),
    );
    return withChallenge(response);
  }

  async #passwordHashOf(named: NamedUser): Promise<string | undefined> {
    const { reader } = this.directory;
    const user = await reader.table(USERS).first(named);
    return user && passwordHashOf(reader, user.id);
  }

  async #sessionWith(token: string | undefined): Promise<RowOf<typeof SESSIONS> | undefined> {
    if (token === undefined) return undefined;
    return this.directory.reader.table(SESSIONS).first({ token: hashSecret(token) });
  }

  async #endSession(token: string | undefined): Promise<void> {
    const session = await this.#sessionWith(token);
    if (!session) return;
    await this.directory.change((transaction) =>
      transaction.table(SESSIONS).delete({ id: session.id }),
    );
  }

  async #attempt(
    { address }: Visitor,
    email: string,
    attempt: () => Promise<Response>,
  ): Promise<Response> {
    if (!this.options.rateLimit) return attempt();
    const succeeded = this.#limiter.admit([
      [`${address} ${email.slice(0, 254).toLowerCase()}`, ACCOUNT_ATTEMPTS],
      [address, ADDRESS_ATTEMPTS],
    ]);
    const response = await attempt();
    if (response.ok) succeeded();
    return response;
  }
}
