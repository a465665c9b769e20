import type { Logger } from '@objectsmith/core';
import { API_ROOT, ROUTES, type RouteBody } from '@objectsmith/spec';
import { sessionOf, type SignedIn } from '../authenticator.js';
import type { Directory } from '../directory.js';
import type { Users } from '../users.js';
import { AttemptLimiter } from './attempt-limiter.js';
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
    return this.#attempt(visitor, body.email, () => this.#forward('signIn', undefined, body));
  }

  async signUp(visitor: Visitor, body: RouteBody<'signUp'>): Promise<Response> {
    // A sign-up counts even when it succeeds.
    if (this.options.rateLimit) {
      this.#limiter.admit([[`sign-up ${visitor.address}`, ACCOUNT_ATTEMPTS]]);
    }
    await this.users.signUp(body);
    return this.#forward('signIn', undefined, { email: body.email, password: body.password });
  }

  signOut({ token }: Visitor): Promise<Response> {
    return this.#forward('signOut', token, {});
  }

  getSession({ token }: Visitor): Promise<Response> {
    return this.#forward('getSession', token);
  }

  async changePassword(
    visitor: Visitor,
    caller: SignedIn,
    body: RouteBody<'changePassword'>,
  ): Promise<Response> {
    sessionOf(caller);
    return this.#attempt(visitor, caller.email, () =>
      this.#forward('changePassword', visitor.token, body),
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
    token: string | undefined,
    body?: object,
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
      new Request(baseUrl + API_ROOT + path, {
        method,
        headers,
        body: body && JSON.stringify(body),
      }),
    );
  }
}
