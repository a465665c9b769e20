import type { JsonObject } from '../json.js';
import type { TypeTable } from '../type-table.js';
import type { ManifestItem } from './read-manifest.js';

/** A flat manifest with its keys and items in a fixed order. Reading it gives the same items back. */
export function writeManifest(
  header: JsonObject,
  items: readonly ManifestItem[],
  types: TypeTable,
): JsonObject {
  const sorted = items.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  const { id = null, version = null, ...others } = header;
  const rest = Object.entries(others).sort(([a], [b]) => (a < b ? -1 : 1));
  const manifest: JsonObject = { id, version, ...Object.fromEntries(rest) };
  for (const { type, manifestKey } of types.all) {
    const bodies = sorted.filter((item) => item.type === type).map((item) => item.body);
    if (bodies.length > 0) manifest[manifestKey] = bodies;
  }
  return manifest;
}
