import type { TableEntry } from '@objectsmith/driver-sql';
import type { ResolvedField, ResolvedObject } from '@objectsmith/registry';
import { formerNamesOf, issueAt, type Findings, type Issue } from '@objectsmith/spec';
import { matchColumns } from '../storage/match-columns.js';
import type { Matching } from '../storage/matching.js';
import { renamedOptionsOf } from './option-renames.js';

export interface FieldRenames extends Findings {
  /** Old names with their new ones. */
  renamed: Map<string, string>;
  /** By the new names of their fields, the old values of options with their new ones. */
  options: Map<string, Map<string, string>>;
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
  const { before, hints, undoes } = matching;
  const matches = matchColumns(matching, object, table, tableIdOf);
  const { entries, purged, contested, refused } = matches;
  const found: FieldRenames = {
    renamed: new Map(),
    options: new Map(),
    contested,
    problems: [],
    warnings: [],
  };

  for (const field of object.fields.values()) {
    const { name } = field;
    const entry = entries.get(name);
    const hinted = hints.column(table, name);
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

    const predecessor = matches.predecessorOf(name);
    const options = renamedOptionsOf(matching, field, entry, predecessor);
    if (predecessor && options.size > 0) found.options.set(name, options);
    const former = predecessor?.name;
    const [reason, declared] = [refused.get(name), formerNamesOf(field)];
    if (former !== undefined && former !== name) found.renamed.set(former, name);
    else if (reason && !entry?.retired) found.problems.push(about(field, 'invalid_rename', reason));
    else if (
      !(former ?? entry ?? hinted ?? table.retired ?? field.backfill) &&
      !undoes &&
      declared.length > 0
    ) {
      const message = `starts empty: there is no field "${declared.join('" or "')}" for it to take over.`;
      found.warnings.push(about(field, 'nothing_to_rename', message));
    }
  }
  return found;
}

function about({ name, declaredIn }: ResolvedField, code: string, message: string): Issue {
  return issueAt(declaredIn, ['fields', name], code, `"${name}" ${message}`);
}
