import type { Registry, ResolvedField } from '@objectsmith/registry';
import { formerNamesOf, isJsonObject, type Json, type JsonObject } from '@objectsmith/spec';

interface Renamed {
  renamedFrom?: string | string[];
}

/** Texts under the names that things have now. A shipped translation cannot be rewritten, so it follows renames as it is read. */
export function underPresentNames(data: JsonObject, registry: Registry): JsonObject {
  const objects = new Map(
    registry.objects().map(({ name, definition, fields }) => [name, { ...definition, fields }]),
  );
  return rekeyed(data, 'objects', objects, (ofObject, { fields }) =>
    rekeyed(ofObject, 'fields', fields, (ofField, field) =>
      rekeyed(ofField, 'options', optionsOf(field)),
    ),
  );
}

function optionsOf({ options = [] }: ResolvedField): Map<string, Renamed> {
  return new Map(options.map((option) => [option.value, option]));
}

/** Moves the members under `key` that have a former name, unless the present one has texts of its own. */
function rekeyed<Thing extends Renamed>(
  holder: JsonObject,
  key: string,
  things: ReadonlyMap<string, Thing>,
  inside?: (texts: JsonObject, thing: Thing) => JsonObject,
): JsonObject {
  const written = holder[key];
  if (!isJsonObject(written)) return holder;
  const members = new Map<string, Json>(Object.entries(written));
  for (const [name, thing] of things) {
    const former = formerNamesOf(thing).findLast((each) => members.has(each) && !things.has(each));
    const texts = members.get(name) ?? members.get(former ?? name);
    if (former !== undefined) members.delete(former);
    if (texts === undefined) continue;
    members.set(name, inside && isJsonObject(texts) ? inside(texts, thing) : texts);
  }
  return { ...holder, [key]: Object.fromEntries(members) };
}
