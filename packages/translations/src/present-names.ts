import { remember } from '@objectsmith/core';
import type { Registry } from '@objectsmith/registry';
import { formerNamesOf, isJsonObject, type Json, type JsonObject } from '@objectsmith/spec';

/** Objects, fields or options, as far as their names go. */
interface Names {
  /** Where they stand in a translation. */
  key: string;
  /** By a name that nothing has any more, its heir. */
  heirs: Map<string, string>;
  /** By their present names, the members of each. */
  inside: Map<string, Names | undefined>;
}

const known = new WeakMap<Registry, Names>();

/** Texts under the names that things have now. A shipped translation cannot be rewritten, so it follows renames as it is read. */
export function underPresentNames(data: JsonObject, registry: Registry): JsonObject {
  return rekeyed(
    data,
    remember(known, registry, () => namesIn(registry)),
  );
}

function namesIn(registry: Registry): Names {
  const objects = registry.objects().map(({ definition, fields }) => ({ ...definition, fields }));
  return namesOf('objects', objects, ({ fields }) =>
    namesOf('fields', [...fields.values()], ({ options = [] }) =>
      namesOf(
        'options',
        options.map((option) => ({ ...option, name: option.value })),
      ),
    ),
  );
}

function namesOf<Thing extends { name: string; renamedFrom?: string | string[] }>(
  key: string,
  things: readonly Thing[],
  membersOf?: (thing: Thing) => Names,
): Names {
  const inside = new Map(things.map((thing) => [thing.name, membersOf?.(thing)]));
  const heirs = things.flatMap((thing) =>
    formerNamesOf(thing).flatMap((name) => (inside.has(name) ? [] : [[name, thing.name] as const])),
  );
  return { key, heirs: new Map(heirs), inside };
}

/** Texts under a former name move, unless the present one has its own. */
function rekeyed(holder: JsonObject, { key, heirs, inside }: Names): JsonObject {
  const written = holder[key];
  if (!isJsonObject(written)) return holder;
  const members = Object.entries(written).flatMap(([given, texts]): [string, Json][] => {
    const name = heirs.get(given) ?? given;
    if (name !== given && Object.hasOwn(written, name)) return [];
    const names = inside.get(name);
    return [[name, names && isJsonObject(texts) ? rekeyed(texts, names) : texts]];
  });
  return { ...holder, [key]: Object.fromEntries(members) };
}
