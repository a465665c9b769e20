import { z } from 'zod';
import { byKey } from './ordering.js';

export type Json = string | number | boolean | null | Json[] | JsonObject;

export interface JsonObject {
  [key: string]: Json;
}

/** Where a value sits inside a JSON document. */
export type JsonPath = readonly (string | number)[];

/** Whether a parsed value is an object, as opposed to a list or a scalar. */
export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Reads an own property, so that `constructor` is a name like any other. */
export function own<T>(
  source: Readonly<Record<string, T>> | undefined,
  key: string,
): T | undefined {
  return source !== undefined && Object.hasOwn(source, key) ? source[key] : undefined;
}

/** JSON text that does not depend on the order of keys. */
export function canonicalJson(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(',')}]`;
  if (!isJsonObject(value)) return JSON.stringify(value);
  const members = Object.entries(value)
    .sort(byKey)
    .map(([key, member]) => `${JSON.stringify(key)}:${canonicalJson(member)}`);
  return `{${members.join(',')}}`;
}

/** Deep equality that ignores the order of keys. */
export function sameJson(a: Json | undefined, b: Json | undefined): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object') return false;
  return canonicalJson(a) === canonicalJson(b);
}

/** A value inside a longer text: a text as it is, nothing for null, and anything else as JSON. */
export function asText(value: Json): string {
  if (value === null) return '';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** A value as it would arrive over the wire: a copy without `undefined` members. */
export function toJson(value: object): JsonObject {
  return JSON.parse(JSON.stringify(value)) as JsonObject;
}

/** Any JSON value. Input is parsed JSON already, so nothing is walked or copied. */
export const JsonSchema = z.unknown() as z.ZodType<Json, Json>;

export const JsonObjectSchema = z.record(z.string(), JsonSchema);
