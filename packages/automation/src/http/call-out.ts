import { isRefusal, parseJson } from '@objectsmith/core';
import { LIMITS, type Json } from '@objectsmith/spec';
import { sign, SIGNATURE_HEADER } from '../signature.js';

export interface HttpCall {
  nodeId: string;
  url: string;
  method: string;
  headers: Record<string, string>;
  body: string | undefined;
  timeoutMs: number;
  /** Without it the answer's body is passed over, so that its size or form cannot fail a call that was taken. */
  readsAnswer: boolean;
  secret: string | undefined;
  /** The same each time that this call of this run is tried. */
  key: string;
}

/** A failure `isPassing` if trying later may help. It names the host, and nothing else of the URL. */
export type CallAnswer = { result: Json } | { error: string; isPassing: boolean };

const REDIRECTS = 5;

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
    const { cause } = error as { cause?: { code?: string } };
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
  let url = parseUrl(call.url);
  for (let hop = 0; hop <= REDIRECTS; hop++) {
    if (!url) return refused('The address is not an http or https URL without a user name.');
    const host = `${url.hostname}:${url.port || (url.protocol === 'https:' ? '443' : '80')}`;
    if (!allowedHosts.includes(host)) return refused(`${host} is not listed in OS_HTTP_ALLOW.`);

    const response = await fetch(url, { method, headers, body, signal, redirect: 'manual' });
    const { status } = response;
    if (response.ok && call.readsAnswer) return read(response, host);
    await response.body?.cancel();
    if (response.ok) return { result: { status, body: null } };
    const location = response.headers.get('location');
    if (![301, 302, 303, 307, 308].includes(status) || location === null) {
      return {
        error: `${host} answered ${status}.`,
        isPassing: status >= 500 || status === 408 || status === 429,
      };
    }
    const next = parseUrl(location, url);
    // What was meant for one host is not handed to another.
    if (next?.origin !== url.origin) {
      headers = Object.fromEntries(
        Object.entries(headers).filter(([name]) => name === 'content-type'),
      );
    }
    if (status < 307) [method, body] = ['GET', undefined];
    url = next;
  }
  return refused(`The call was redirected more than ${REDIRECTS} times.`);
}

function parseUrl(text: string, base?: URL): URL | undefined {
  const url = URL.canParse(text, base?.href) ? new URL(text, base) : undefined;
  return url && /^https?:$/.test(url.protocol) && url.username + url.password === ''
    ? url
    : undefined;
}

async function read(response: Response, host: string): Promise<CallAnswer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    if ((size += chunk.length) > LIMITS.httpBytes) {
      return refused(`The answer of ${host} is larger than ${LIMITS.httpBytes / 1024 / 1024} MB.`);
    }
    chunks.push(chunk);
  }
  const text = Buffer.concat(chunks).toString();
  const isJson = text !== '' && /\bjson\b/i.test(response.headers.get('content-type') ?? '');
  try {
    const body = isJson ? parseJson(text, `The answer of ${host}`, 'INVALID_REQUEST') : text;
    return { result: { status: response.status, body } };
  } catch (error) {
    if (isRefusal(error)) return refused(error.message);
    throw error;
  }
}
