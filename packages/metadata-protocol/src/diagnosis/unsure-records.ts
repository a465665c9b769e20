import { definitionOf, type ItemRow, type ItemRules, type Registry } from '@objectsmith/registry';
import { isJsonObject, type JsonObject } from '@objectsmith/spec';
import type { Cuts } from './cuts.js';

/** Writers wait while records are tried, and the change is refused whatever that finds. */
const TRIED_RECORDS = 100;

/**
 * The items whose records a trial could refuse for no fault of theirs: those of an object whose hook,
 * name or other records are cut, and those that point at such an object's.
 */
export function unsureRecords(cuts: Cuts, rules: ItemRules, registry: Registry): ItemRow[] {
  const gone = [...cuts.items.values()];
  const lostNames = [
    ...gone.flatMap(({ type, name }) => (type === 'object' ? name : [])),
    ...[...cuts.fields.values()].flatMap((fields) => [...fields]),
  ];
  const hooks = registry.list('hook').filter((row) => {
    const words = new Set(definitionOf(row, 'hook')?.body.source.split(/\W+/));
    return lostNames.some((name) => words.has(name));
  });
  const unsure = new Set([
    ...[...hooks, ...gone.filter((item) => item.type === 'hook' || rules.holdsRecords(item))].map(
      ({ body }) => objectOf(body),
    ),
    ...[...cuts.fields].flatMap(([name, fields]) => {
      const { nameField = 'name' } = cuts.writtenBodyOf({ type: 'object', name }) ?? {};
      return typeof nameField === 'string' && !fields.has(nameField) ? [] : name;
    }),
  ]);

  const waiting = new Map(
    writtenRecords(cuts, rules, registry).map((row) => [row, objectsReachedBy(row.body, registry)]),
  );
  const found: ItemRow[] = [];
  for (let known = -1; known < found.length;) {
    known = found.length;
    for (const [row, reached] of waiting) {
      if (!reached.some((name) => unsure.has(name))) continue;
      found.push(row);
      unsure.add(objectOf(row.body));
      waiting.delete(row);
    }
  }
  return found;
}

/** The largest items with records, as many as have to go for the rest to be tried quickly. */
export function surplusRecords(cuts: Cuts, rules: ItemRules, registry: Registry): ItemRow[] {
  const sizeOf = ({ body }: ItemRow): number => [body.records].flat().length;
  let total = 0;
  return writtenRecords(cuts, rules, registry)
    .sort((a, b) => sizeOf(a) - sizeOf(b))
    .filter((row) => (total += sizeOf(row)) > TRIED_RECORDS);
}

function writtenRecords(cuts: Cuts, rules: ItemRules, registry: Registry): ItemRow[] {
  return registry.list().filter((row) => rules.holdsRecords(row) && cuts.isWritten(row));
}

function objectOf({ object }: JsonObject): string | undefined {
  return typeof object === 'string' ? object : undefined;
}

/** The object of some records, and those that their lookups lead to. */
function objectsReachedBy(body: JsonObject, registry: Registry): string[] {
  const name = objectOf(body) ?? '';
  const filled = new Set([body.records].flat().filter(isJsonObject).flatMap(Object.keys));
  const { fields } = registry.object(name) ?? {};
  return [name, ...[...filled].flatMap((field) => fields?.get(field)?.reference ?? [])];
}
