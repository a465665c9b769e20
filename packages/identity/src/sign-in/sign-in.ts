import type { Logger } from '@objectsmith/core';
import type { RowOf, Transaction } from '@objectsmith/driver-sql';
import { API_ROOT, ROUTES, type RouteBody, type User } from '@objectsmith/spec';
import { sessionOf, type SignedIn } from '../authenticator.js';
import type { Directory } from '../directory.js';
import { hashSecret } from '../secrets.js';
import { isRemembered } from '../sessions.js';
import { isLockedOut } from '../standing.js';
import { ACCOUNTS, SESSIONS, USERS } from '../tables.js';
import type { Users } from '../users.js';
import { AttemptLimiter } from './attempt-limiter.js';
import { DEACTIVATED, REFUSED } from './refusals.js';
import { restBetweenRequests } from './rest-between-requests.js';

/** Failed attempts a minute, from one address: at one account, and at all accounts together. */
const ACCOUNT_ATTEMPTS = 10;
const ADDRESS_ATTEMPTS = 60;

/** Who is at the door. */
export interface Visitor {
  address: string;
  token: string | undefined;
}

export interface SignInOptions {
  secret: string;
  /** Asked on first use, when the server knows its port. */
  baseUrl: () => string;
  rateLimit: boolean;
  /** Whether nothing else in this process uses better-auth. */
  ownsProcess: boolean;
  logger: Logger;
}

/** The routes that better-auth answers. It is slow to load, so it loads on first use. */
export class SignIn {
  readonly #limiter = new AttemptLimiter();
  #handler: Promise<(request: Request) => Promise<Response>> | undefined;

  constructor(
    private readonly directory: Directory,
    private readonly users: Users,
    private readonly options: SignInOptions,
  ) {}

  signIn(visitor: Visitor, body: RouteBody<'signIn'>): Promise<Response> {
    return this.#attempt(visitor, body.email, () => this.#openSession(body));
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
    return this.#openSession({ email: body.email, password: body.password });
  }

  /** better-auth only clears the cookie: it would answer success although its delete had failed. */
  async signOut({ token }: Visitor): Promise<Response> {
    await this.#endSession(token);
    return this.#forward('signOut', { body: {} });
  }

  async getSession({ token }: Visitor): Promise<Response> {
    const session = await this.#sessionWith(token);
    return this.#forward('getSession', { token, renew: session && isRemembered(session) });
  }

  async changePassword(
    visitor: Visitor,
    caller: SignedIn,
    body: RouteBody<'changePassword'>,
  ): Promise<Response> {
    sessionOf(caller);
    return this.#attempt(visitor, caller.email, () =>
      this.#forward('changePassword', { token: visitor.token, body }),
    );
  }

  /** Checking a password takes a while, and better-auth then stores the session whatever has become of it. */
  async #openSession(body: RouteBody<'signIn'>): Promise<Response> {
    const checked = await this.#passwordHashOf(body.email);
    const response = await this.#forward('signIn', { body });
    if (!response.ok) return response;
    const { token, user } = (await response.clone().json()) as { token: string; user: User };
    const isOutdated = (await this.#passwordHashOf(body.email)) !== checked;
    if (!isOutdated && !(await isLockedOut(this.directory.reader, user))) return response;
    await this.#endSession(token);
    return isOutdated
      ? Response.json(REFUSED, { status: 401 })
      : Response.json(DEACTIVATED, { status: 403 });
  }

  async #passwordHashOf(email: string): Promise<string | null | undefined> {
    const { reader } = this.directory;
    const user = await reader.table(USERS).first({ email: email.toLowerCase() });
    return user && (await reader.table(ACCOUNTS).first({ userId: user.id }))?.password;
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

  async #forward(
    id: 'signIn' | 'signOut' | 'getSession' | 'changePassword',
    { token, body, renew = false }: { token?: string; body?: object; renew?: boolean },
  ): Promise<Response> {
    const { secret, logger, ownsProcess } = this.options;
    const baseUrl = new URL(this.options.baseUrl()).origin;
    this.#handler ??= import('./create-auth.js').then(({ createAuth }) => {
      const handler = createAuth(this.directory, { secret, baseUrl, logger });
      return ownsProcess ? restBetweenRequests(handler) : handler;
    });
    const headers = {
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
    };
    const { method, path } = ROUTES[id];
    return (await this.#handler)(
      new Request(`${baseUrl}${API_ROOT}${path}${renew ? '' : '?disableRefresh=true'}`, {
        method,
        headers,
        body: body && JSON.stringify(body),
      }),
    );
  }
}
