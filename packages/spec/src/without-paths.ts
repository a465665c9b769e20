import { isJsonObject, type JsonObject, type JsonPath } from './json.js';

/** A copy of a document without the members at some paths. The paths lead through objects only. */
export function withoutPaths(body: JsonObject, paths: readonly JsonPath[]): JsonObject {
  if (paths.length === 0) return body;
  const copy = structuredClone(body);
  for (const path of paths) {
    const holder = path
      .slice(0, -1)
      .reduce<unknown>((at, key) => isJsonObject(at) && Object.hasOwn(at, key) && at[key], copy);
    if (isJsonObject(holder)) Reflect.deleteProperty(holder, String(path.at(-1)));
  }
  return copy;
}
