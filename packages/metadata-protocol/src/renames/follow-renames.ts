import type { TableEntry } from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import {
  definitionOf,
  keyOf,
  objectsShapedBy,
  type ItemChange,
  type PackageChange,
  type Reference,
  type ResolvedObject,
} from '@objectsmith/registry';
import { isVirtual, issueAt, type Findings } from '@objectsmith/spec';
import lt from 'semver/functions/lt.js';
import type { ChangeSet, Conflict } from '../change-set.js';
import { formerName, matchColumns, reversedRenames } from '../storage/match-columns.js';
import { matchTables, type Matching } from '../storage/match-tables.js';
import { movedSince } from '../storage/moved-since.js';
import { UndoHints } from '../storage/undo-hints.js';
import { carryRenames } from './carry-renames.js';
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

/** Finds what a change renames, and adds the changes that carry other items along. */
export function followRenames(
  before: Snapshot,
  changeSet: ChangeSet,
  own: readonly ItemChange[],
): Followed {
  const items = [...own, ...formerObjects(before, changeSet, own)];
  const matching: Matching = {
    before,
    after: before.registry.with(items, changeSet.packages),
    hints: new UndoHints(changeSet.undoes ?? changeSet.retraces ?? []),
    downgrades:
      !changeSet.undoes &&
      changeSet.ships !== undefined &&
      (changeSet.packages ?? []).some(isDowngrade),
  };
  const objects = objectsShapedBy(items, before.registry, matching.after);
  const followed: Followed = {
    items,
    matching,
    renames: { objects: new Map(), fields: new Map() },
    objects,
    tables: new Map(),
    conflicts: [],
    problems: [],
    warnings: [],
  };
  const { renames } = followed;
  const isMeant = changeSet.verbatim === true || changeSet.undoes !== undefined;
  if (changeSet.undoes) followed.conflicts.push(...movedSince(before, matching.hints, objects));

  function carry(newName: (reference: Reference) => string | undefined): void {
    const carried = carryRenames(before.registry, matching.after, own, isMeant, newName);
    const all = [...followed.items, ...carried].map(
      (change) => [`${change.layer}:${keyOf(change)}`, change] as const,
    );
    followed.items = [...new Map(all).values()];
    matching.after = matching.after.with(carried);
  }

  const { entries, purged, contested } = matchTables(matching, objects);
  followed.tables = entries;
  for (const name of purged)
    followed.warnings.push(
      issueAt(
        { type: 'object', name },
        [],
        'purged',
        `"${name}" was purged, and comes back empty.`,
      ),
    );
  for (const name of contested) followed.conflicts.push({ type: 'object', name, paths: ['name'] });
  for (const [name, table] of entries)
    if (!table.retired && table.object !== name) renames.objects.set(table.object, name);
  if (renames.objects.size > 0) carry((reference) => renamedObject(renames, reference));

  for (const name of objects) {
    const object = matching.after.object(name);
    const table = entries.get(name);
    if (object) checkObjectRename(followed, object, table);
    if (object && table) findFieldRenames(followed, object, table, changeSet);
  }
  if (renames.fields.size > 0) carry((reference) => renamedField(renames, reference));
  return followed;
}

function isDowngrade({ before, after }: PackageChange): boolean {
  return (
    before !== undefined &&
    after !== undefined &&
    lt(after.manifest.version, before.manifest.version)
  );
}

/** Saving an object under a new name deletes the old one. */
function formerObjects(
  { registry }: Snapshot,
  { undoes }: ChangeSet,
  own: readonly ItemChange[],
): ItemChange[] {
  const named = new Set(own.map(keyOf));
  return own.flatMap(({ after, layer }) => {
    const key = { type: 'object', name: definitionOf(after, 'object')?.renamedFrom ?? '' };
    const former = registry.row(key, layer);
    const applies =
      after &&
      former?.packageId === after.packageId &&
      !undoes &&
      !registry.served(after) &&
      !named.has(keyOf(key));
    return applies ? [{ ...key, layer, before: former }] : [];
  });
}

function checkObjectRename(
  { matching, problems }: Followed,
  { name, definition }: ResolvedObject,
  table: TableEntry | undefined,
): void {
  const former = definition.renamedFrom;
  if (
    table ||
    former === undefined ||
    matching.hints.table(name) ||
    !matching.before.registry.object(former)
  )
    return;
  const message = `"${former}" cannot become "${name}": it belongs to another package, or another object takes its place.`;
  problems.push(issueAt({ type: 'object', name }, ['renamedFrom'], 'invalid_rename', message));
}

function findFieldRenames(
  followed: Followed,
  object: ResolvedObject,
  table: TableEntry,
  { undoes }: ChangeSet,
): void {
  const { matching, tables } = followed;
  const { registry, storage } = matching.before;
  const { entries, purged, contested } = matchColumns(
    matching,
    object,
    table,
    (name) => (tables.get(name) ?? storage.tableOf(name))?.id,
  );
  const item = { type: 'object', name: object.name };
  for (const name of purged)
    followed.warnings.push(
      issueAt(item, ['fields', name], 'purged', `"${name}" was purged, and comes back empty.`),
    );
  if (contested.length > 0)
    followed.conflicts.push({ ...item, paths: contested.map((name) => `fields.${name}`) });

  const previous = table.retired ? undefined : registry.object(table.object);
  if (!previous) return;
  const reversed = undoes || matching.downgrades ? reversedRenames(previous, object) : undefined;
  const renamed = new Map<string, string>();
  for (const field of object.fields.values()) {
    const { name, renamedFrom, declaredIn } = field;
    const entry = entries.get(name);
    const isNew = !previous.fields.has(name);
    const hinted = matching.hints.column(table.id, name);
    const warn = (code: string, message: string): number =>
      followed.warnings.push(issueAt(declaredIn, ['fields', name], code, message));
    if (entry && hinted && !storage.columnsOf(table.id).some(({ id }) => id === hinted.id)) {
      warn(
        'purged',
        `The earlier values of "${name}" were purged, so the present ones are converted back.`,
      );
    }
    if (
      !isNew &&
      !hinted &&
      !undoes &&
      previous.fields.has(renamedFrom ?? '') &&
      renamedFrom !== previous.fields.get(name)?.renamedFrom
    ) {
      warn(
        'rename_ignored',
        `"${name}" exists already, so its "renamedFrom" is ignored. Free the name in an earlier change.`,
      );
    }
    // A formula has no column to follow, so only declarations say what it was called.
    const declared =
      isNew && !entry ? (reversed?.get(name) ?? formerName(object, name, previous)) : undefined;
    const virtual = previous.fields.get(declared ?? '');
    const former =
      entry && !entry.retired
        ? entry.field
        : virtual && (isVirtual(virtual) || isVirtual(field))
          ? declared
          : undefined;
    if (former !== undefined && former !== name) renamed.set(former, name);
    else if (isNew && renamedFrom !== undefined && !entry && !undoes) {
      const path = ['fields', name, 'renamedFrom'];
      if (previous.fields.has(renamedFrom)) {
        followed.problems.push(
          issueAt(
            declaredIn,
            path,
            'invalid_rename',
            `"${renamedFrom}" belongs to another package, or another field takes its place.`,
          ),
        );
      } else {
        followed.warnings.push(
          issueAt(
            declaredIn,
            path,
            'nothing_to_rename',
            `There is no field "${renamedFrom}", so "${name}" starts empty.`,
          ),
        );
      }
    }
  }
  if (renamed.size > 0) followed.renames.fields.set(object.name, renamed);
}
