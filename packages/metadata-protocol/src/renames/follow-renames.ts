import type { TableEntry } from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import {
  definitionOf,
  keyOf,
  objectsShapedBy,
  slotOf,
  type ItemChange,
  type ItemRules,
  type PackageChange,
  type Reference,
  type ResolvedObject,
} from '@objectsmith/registry';
import { issueAt, type Findings, type Issue } from '@objectsmith/spec';
import lt from 'semver/functions/lt.js';
import type { ChangeSet, Conflict } from '../change-set.js';
import { undoneBy } from '../origin.js';
import { matchTables, type Matching } from '../storage/match-tables.js';
import { movedSince } from '../storage/moved-since.js';
import { UndoHints } from '../storage/undo-hints.js';
import { carryRenames } from './carry-renames.js';
import { findFieldRenames } from './field-renames.js';
import { renamedField, renamedObject, type Renames } from './renames.js';

/** A change with all that its renames bring along. */
export interface Followed extends Findings {
  items: ItemChange[];
  matching: Matching;
  renames: Renames;
  /** The objects that the change itself touches, and the existing table of each that has one. */
  objects: Set<string>;
  tables: Map<string, TableEntry>;
  conflicts: Conflict[];
}

/** Finds what a change renames, objects first and then their fields, and carries other items along. */
export function followRenames(
  rules: ItemRules,
  before: Snapshot,
  changeSet: ChangeSet,
  own: readonly ItemChange[],
): Followed {
  const { origin, packages = [] } = changeSet;
  const undoes = origin.kind === 'undo';
  let items = undoes ? [...own] : [...own, ...formerObjects(before, own)];
  const matching: Matching = {
    before,
    after: before.registry.with(items, packages),
    hints: new UndoHints(origin.kind === 'shipment' ? origin.retraces : undoneBy(origin)),
    undoes,
    downgrades: origin.kind === 'shipment' && packages.some(isDowngrade),
  };
  function carry(newName: (reference: Reference) => string | undefined): void {
    const carried = carryRenames(
      rules,
      before.registry,
      matching.after,
      own,
      origin.kind === 'manifest' || undoes,
      newName,
    );
    items = [...new Map([...items, ...carried].map((change) => [slotOf(change), change])).values()];
    matching.after = matching.after.with(carried);
  }

  const objects = objectsShapedBy(items, before.registry, matching.after);
  const { entries: tables, purged, contested } = matchTables(matching, objects);
  const renames: Renames = { objects: new Map(), fields: new Map() };
  const problems: Issue[] = [];
  const warnings = purged.map((name) =>
    issueAt({ type: 'object', name }, [], 'purged', `"${name}" was purged, and comes back empty.`),
  );
  const conflicts = [
    ...(undoes ? movedSince(before, matching.hints, objects) : []),
    ...contested.map((name) => ({ type: 'object', name, paths: ['name'] })),
  ];
  for (const [name, table] of tables) {
    if (!table.retired && table.object !== name) renames.objects.set(table.object, name);
  }
  if (renames.objects.size > 0) carry((reference) => renamedObject(renames, reference));

  const tableIdOf = (name: string): string | undefined =>
    (tables.get(name) ?? before.storage.tableOf(name))?.id;
  for (const object of [...objects].flatMap((name) => matching.after.object(name) ?? [])) {
    const { name } = object;
    const table = tables.get(name);
    if (!table) {
      problems.push(...failedRename(matching, object));
      continue;
    }
    const found = findFieldRenames(matching, object, table, tableIdOf);
    problems.push(...found.problems);
    warnings.push(...found.warnings);
    if (found.contested.length > 0) {
      conflicts.push({
        type: 'object',
        name,
        paths: found.contested.map((field) => `fields.${field}`),
      });
    }
    if (found.renamed.size > 0) renames.fields.set(name, found.renamed);
  }
  if (renames.fields.size > 0) carry((reference) => renamedField(renames, reference));
  return { items, matching, renames, objects, tables, conflicts, problems, warnings };
}

function isDowngrade({ before, after }: PackageChange): boolean {
  return (
    before !== undefined &&
    after !== undefined &&
    lt(after.manifest.version, before.manifest.version)
  );
}

/** Saving an object under a new name deletes the old one. */
function formerObjects({ registry }: Snapshot, own: readonly ItemChange[]): ItemChange[] {
  const named = new Set(own.map(keyOf));
  return own.flatMap(({ after, layer }) => {
    const key = { type: 'object', name: definitionOf(after, 'object')?.renamedFrom ?? '' };
    const former = registry.row(key, layer);
    const applies =
      after &&
      former?.packageId === after.packageId &&
      !registry.served(after) &&
      !named.has(keyOf(key));
    return applies ? [{ ...key, layer, before: former }] : [];
  });
}

/** The problem of an object that gets a new table although the one that it was renamed from exists. */
function failedRename({ before, hints }: Matching, { name, definition }: ResolvedObject): Issue[] {
  const former = definition.renamedFrom;
  if (former === undefined || hints.table(name) || !before.registry.object(former)) return [];
  const message = `"${former}" cannot become "${name}": it belongs to another package, or another object takes its place.`;
  return [issueAt({ type: 'object', name }, ['renamedFrom'], 'invalid_rename', message)];
}
