import { isJsonObject, own, type Json, type JsonObject } from '@objectsmith/spec';

/** A JSON Merge Patch (RFC 7386): objects merge by key, null removes a key, and anything else replaces. */
export function mergePatch(target: Json | undefined, patch: JsonObject): JsonObject {
  const base = isJsonObject(target) ? target : {};
  const entries = Object.entries({ ...base, ...patch }).flatMap(([key, value]) => {
    if (!Object.hasOwn(patch, key)) return [[key, value] as const];
    if (value === null) return [];
    return [[key, isJsonObject(value) ? mergePatch(own(base, key), value) : value] as const];
  });
  return Object.fromEntries(entries);
}
