import type { Logger } from '@objectsmith/core';
import { API_ROOT, ROUTES, type RouteId } from '@objectsmith/spec';
import type { Directory } from '../directory.js';
import { restBetweenRequests } from './rest-between-requests.js';
import type { SignInExtension } from './sign-in-extension.js';
import { ADDRESS_HEADER, type Visitor } from './visitor.js';

export interface GatewayOptions {
  secret: string;
  /** Asked on first use, when the server knows its port. */
  baseUrl: () => string;
  /** Asked on first use, when the features are wired. */
  extensions: () => readonly SignInExtension[];
  /** Whether nothing else in this process uses better-auth. */
  ownsProcess: boolean;
  logger: Logger;
}

/** What better-auth gets of a request, beside who sent it. */
export interface Forwarded {
  params?: Readonly<Record<string, string>>;
  query?: Readonly<Record<string, string | undefined>>;
  body?: object;
}

const SESSION_COOKIES = /(?:^|;)\s*(?:__Secure-)?better-auth\.session_token=[^;]*/g;

/** Passes requests on to better-auth. It is slow to load, so it loads on first use. */
export class AuthGateway {
  #handler: Promise<(request: Request) => Promise<Response>> | undefined;

  constructor(
    private readonly directory: Directory,
    private readonly options: GatewayOptions,
  ) {}

  /** The route's path must be better-auth's own, below `/auth`. The only session that it sees is that of `visitor.token`. */
  async forward(
    id: RouteId,
    { token, cookie, userAgent, address }: Visitor,
    { params = {}, query = {}, body }: Forwarded = {},
  ): Promise<Response> {
    const { secret, logger, ownsProcess, extensions } = this.options;
    const baseUrl = new URL(this.options.baseUrl()).origin;
    this.#handler ??= import('./create-auth.js').then(async ({ createAuth }) => {
      const handler = await createAuth(this.directory, extensions(), { secret, baseUrl, logger });
      return ownsProcess ? restBetweenRequests(handler) : handler;
    });
    const { method, path } = ROUTES[id];
    const filled = path.replace(/:(\w+)/g, (_, name: string) =>
      encodeURIComponent(params[name] ?? ''),
    );
    const url = new URL(baseUrl + API_ROOT + filled);
    for (const [name, value] of Object.entries(query)) {
      if (value !== undefined) url.searchParams.set(name, value);
    }
    const headers = {
      'content-type': 'application/json',
      'user-agent': userAgent?.slice(0, 500) ?? '',
      [ADDRESS_HEADER]: address.slice(0, 100),
      ...(cookie && { cookie: cookie.replace(SESSION_COOKIES, '') }),
      ...(token && { authorization: `Bearer ${token}` }),
    };
    const request = new Request(url, { method, headers, body: body && JSON.stringify(body) });
    return (await this.#handler)(request);
  }
}
