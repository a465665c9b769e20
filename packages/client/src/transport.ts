import type { ErrorAnswer, RouteId } from '@objectsmith/spec';
import { ApiError } from './api-error.js';
import { PATHS } from './paths.js';

export interface ClientOptions {
  /** The server's address, without `/api/v1`. */
  url: string;
  /** A session token or an API key. Without one, a browser uses its cookie. */
  token?: string;
  fetch?: typeof fetch;
}

/** A call's input. Any other key is a parameter of the path. */
export interface Call {
  query?: object;
  body?: unknown;
  ifMatch?: string;
  signal?: AbortSignal;
}

/** Calls a route, and gives its answer without the `{success, data}` around it. A file stays unread. */
export async function send(options: ClientOptions, id: RouteId, call: Call): Promise<unknown> {
  const response = await request(options, id, call);
  if (id === 'exportRecords') return response;
  const answer = (await response.json()) as Record<string, unknown> | null;
  return answer?.success === true && 'data' in answer ? answer.data : answer;
}

/** Calls a route, and gives its response if that is a success. `init` overrides what `call` implies. */
export async function request(
  options: ClientOptions,
  id: RouteId,
  call: Call,
  init: Omit<RequestInit, 'headers'> & { headers?: Record<string, string> } = {},
): Promise<Response> {
  const { query = {}, body, ifMatch, signal } = call;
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
        ...init.headers,
      },
    },
  );
  if (!/json|^text\/csv/.test(response.headers.get('content-type') ?? '')) {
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

/** An empty or dotted segment would turn the call into one to another route. */
function segment(name: string, value: unknown): string {
  if (typeof value !== 'string' || /^\.{0,2}$/.test(value)) {
    throw new TypeError(`"${name}" must be a name or an id.`);
  }
  return encodeURIComponent(value);
}
