import type { ColumnEntry, TableEntry } from '@objectsmith/driver-sql';
import type { ResolvedField, ResolvedObject } from '@objectsmith/registry';
import { issueAt, isVirtual, type Findings, type Issue } from '@objectsmith/spec';
import { formerName, matchColumns, reversedRenames } from '../storage/match-columns.js';
import type { Matching } from '../storage/match-tables.js';

export interface FieldRenames extends Findings {
  /** Old names with their new ones. */
  renamed: Map<string, string>;
  /** The fields that an undo cannot give their storage back. */
  contested: string[];
}

/** What a change renames in one object that has a table, and the declared renames that do not hold. */
export function findFieldRenames(
  matching: Matching,
  object: ResolvedObject,
  table: TableEntry,
  tableIdOf: (object: string) => string | undefined,
): FieldRenames {
  const { before, hints, undoes, downgrades } = matching;
  const { entries, purged, contested } = matchColumns(matching, object, table, tableIdOf);
  const found: FieldRenames = { renamed: new Map(), contested, problems: [], warnings: [] };
  const previous = table.retired ? undefined : before.registry.object(table.object);
  const reversed =
    previous && (undoes || downgrades) ? reversedRenames(previous, object) : undefined;

  for (const field of object.fields.values()) {
    const { name } = field;
    const entry = entries.get(name);
    const hinted = hints.column(table.id, name);
    if (purged.includes(name)) {
      found.warnings.push(about(field, 'purged', 'was purged, and comes back empty.'));
    } else if (
      entry &&
      hinted &&
      !before.storage.columnsOf(table.id).some(({ id }) => id === hinted.id)
    ) {
      found.warnings.push(
        about(
          field,
          'purged',
          'has lost its earlier values to a purge, so the present ones are converted back.',
        ),
      );
    }
    if (!previous) continue;

    const declared = reversed?.get(name) ?? formerName(object, name, previous);
    const former = entry ? liveName(entry) : virtualPredecessor(field, previous, declared);
    if (former !== undefined && former !== name) found.renamed.set(former, name);
    else if (!undoes && !hinted) reportIdleRename(field, previous, entry !== undefined, found);
  }
  return found;
}

function liveName(entry: ColumnEntry): string | undefined {
  return entry.retired ? undefined : entry.field;
}

/** A formula or summary has no column to follow, so only a declaration says what it was called. */
function virtualPredecessor(
  field: ResolvedField,
  previous: ResolvedObject,
  declared: string | undefined,
): string | undefined {
  const former = previous.fields.has(field.name) ? undefined : previous.fields.get(declared ?? '');
  return former && (isVirtual(former) || isVirtual(field)) ? former.name : undefined;
}

/** Says why a `renamedFrom` that this change brings renames nothing. */
function reportIdleRename(
  field: ResolvedField,
  previous: ResolvedObject,
  hasStorage: boolean,
  { problems, warnings }: Findings,
): void {
  const { name, renamedFrom } = field;
  const existing = previous.fields.get(name);
  if (renamedFrom === undefined || renamedFrom === existing?.renamedFrom) return;
  const formerExists = previous.fields.has(renamedFrom);
  if (existing && formerExists) {
    warnings.push(
      about(
        field,
        'rename_ignored',
        'exists already, so its "renamedFrom" is ignored. Free the name in an earlier change.',
      ),
    );
  }
  if (existing ?? hasStorage) return;
  if (formerExists) {
    problems.push(
      about(
        field,
        'invalid_rename',
        `cannot take over "${renamedFrom}": that belongs to another package, or another field takes its place.`,
      ),
    );
  } else {
    warnings.push(
      about(field, 'nothing_to_rename', `starts empty: there is no field "${renamedFrom}".`),
    );
  }
}

function about({ name, declaredIn }: ResolvedField, code: string, message: string): Issue {
  return issueAt(declaredIn, ['fields', name], code, `"${name}" ${message}`);
}
