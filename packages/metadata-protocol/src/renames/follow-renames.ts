import type { TableEntry } from '@objectsmith/driver-sql';
import {
  objectsShapedBy,
  slotOf,
  type ItemChange,
  type PackageChange,
  type Reference,
} from '@objectsmith/registry';
import { issueAt, type Findings, type Issue } from '@objectsmith/spec';
import lt from 'semver/functions/lt.js';
import type { Outsiders } from '../admit/outsiders.js';
import type { ChangeContext } from '../change-context.js';
import type { ChangeSet, Conflict } from '../change-set.js';
import { readEarlierNames } from '../storage/earlier-names.js';
import { matchTables } from '../storage/match-tables.js';
import type { Matching } from '../storage/matching.js';
import { movedSince } from '../storage/moved-since.js';
import { UndoHints } from '../storage/undo-hints.js';
import { carryOptions } from './carry-options.js';
import { carryRenames } from './carry-renames.js';
import { findFieldRenames } from './field-renames.js';
import { objectRenamesOf } from './renames-of.js';
import type { Renames } from './renames.js';
import { strandedMentions } from './stranded-mentions.js';
import { redeclares } from './with-earlier-names.js';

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

/** Finds what a change renames, objects first and then their fields, and carries along the other items. Some keep their own names. */
export async function followRenames(
  context: ChangeContext,
  changeSet: ChangeSet,
  own: readonly ItemChange[],
  outsiders: Outsiders,
): Promise<Followed> {
  const { snapshot: before } = context;
  const { rules } = context.services;
  const { origin } = changeSet;
  const matching = await matchingOf(context, changeSet, own);
  const { undoes } = matching;
  const replaced = undoes ? [] : formerObjects(matching, own);
  let items = [...own, ...replaced];
  matching.after = matching.after.with(replaced);
  const problems: Issue[] = [];
  const isMeant = origin.kind === 'manifest' || undoes;
  function take(carried: readonly ItemChange[]): void {
    items = [...new Map([...items, ...carried].map((change) => [slotOf(change), change])).values()];
    matching.after = matching.after.with(carried);
  }
  function carry(
    renamedIn: (reference: Reference) => ReadonlyMap<string, string> | undefined,
    existed: (reference: Reference) => boolean,
  ): void {
    if (!undoes && matching.hints.was.size === 0) {
      problems.push(...strandedMentions(rules, existed, matching.after, own, renamedIn));
    }
    const carried = carryRenames(
      rules,
      before.registry,
      matching.after,
      own,
      isMeant,
      (reference) => renamedIn(reference)?.get(reference.field ?? reference.target.name),
      outsiders,
    );
    take(carried);
  }

  const objects = objectsShapedBy(items, before.registry, matching.after);
  const { entries: tables, purged, contested, refused } = matchTables(matching, objects);
  const renames: Renames = { objects: new Map(), fields: new Map(), options: new Map() };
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
  for (const [name, reason] of refused) {
    if (tables.get(name)?.retired) continue;
    const message = `"${name}" ${reason}`;
    problems.push(issueAt({ type: 'object', name }, ['renamedFrom'], 'invalid_rename', message));
  }
  if (renames.objects.size > 0) {
    carry(
      ({ target, field }) =>
        target.type === 'object' && field === undefined ? renames.objects : undefined,
      ({ target }) => before.registry.object(target.name) !== undefined,
    );
  }

  const tableIdOf = (name: string): string | undefined =>
    (tables.get(name) ?? before.storage.tableOf(name))?.id;
  for (const object of [...objects].flatMap((name) => matching.after.object(name) ?? [])) {
    const { name } = object;
    const table = tables.get(name);
    if (!table) continue;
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
    if (found.options.size > 0) renames.options.set(name, found.options);
  }
  if (renames.fields.size > 0) {
    carry(
      ({ target, field }) => (field === undefined ? undefined : renames.fields.get(target.name)),
      ({ target, field = '' }) =>
        before.registry.object(tables.get(target.name)?.object ?? '')?.fields.has(field) === true,
    );
  }
  // The items that a change writes may hold values that an earlier one has renamed.
  if (own.length > 0) {
    const found = carryOptions(rules, [before.registry, matching.after], own, isMeant, renames);
    take(found.carried);
    problems.push(...found.problems);
  }
  return {
    items,
    matching,
    renames,
    objects,
    tables,
    conflicts,
    problems,
    warnings,
  };
}

async function matchingOf(
  context: ChangeContext,
  { origin, packages = [] }: ChangeSet,
  own: readonly ItemChange[],
): Promise<Matching> {
  const { snapshot } = context;
  const undoes = origin.kind === 'undo';
  const isWhole = origin.kind === 'shipment' || origin.kind === 'manifest';
  const older = isWhole ? packages.filter(isDowngrade) : [];
  const logs = [
    ...older.map(({ id }) => id),
    ...(undoes ? [] : own.filter(redeclares)).map(({ before }) => before?.packageId ?? null),
  ];
  return {
    before: snapshot,
    after: snapshot.registry.with(own, packages),
    hints: undoes
      ? new UndoHints(origin.commits, origin.stood)
      : new UndoHints(origin.kind === 'shipment' ? origin.retraces : []),
    earlierNames: logs.length > 0 ? await readEarlierNames(context, logs) : new Map(),
    undoes,
    downgrades: older.length > 0,
  };
}

function isDowngrade({ before, after }: PackageChange): boolean {
  return (
    before !== undefined &&
    after !== undefined &&
    lt(after.manifest.version, before.manifest.version)
  );
}

/** Saving an object under a new name deletes the old one. */
function formerObjects(matching: Matching, own: readonly ItemChange[]): ItemChange[] {
  const saved = new Map(own.flatMap((each) => (each.type === 'object' ? [[each.name, each]] : [])));
  return [...objectRenamesOf(matching, [...saved.keys()]).formerNames].flatMap(([name, former]) => {
    const [key, layer] = [{ type: 'object', name: former }, saved.get(name)?.layer];
    const before = layer && matching.before.registry.row(key, layer);
    return before && !saved.has(former) ? [{ ...key, layer, before }] : [];
  });
}
