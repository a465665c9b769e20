import type { JsonObject } from '../json.js';
import { byKey, byName } from '../ordering.js';
import type { TypeTable } from '../type-table.js';
import type { ManifestItem } from './read-manifest.js';

/** A flat manifest with its keys and items in a fixed order. Reading it gives the same items back. */
export function writeManifest(
  header: JsonObject,
  items: readonly ManifestItem[],
  types: TypeTable,
): JsonObject {
  const sorted = items.toSorted(byName);
  const { id = null, version = null, ...others } = header;
  const rest = Object.entries(others).sort(byKey);
  const manifest: JsonObject = { id, version, ...Object.fromEntries(rest) };
  for (const { type, manifestKey } of types.all) {
    const bodies = sorted.filter((item) => item.type === type).map((item) => item.body);
    if (bodies.length > 0) manifest[manifestKey] = bodies;
  }
  return manifest;
}
