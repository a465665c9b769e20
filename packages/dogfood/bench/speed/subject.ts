import type { JsonObject } from '@objectsmith/spec';
import type { Command } from './program.js';

export const OPERATIONS = ['get', 'list', 'list-down', 'create', 'update'] as const;
export type Operation = (typeof OPERATIONS)[number];

/** How a member reaches the object on a server that has been set up. */
export interface Target {
  token: string;
  ids: string[];
  /** The object's path. A record's is this and its id. */
  path: string;
  /** The query string of a page with a status, by due date, without a total. */
  page(status: string, sort: 'due' | '-due'): string;
  recordsIn(page: JsonObject): unknown;
}

/** A server to measure. */
export interface Subject {
  name: string;
  nodes?: number;
  /** The operations to measure, if not all. */
  only?: readonly Operation[];
  /** The query of the nth of a thousand live streams that stay open on it. */
  stream?: (n: number) => Record<string, string>;
  /** Writes what the server needs into its empty folder. */
  install?(folder: string): void;
  command(folder: string, port: number): Command;
  /** Makes the object, its rows and the member. */
  setUp(url: string): Promise<Target>;
}

/** Calls a server's JSON API. Anything but success is an error. */
export async function call<Answer = JsonObject>(
  url: string,
  token: string,
  body?: unknown,
  method = body === undefined ? 'GET' : 'POST',
): Promise<Answer> {
  const response = await fetch(url, {
    method,
    headers: {
      'content-type': 'application/json',
      origin: new URL(url).origin,
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify(body),
  });
  const text = await response.text();
  if (response.ok) return JSON.parse(text || '{}') as Answer;
  throw new Error(`${method} ${url} answered ${response.status}: ${text.slice(0, 500)}`);
}
