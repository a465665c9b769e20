import { DAY_MS } from '@objectsmith/core';
import type { Json } from '@objectsmith/spec';
import { readAnswer } from './read-answer.js';
import { sign, SIGNATURE_HEADER } from './signature.js';

export interface HttpCall {
  url: string;
  method: string;
  headers: Record<string, string>;
  body: string | undefined;
  timeoutMs: number;
  /** Without it the answer's body is passed over, so that its size or form cannot fail a call that was taken. */
  readsAnswer: boolean;
  /** Without it a redirect is a failure. Most redirects drop the body, and the call would seem to have arrived. */
  followsRedirects: boolean;
  secret: string | undefined;
  /** The same each time that this call is tried. */
  key: string;
}

/** A failure `isPassing` if trying later may help. It names the host, and nothing else of the URL. */
export type CallAnswer =
  | { result: { status: number; body: Json } }
  | { error: string; isPassing: boolean; status?: number; waitMs?: number };

const REDIRECTS = 5;

const BODY_HEADERS = /^content-(encoding|language|location|type)$/;

const refused = (error: string): CallAnswer => ({ error, isPassing: false });

/** Makes a call. Every address on the way, redirects included, must be allowed. */
export async function callOut(
  call: HttpCall,
  allowedHosts: readonly string[],
  stopping: AbortSignal,
): Promise<CallAnswer> {
  const cutOff = new AbortController();
  const abort = (): void => cutOff.abort();
  const timer = setTimeout(abort, call.timeoutMs);
  stopping.addEventListener('abort', abort);
  try {
    return await follow(call, allowedHosts, cutOff.signal);
  } catch (error) {
    if (cutOff.signal.aborted) {
      return { error: `No answer came within ${call.timeoutMs} ms.`, isPassing: true };
    }
    // Only a failure of the network has a cause. The others' messages quote the request.
    const { cause } = error as { cause?: { code?: string; message: string } };
    if (cause?.message === 'bad port') {
      return refused(
        'The Fetch standard blocks that port, since other protocols use it. Use another.',
      );
    }
    return cause
      ? { error: `The call failed (${cause.code ?? 'no connection'}).`, isPassing: true }
      : refused('The request is not valid: look at its headers, and give a GET no body.');
  } finally {
    clearTimeout(timer);
    stopping.removeEventListener('abort', abort);
  }
}

async function follow(
  call: HttpCall,
  allowedHosts: readonly string[],
  signal: AbortSignal,
): Promise<CallAnswer> {
  let { method, body } = call;
  let headers: Record<string, string> = {
    'idempotency-key': call.key,
    ...call.headers,
    ...(call.secret !== undefined && { [SIGNATURE_HEADER]: sign(call.secret, body ?? '') }),
  };
  const [unfit] =
    Object.entries(headers).find(([, value]) => /[^\t -~\x80-\xFF]/.test(value.trim())) ?? [];
  if (unfit) {
    return refused(
      `The header "${unfit}" holds a line break or a character beyond Latin-1, which HTTP does not allow. Send it in the body.`,
    );
  }
  let url = parseUrl(call.url);
  for (let hop = 0; hop <= REDIRECTS; hop++) {
    if (!url) return refused('The address is not an http or https URL without a user name.');
    const host = hostAndPort(url);
    if (!allowedHosts.includes(host)) return refused(`${host} is not listed in OS_HTTP_ALLOW.`);

    const response = await fetch(url, { method, headers, body, signal, redirect: 'manual' });
    const { status } = response;
    if (response.ok && call.readsAnswer) {
      const read = await readAnswer(response, host);
      return 'error' in read ? refused(read.error) : { result: { status, body: read.body } };
    }
    await response.body?.cancel();
    if (response.ok) return { result: { status, body: null } };
    const location = call.followsRedirects ? response.headers.get('location') : null;
    if (![301, 302, 303, 307, 308].includes(status) || location === null) {
      return {
        error: `${host} answered ${status}.`,
        isPassing: status >= 500 || status === 408 || status === 429,
        status,
        waitMs: waitOf(response),
      };
    }
    const next = parseUrl(location, url);
    // What was meant for one host is not handed to another.
    if (next?.origin !== url.origin) {
      headers = Object.fromEntries(
        Object.entries(headers).filter(([name]) => name === 'content-type'),
      );
    }
    if (status === 303 ? method !== 'HEAD' : status < 303 && method === 'POST') {
      [method, body] = ['GET', undefined];
      headers = Object.fromEntries(
        Object.entries(headers).filter(([name]) => !BODY_HEADERS.test(name)),
      );
    }
    url = next;
  }
  return refused(`The call was redirected more than ${REDIRECTS} times.`);
}

/** An address as the list of allowed hosts spells it. */
export function hostAndPort({ hostname, port, protocol }: URL): string {
  return `${hostname}:${port || (protocol === 'https:' ? '443' : '80')}`;
}

/** Reads an address that can be called. */
export function parseUrl(text: string, base?: URL): URL | undefined {
  const url = URL.canParse(text, base?.href) ? new URL(text, base) : undefined;
  return url && /^https?:$/.test(url.protocol) && url.username + url.password === ''
    ? url
    : undefined;
}

/** How long an answer asks its caller to wait, in seconds or until a date. */
function waitOf({ headers }: Response): number {
  const text = headers.get('retry-after') ?? '';
  const milliseconds = /^\d+$/.test(text) ? Number(text) * 1000 : Date.parse(text) - Date.now();
  return milliseconds > 0 ? Math.min(milliseconds, DAY_MS) : 0;
}
