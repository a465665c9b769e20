import type { ChangeProgress, ErrorAnswer, RouteId } from '@objectsmith/spec';
import { ApiError } from './api-error.js';
import { BrokenOff, JSON_LINES, readLines } from './read-lines.js';
import { awaitRunning } from './await-running.js';
import { PATHS, UNKEYED } from './paths.js';

export interface ClientOptions {
  /** The server's address, without `/api/v1`. */
  url: string;
  /** A session token or an API key. Without one, a browser uses its cookie. */
  token?: string;
  /** The organization to work in. By default, the one that the session has chosen. */
  organizationId?: string;
  /** For an admin: the id of a member to read as. Every write is then refused. */
  viewAs?: string;
  /** The language of translated labels and rule messages, such as `de-AT`. A browser sends its own. */
  language?: string;
  fetch?: typeof fetch;
}

/** A call's input. Any other key is a parameter of the path. */
export interface Call {
  query?: object;
  body?: unknown;
  ifMatch?: string;
  /** The server makes a write once for each key. By default each call has a new one. */
  idempotencyKey?: string;
  signal?: AbortSignal;
  /** Is told the id of the change that a write of records has made, which `undoChange` takes. */
  onChange?: (changeId: string) => void;
  /** Hears how far a change of metadata has come, if that moves many records. */
  onProgress?: (progress: ChangeProgress) => void;
}

/** The pauses before a write whose answer was lost is sent again. */
const RETRY_MS = [100, 500];

/** Calls a route, and gives its answer without the `{success, data}` around it. A file stays unread. */
export async function send(options: ClientOptions, id: RouteId, call: Call): Promise<unknown> {
  const { onProgress, signal } = call;
  let running: string | undefined;
  const keyed: Call = {
    ...withKey(id, call),
    onProgress:
      onProgress &&
      ((progress) => {
        running = progress.id;
        onProgress(progress);
      }),
  };
  async function attempt(): Promise<unknown> {
    const ask = (): Promise<unknown> => answerTo(options, 'getRunningChange', { signal });
    if (running !== undefined) await awaitRunning(running, ask, onProgress);
    return answerTo(options, id, keyed);
  }
  for (const pause of keyed.idempotencyKey === undefined ? [] : RETRY_MS) {
    try {
      return await attempt();
    } catch (error) {
      // That is how `fetch` says that the connection failed.
      if (!(error instanceof TypeError || error instanceof BrokenOff)) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
  return attempt();
}

/** A call with an `Idempotency-Key`, if it writes. */
export function withKey<Given extends Call>(id: RouteId, call: Given): Given {
  const isDryRun = (call.query as { dryRun?: unknown } | undefined)?.dryRun === true;
  if (PATHS[id].startsWith('GET') || Object.hasOwn(UNKEYED, id) || isDryRun) return call;
  // `randomUUID` is missing from pages that are served without TLS.
  const random = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');
  return { ...call, idempotencyKey: call.idempotencyKey ?? random() };
}

async function answerTo(options: ClientOptions, id: RouteId, call: Call): Promise<unknown> {
  const headers = call.onProgress ? { accept: `application/json, ${JSON_LINES}` } : undefined;
  const response = await request(options, id, call, { headers });
  if (response.status === 204) return null;
  if (
    givesBytes(id) ||
    id === 'exportRecords' ||
    id === 'realtime' ||
    id === 'watchNotifications'
  ) {
    return response;
  }
  const isLong = response.headers.get('content-type') === JSON_LINES;
  const answer = (await (isLong ? readLines(response, call, 'change') : response.json())) as Record<
    string,
    unknown
  > | null;
  const changeId = response.headers.get('x-change-id');
  if (changeId !== null) call.onChange?.(changeId);
  return answer?.success === true && 'data' in answer ? answer.data : answer;
}

/** Calls a route, and gives its response if that is a success. `init` overrides what `call` implies. */
export async function request(
  options: ClientOptions,
  id: RouteId,
  call: Call,
  init: Omit<RequestInit, 'headers'> & { headers?: Record<string, string> } = {},
): Promise<Response> {
  const { query = {}, body, ifMatch, idempotencyKey, signal } = call;
  const [method = '', template = ''] = PATHS[id].split(' ');
  const path = template.replace(/:(\w+)/g, (_, name: string) =>
    segment(name, (call as Record<string, unknown>)[name]),
  );
  const search = new URLSearchParams();
  for (const [key, value] of Object.entries(query)) {
    for (const each of [value as unknown].flat()) {
      if (each !== undefined) {
        search.append(key, typeof each === 'string' ? each : JSON.stringify(each));
      }
    }
  }

  const response = await (options.fetch ?? fetch)(
    `${options.url.replace(/\/$/, '')}/api/v1${path}${search.size > 0 ? `?${search.toString()}` : ''}`,
    {
      method,
      signal,
      credentials: options.token === undefined ? 'include' : 'omit',
      body: body === undefined ? undefined : JSON.stringify(body),
      ...init,
      headers: {
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...(options.token !== undefined && { authorization: `Bearer ${options.token}` }),
        ...(ifMatch !== undefined && { 'if-match': ifMatch }),
        ...(idempotencyKey !== undefined && { 'idempotency-key': idempotencyKey }),
        ...(options.organizationId !== undefined && {
          'x-organization-id': options.organizationId,
        }),
        ...(options.viewAs !== undefined && { 'x-view-as': options.viewAs }),
        ...(options.language !== undefined && { 'accept-language': options.language }),
        ...init.headers,
      },
    },
  );
  if (response.status === 204 || (response.ok && givesBytes(id))) return response;
  if (
    !/json|spreadsheetml|^text\/(csv|event-stream)/.test(response.headers.get('content-type') ?? '')
  ) {
    throw new ApiError(
      'SERVICE_UNAVAILABLE',
      response.status,
      `${options.url} answered ${response.status}, and not as an Objectsmith server does.`,
    );
  }
  if (!response.ok) {
    const answer = (await response.json()) as Record<string, unknown> | null;
    const {
      code = 'INTERNAL_ERROR',
      message = response.statusText,
      details,
    } = (answer?.error ?? answer ?? {}) as Partial<ErrorAnswer['error']>;
    throw new ApiError(code, response.status, message, details);
  }
  return response;
}

function givesBytes(id: RouteId): boolean {
  return id === 'getFile' || id === 'getFileBytes' || id === 'metrics';
}

/** An empty or dotted segment would turn the call into one to another route. */
function segment(name: string, value: unknown): string {
  if (typeof value !== 'string' || /^\.{0,2}$/.test(value)) {
    throw new TypeError(`"${name}" must be a name or an id.`);
  }
  return encodeURIComponent(value);
}
