import { ObjectsmithError } from '@objectsmith/core';
import { callOut, hostAndPort, parseUrl, type HttpCall } from '@objectsmith/outbound';
import { LIMITS } from '@objectsmith/spec';
import type { z } from 'zod';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

const isSecure = ({ protocol, hostname }: URL): boolean =>
  protocol === 'https:' || LOOPBACK.test(hostname);

/** Whether text can name an issuer: https, or http on this machine, and nothing after the path. */
export function isFitIssuer(text: string): boolean {
  const url = parseUrl(text);
  return url !== undefined && isSecure(url) && !/[?#]/.test(text);
}

/** People leave out an issuer's last slash, or add one. */
export function bare(issuer: string): string {
  return issuer.replace(/\/$/, '');
}

type Call = Pick<HttpCall, 'url'> & Partial<Pick<HttpCall, 'headers' | 'body'>>;

/** The issuers that the operator has allowed. Every call to one goes through here. */
export class AllowedIssuers {
  constructor(
    private readonly issuers: readonly string[],
    private readonly hosts: readonly string[],
  ) {}

  has(issuer: string): boolean {
    return this.issuers.some((each) => bare(each) === bare(issuer));
  }

  demand(issuer: string): void {
    if (this.has(issuer)) return;
    throw new ObjectsmithError(
      'SSO_ISSUER_NOT_ALLOWED',
      'This server may not call that issuer. Its operator has to list it in OS_SSO_ISSUERS.',
    );
  }

  /** Refuses an address of an issuer's that only the browser visits, unless it is safe to send one to. */
  demandSecure(address: string): URL {
    const url = parseUrl(address);
    if (url && isSecure(url)) return url;
    throw new ObjectsmithError('SSO_PROVIDER_FAILED', 'The issuer names an address without https.');
  }

  /** The host of an address that the server may call for an issuer. */
  hostFor(issuer: string, address: string): string {
    this.demand(issuer);
    const host = hostAndPort(this.demandSecure(address));
    if (host === hostAndPort(new URL(issuer)) || this.hosts.includes(host)) return host;
    throw new ObjectsmithError(
      'SSO_ISSUER_NOT_ALLOWED',
      `The issuer also uses ${host}. This server's operator has to list that in OS_SSO_HOSTS.`,
    );
  }

  /** Reads a JSON answer, within the limits on time and size. It follows no redirect. `what` names it in a failure. */
  async read<Answer>(
    issuer: string,
    what: string,
    { url, headers, body }: Call,
    schema: z.ZodType<Answer>,
  ): Promise<Answer> {
    const call: HttpCall = {
      url,
      method: body === undefined ? 'GET' : 'POST',
      headers: { accept: 'application/json, application/jwk-set+json', ...headers },
      body,
      timeoutMs: LIMITS.httpMs,
      readsAnswer: true,
      followsRedirects: false,
      secret: undefined,
      key: crypto.randomUUID(),
    };
    const answer = await callOut(call, [this.hostFor(issuer, url)], new AbortController().signal);
    const parsed = 'result' in answer ? schema.safeParse(answer.result.body) : undefined;
    if (parsed?.success) return parsed.data;
    const why = 'error' in answer ? answer.error : 'The answer is not one of OpenID Connect.';
    throw new ObjectsmithError(
      'SSO_PROVIDER_FAILED',
      `The issuer did not give its ${what}. ${why}`,
    );
  }
}
