import { whyUnarmed, type Findings, type Issue, type ItemKey } from '@objectsmith/spec';
import { checkDependencies } from '../dependencies.js';
import { definitionOf, keyOf, type ItemRow } from '../item-row.js';
import { referencesOf } from '../references/references-of.js';
import type { Registry } from '../registry.js';
import { checkItem } from './check-item.js';
import { checkReferences } from './check-references.js';

/** What a change touched. */
export interface Touched {
  items: readonly ItemKey[];
  packageIds: readonly string[];
  /** The keys of items whose shape was refused. What names them is not reported as well. */
  malformed: ReadonlySet<string>;
}

/** The objects whose fields depend on some items, in either snapshot. */
export function objectsShapedBy(items: readonly ItemKey[], ...registries: Registry[]): Set<string> {
  return new Set(
    items.flatMap(({ type, name }) => {
      if (type === 'object') return [name];
      if (type !== 'object_extension') return [];
      return registries.flatMap(
        (registry) => definitionOf(registry.served({ type, name }), type)?.extend ?? [],
      );
    }),
  );
}

/** The served items that a change could have broken: the changed ones, and those that name them. */
export function affectedRows(
  before: Registry,
  after: Registry,
  items: readonly ItemKey[],
): ItemRow[] {
  const objects = [...objectsShapedBy(items, before, after)].map((name) => ({
    type: 'object',
    name,
  }));
  const rows = new Set([...items, ...objects].flatMap((key) => after.served(key) ?? []));
  const named = [...items, ...objects].filter(({ type }) => type !== 'view');
  if (named.length === 0) return [...rows];
  const names = new Set(named.map(({ name }) => name));
  const keys = new Set(named.map(keyOf));
  for (const row of after.list()) {
    if (referencesOf(row).some(({ target }) => names.has(target.name) && keys.has(keyOf(target)))) {
      rows.add(row);
    }
  }
  return [...rows];
}

/** Checks that every reference, expression and dependency holds in the next snapshot. */
export function checkRegistry(
  before: Registry,
  after: Registry,
  affected: readonly ItemRow[],
  touched: Touched,
): Findings {
  const changed = new Set(touched.items.map(keyOf));
  const findings: Findings = {
    problems: [...checkDependencies(after, new Set(touched.packageIds))],
    warnings: [],
  };
  for (const row of affected) {
    if (touched.malformed.has(keyOf(row))) continue;
    const flow = definitionOf(row, 'flow');
    // What is wrong with a flow that does not run harms nothing.
    const faults = flow && whyUnarmed(flow) !== undefined ? findings.warnings : findings.problems;
    const own = checkItem(row, after);
    if (!changed.has(keyOf(row))) findings.warnings.push(...newSince(before, row, own.warnings));
    for (const { problems, warnings } of [checkReferences(row, after, touched.malformed), own]) {
      if (changed.has(keyOf(row))) findings.warnings.push(...warnings);
      const holder =
        changed.has(keyOf(row)) || row.packageId === null
          ? ''
          : ` The package "${row.packageId}" needs it.`;
      for (const problem of problems) {
        faults.push({ ...problem, message: problem.message + holder });
      }
    }
  }
  return findings;
}

/** Of the warnings about an item that stays as it is, those that the change brings about. */
function newSince(before: Registry, row: ItemRow, warnings: Issue[]): Issue[] {
  if (warnings.length === 0) return [];
  const known = new Set(checkItem(row, before).warnings.map(({ message }) => message));
  return warnings.filter(({ message }) => !known.has(message));
}
