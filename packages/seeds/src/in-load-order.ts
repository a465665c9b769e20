import { groupBy, present } from '@objectsmith/core';
import type { ResolvedField } from '@objectsmith/registry';
import { fieldTraits, own } from '@objectsmith/spec';
import type { SeedRow } from './seed-row.js';

/** One object's records, with the lookups that they fill. */
interface Waiting {
  name: string;
  group: SeedRow[];
  lookups: ResolvedField[];
}

/**
 * Puts each object's records after those of the objects that they point at, which their rules and defaults may read.
 * Where objects point at each other, the lookups that cannot be empty decide. One object's records keep their order.
 */
export function inLoadOrder(rows: readonly SeedRow[]): SeedRow[] {
  const byObject = groupBy(rows, ({ object }) => object.name);
  const waiting = new Map(
    [...byObject].map(([name, group]) => [name, { name, group, lookups: lookupsSetBy(group) }]),
  );
  const firstWithout = (counts: (lookup: ResolvedField) => boolean): Waiting | undefined =>
    [...waiting.values()].find(({ lookups }) =>
      lookups.every((lookup) => !counts(lookup) || !waiting.has(lookup.reference ?? '')),
    );
  const groups: SeedRow[][] = [];
  while (waiting.size > 0) {
    const next = firstWithout(() => true) ?? firstWithout(isNeeded) ?? firstWithout(() => false);
    const { name, group } = present(next, 'an object to load');
    groups.push(group);
    waiting.delete(name);
  }
  return groups.flat();
}

/** The lookups to other objects that some records of one object fill. */
function lookupsSetBy(group: readonly SeedRow[]): ResolvedField[] {
  const { object } = present(group[0], 'a seed record');
  return [...object.fields.values()].filter(
    ({ name, reference = object.name }) =>
      reference !== object.name &&
      group.some(({ authored }) => (own(authored, name) ?? null) !== null),
  );
}

function isNeeded(lookup: ResolvedField): boolean {
  return lookup.required ?? fieldTraits(lookup).isOwned;
}
