import { isJsonObject, type Json, type JsonObject } from '@objectsmith/spec';

/** The keys of flows, nodes and edges that a drawing needs. */
const SHOWN = ['name', 'label', 'description', 'id', 'type', 'position', 'source', 'target'];

/** Those that hold more of them. So does the `body` of a loop. */
const NESTING = ['nodes', 'edges', 'branches', 'try', 'catch'];

/** A flow's nodes and edges, without their settings and conditions. */
export function outlineOf(part: JsonObject): JsonObject {
  const { type, config } = part;
  const shown = Object.entries(part).filter(([key]) => SHOWN.includes(key));
  const inner = type === 'loop' ? ['body'] : NESTING;
  return {
    ...Object.fromEntries(shown),
    ...outlinesIn(part, NESTING),
    ...(isJsonObject(config) && { config: outlinesIn(config, inner) }),
  };
}

function outlinesIn(holder: JsonObject, keys: readonly string[]): JsonObject {
  const outline = (value: Json): Json =>
    Array.isArray(value) ? value.map(outline) : isJsonObject(value) ? outlineOf(value) : null;
  return Object.fromEntries(
    Object.entries(holder).flatMap(([key, value]) =>
      keys.includes(key) ? [[key, outline(value)]] : [],
    ),
  );
}
