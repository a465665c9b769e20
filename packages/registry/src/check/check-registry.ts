import type { Findings, Issue, ItemKey } from '@objectsmith/spec';
import { checkDependencies } from '../dependencies.js';
import { definitionOf, keyOf, type ItemRow } from '../item-row.js';
import type { ItemRules } from '../item-rules.js';
import type { Registry } from '../registry.js';
import { checkReferences } from './check-references.js';

const COMPUTING_KEYS: unknown[] = ['expression', 'summaryOperations'];

/** What a change touched. */
export interface Touched {
  items: readonly ItemKey[];
  packageIds: readonly string[];
  /** The keys of items whose shape was refused. What names them is not reported as well. */
  malformed: ReadonlySet<string>;
  isWalled: boolean;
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
  rules: ItemRules,
  before: Registry,
  after: Registry,
  items: readonly ItemKey[],
): ItemRow[] {
  const objects = [...objectsShapedBy(items, before, after)].map((name) => ({
    type: 'object',
    name,
  }));
  const rows = new Set([...items, ...objects].flatMap((key) => after.served(key) ?? []));
  // Views are edited often, and only their going can break what names them.
  const named = [...items, ...objects].filter((key) => key.type !== 'view' || !after.served(key));
  if (named.length === 0) return [...rows];
  const keys = new Set<string>();
  // What reads a formula or a summary depends on whatever that reads.
  for (let fresh = named; fresh.length > 0;) {
    const names = new Set(fresh.map(({ name }) => name));
    for (const key of fresh) keys.add(keyOf(key));
    const readers = after.list().filter((row) => {
      const mentions = rules
        .referencesOf(row, after)
        .filter(({ target }) => names.has(target.name) && keys.has(keyOf(target)));
      if (mentions.length > 0) rows.add(row);
      return mentions.some(({ path }) => COMPUTING_KEYS.includes(path[2]));
    });
    fresh = [...objectsShapedBy(readers, after)]
      .map((name) => ({ type: 'object', name }))
      .filter((key) => !keys.has(keyOf(key)));
  }
  return [...rows];
}

/** Checks that every reference, expression and dependency holds in the next snapshot. */
export function checkRegistry(
  rules: ItemRules,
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
  const check = (row: ItemRow, registry: Registry): Findings =>
    rules.check({ row, registry, isWalled: touched.isWalled });
  // A fault that lies between two items is found from both.
  const reported = new Set<Issue>();
  for (const row of affected) {
    if (touched.malformed.has(keyOf(row))) continue;
    const isChanged = changed.has(keyOf(row));
    const [named, own] = [
      checkReferences(rules, row, [before, after], touched.malformed),
      check(row, after),
    ];
    findings.warnings.push(
      ...(isChanged
        ? [...named.warnings, ...own.warnings]
        : newSince(() => check(row, before), own.warnings)),
    );
    const faults =
      rules.isIdle(row) || after.isDormant(row) ? findings.warnings : findings.problems;
    const holder =
      isChanged || row.packageId === null ? '' : ` The package "${row.packageId}" needs it.`;
    const isNew = ({ path, message }: Issue): boolean =>
      !named.problems.some((each) => each.path === path && each.message === message);
    for (const problem of [...named.problems, ...own.problems.filter(isNew)]) {
      if (!reported.has(problem)) faults.push({ ...problem, message: problem.message + holder });
      reported.add(problem);
    }
  }
  return findings;
}

/** Of the warnings about an item that stays as it is, those that the change brings about. */
function newSince(checkBefore: () => Findings, warnings: Issue[]): Issue[] {
  if (warnings.length === 0) return [];
  const known = new Set(checkBefore().warnings.map(({ message }) => message));
  return warnings.filter(({ message }) => !known.has(message));
}
