import { keyOf, sameRow, slotOf, type ItemRow, type Registry } from '@objectsmith/registry';
import {
  checkShape,
  issueAt,
  type Findings,
  type ItemKey,
  type TypeTable,
} from '@objectsmith/spec';
import type { ChangeSet } from '../change-set.js';
import { traitsOf } from '../origin.js';
import { returnsUnchecked } from './tolerate-stored.js';

/** A name that a package wants, and that another package or the environment (`null`) holds. */
export interface NameClash extends ItemKey {
  heldBy: string | null;
}

export interface Screening extends Findings {
  clashes: NameClash[];
  /** The keys of the items that are malformed or in a clash. */
  setAside: Set<string>;
}

/** Finds the items of a change that cannot enter a snapshot, so that the rest can still be checked. */
export function screenItems(changeSet: ChangeSet, registry: Registry, types: TypeTable): Screening {
  const { items = [], drafts = [] } = changeSet;
  const written = [...items.filter(({ before, after }) => !sameRow(before, after)), ...drafts];
  const shapes = written.flatMap(({ after }) => {
    if (!after) return [];
    const found = shapeFindings(after, types);
    return returnsUnchecked(changeSet, after) ? { problems: [], warnings: found.problems } : found;
  });
  const problems = shapes.flatMap((findings) => findings.problems);
  const clashes = findClashes(changeSet, registry);
  return {
    problems,
    warnings: shapes.flatMap(({ warnings }) => warnings),
    clashes,
    setAside: new Set([...problems, ...clashes].map(keyOf)),
  };
}

function shapeFindings(row: ItemRow, types: TypeTable): Findings {
  const type = types.find(row.type);
  if (!type) {
    return {
      problems: [issueAt(row, [], 'unknown_type', `The type "${row.type}" is not registered.`)],
      warnings: [],
    };
  }
  const findings = checkShape(row, type.schema, row.body);
  if (type.storedOnly) {
    findings.warnings.push(
      issueAt(
        row,
        [],
        'stored_only',
        `This ${row.type} is stored and served; nothing here acts on it.`,
      ),
    );
  }
  return findings;
}

function findClashes(
  { items = [], drafts = [], origin }: ChangeSet,
  registry: Registry,
): NameClash[] {
  const { rebinds } = traitsOf(origin);
  const changed = new Set(items.map(slotOf));
  const claims = [
    ...items.map((change) => {
      const layer = change.layer === 'package' ? 'environment' : 'package';
      const beside = changed.has(slotOf({ ...change, layer }))
        ? undefined
        : registry.row(change, layer);
      return { after: change.after, rivals: [rebinds ? undefined : change.before, beside] };
    }),
    ...drafts.map(({ after, before }) => ({
      after,
      rivals: rebinds ? [] : [before, after && registry.served(after)],
    })),
  ];
  return claims.flatMap(({ after, rivals }) => {
    const rival = after && rivals.find((row) => row && row.packageId !== after.packageId);
    return rival ? [{ type: rival.type, name: rival.name, heldBy: rival.packageId }] : [];
  });
}
