import type { Json, JsonObject } from '@objectsmith/spec';
import { t } from '../words/t.js';
import { readJson, type Content } from './read-json.js';

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The member under a name that a user chose, which may be "constructor". */
export function memberOf<Member>(
  source: Record<string, Member> | undefined,
  name: string,
): Member | undefined {
  return source && Object.hasOwn(source, name) ? source[name] : undefined;
}

/** A copy with one member set in its place, or with `undefined`, taken out. */
export function withMember<Member>(
  source: Record<string, Member> | undefined,
  name: string,
  member: Member | undefined,
): Record<string, Member> {
  const members = new Map(Object.entries(source ?? {}));
  if (member === undefined) members.delete(name);
  else members.set(name, member);
  return Object.fromEntries(members);
}

/** The package that the server names on an item that it serves. */
export function packageOf(item: object): string | undefined {
  return (item as { _packageId?: string | null })._packageId ?? undefined;
}

export function pretty(value: unknown): string {
  return JSON.stringify(value, undefined, 2);
}

/** Text as it is, and any other value as JSON. Nothing is the empty text. */
export function asText(value: Json | undefined): string {
  if (value === undefined || value === null) return '';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** The object in a JSON text. */
export function parseObject(text: string, what: string, content: Content): JsonObject {
  let value: unknown;
  try {
    value = readJson(text, content);
  } catch (cause) {
    if (!(cause instanceof SyntaxError)) throw cause;
    throw new Error(t('{what} is not valid JSON: {message}', { what, message: cause.message }), {
      cause,
    });
  }
  if (!isObject(value)) throw new Error(t('{what} must be a JSON object.', { what }));
  return value;
}
