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

/** Calls a route, and gives its answer without the `{success, data}` around it. */
export async function send(options: ClientOptions, id: RouteId, call: Call): Promise<unknown> {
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
      headers: {
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...(options.token !== undefined && { authorization: `Bearer ${options.token}` }),
        ...(ifMatch !== undefined && { 'if-match': ifMatch }),
      },
      body: body === undefined ? undefined : JSON.stringify(body),
    },
  );
  if (!response.headers.get('content-type')?.includes('json')) {
    throw new ApiError(
      'SERVICE_UNAVAILABLE',
      response.status,
      `${options.url} answered ${response.status}, and not as an Objectsmith server does.`,
    );
  }
  const answer = (await response.json()) as Record<string, unknown> | null;
  if (!response.ok) {
    const {
      code = 'INTERNAL_ERROR',
      message = response.statusText,
      details,
    } = (answer?.error ?? answer ?? {}) as Partial<ErrorAnswer['error']>;
    throw new ApiError(code, response.status, message, details);
  }
  return answer?.success === true && 'data' in answer ? answer.data : answer;
}

/** An empty or dotted segment would turn the call into one to another route. */
function segment(name: string, value: unknown): string {
  if (typeof value !== 'string' || /^\.{0,2}$/.test(value)) {
    throw new TypeError(`"${name}" must be a name or an id.`);
  }
  return encodeURIComponent(value);
}
