import { createClient } from '@objectsmith/client';
import { ACCEPT_LANGUAGE } from '../words/language.js';
import { windowHeaders } from './this-window.js';

/** These may come before the server has looked for an earlier attempt. */
const TURNED_AWAY = [401, 403, 429];

/** The last write, until its answer has arrived whole. */
let unanswered: { request: unknown[]; key: string } | undefined;

/** Names this window's user and organization. A write that is sent again after a lost answer keeps its key, and so is made once. */
export const send: typeof fetch = async (address, init = {}) => {
  const headers: Record<string, string> = {
    ...(init.headers as Record<string, string>),
    ...windowHeaders(address as string),
    'accept-language': ACCEPT_LANGUAGE,
  };
  const key = headers['idempotency-key'];
  if (key === undefined) return fetch(address, { ...init, headers });

  const request = [address, init.method, init.body, headers['if-match']];
  const isRepeat = unanswered?.request.every((part, at) => part === request[at]);
  const write = (unanswered = unanswered && isRepeat ? unanswered : { request, key });
  const response = await fetch(address, {
    ...init,
    headers: { ...headers, 'idempotency-key': write.key },
  });
  const settle = (): void => {
    if (unanswered === write) unanswered = undefined;
  };
  if (response.status < 500 && !TURNED_AWAY.includes(response.status)) {
    // A failure to read it reaches the caller through the response itself.
    response
      .clone()
      .blob()
      .then(settle, () => undefined);
  }
  return response;
};

/** The server that served this page. The session is its cookie, which no script can read. */
export const client = createClient({ url: location.origin, fetch: send });

export const { api } = client;
