import { isJsonObject, type Json, type JsonObject } from '../json.js';

const SLOTS = [
  { viewKind: 'list', main: 'list', named: 'listViews' },
  { viewKind: 'form', main: 'form', named: 'formViews' },
] as const;

/** The views in a container. Anything that is not a container comes back as it is. */
export function expandViews(entry: JsonObject): JsonObject[] {
  if ('viewKind' in entry || 'config' in entry) return [entry];
  const members = SLOTS.flatMap(({ viewKind, main, named }) => {
    const others = entry[named];
    const configs = Object.entries({
      [main]: entry[main],
      ...(isJsonObject(others) ? others : {}),
    });
    return configs.flatMap(([key, config]) =>
      isJsonObject(config) ? [{ viewKind, key, config }] : [],
    );
  });
  if (members.length === 0) return [entry];

  const shared =
    members.map(({ config }) => objectOf(config)).find(Boolean) ?? entry.object ?? entry.name;
  const names = new Set<string>();
  return members.map(({ viewKind, key, config }) => {
    const object = objectOf(config) ?? (typeof shared === 'string' ? shared : '');
    const plain = `${object}.${key.replace(/(?<=[a-z0-9])(?=[A-Z])|-/g, '_').toLowerCase()}`;
    // A list and a form may share a key in a container, but not a name as views.
    const name = names.has(plain) ? `${plain}_${viewKind}` : plain;
    names.add(name);
    const label: JsonObject = typeof config.label === 'string' ? { label: config.label } : {};
    return { name, object, viewKind, ...label, config };
  });
}

function objectOf({ data }: { data?: Json }): string | undefined {
  return isJsonObject(data) && typeof data.object === 'string' ? data.object : undefined;
}
