import type { TableEntry } from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import {
  affectedRows,
  keyOf,
  objectsShapedBy,
  sameRow,
  type DraftChange,
  type ItemChange,
  type ItemRow,
  type LegacyRow,
  type PackageChange,
} from '@objectsmith/registry';
import {
  checkShape,
  issueAt,
  sameJson,
  toJson,
  type Findings,
  type ItemKey,
} from '@objectsmith/spec';
import type { ChangeSet, Conflict, Run } from '../change-set.js';
import { followRenames } from '../renames/follow-renames.js';
import type { Renames } from '../renames/renames.js';
import { bindStorage, type Binding } from '../storage/bind-storage.js';

/** A name that a package wants, and that another package or the environment (`null`) holds. */
export interface NameClash extends ItemKey {
  heldBy: string | null;
}

/** A change set worked out in full: the state it leads to, before anything is judged. */
export interface Proposal extends Findings {
  changeSet: ChangeSet;
  /** Every row that is asked for or carried along, whether or not it differs or holds. */
  requested: ItemChange[];
  /** The rows that change. */
  items: ItemChange[];
  drafts: DraftChange[];
  packages: PackageChange[];
  endedLegacy: LegacyRow[];
  next: Snapshot;
  binding: Binding;
  renames: Renames;
  /** The served items that the change could have broken. */
  affected: ItemRow[];
  /** The keys of items that are left out of `next`, being malformed or in a clash. */
  setAside: Set<string>;
  clashes: NameClash[];
  conflicts: Conflict[];
}

/** Works out the next snapshot. It reads, and refuses nothing. */
export async function propose(run: Run, changeSet: ChangeSet): Promise<Proposal> {
  const { registry, storage, revision } = run.snapshot;
  const { items: asked = [], drafts = [] } = changeSet;
  const shapes = [...asked.filter(({ before, after }) => !sameRow(before, after)), ...drafts].map(
    ({ after }) => ({
      row: after,
      ...shapeFindings(run, after),
    }),
  );
  const clashes = findClashes(run, changeSet);
  const setAside = new Set(
    [
      ...shapes.flatMap(({ row, problems }) => (row && problems.length > 0 ? [row] : [])),
      ...clashes,
    ].map(keyOf),
  );

  const followed = followRenames(
    run.snapshot,
    changeSet,
    asked.filter((change) => !setAside.has(keyOf(change))),
  );
  const { matching } = followed;
  const items = followed.items
    // An overlay that says what the package says is no overlay.
    .map((change) =>
      change.layer === 'environment' && sameRow(change.after, matching.after.row(change, 'package'))
        ? { ...change, after: undefined }
        : change,
    )
    .filter(({ before, after }) => !sameRow(before, after));
  const packages = (changeSet.packages ?? []).filter(differs);
  matching.after = registry.with(items, packages);

  // A change of namespace concerns every object of the package.
  const respaced = packages.filter(
    ({ before, after }) =>
      before && after && before.manifest.namespace !== after.manifest.namespace,
  );
  const touched = [
    ...items,
    ...respaced.flatMap(({ id }) => registry.rowsOf(id).map(({ row }) => row)),
    ...rebound(run, followed.tables, changeSet),
  ];
  const affected = affectedRows(registry, matching.after, touched);
  const objects = objectsShapedBy([...touched, ...affected], registry, matching.after);
  const tableOf = (name: string): TableEntry | undefined =>
    followed.objects.has(name) ? followed.tables.get(name) : storage.tableOf(name);
  const binding = await bindStorage(run, changeSet, matching, objects, tableOf);
  binding.changes.push(...(changeSet.purge ?? []).map((before) => ({ before })));

  const isUninstalled = ({ packageId }: LegacyRow): boolean =>
    changeSet.uninstall !== undefined && packageId === changeSet.packageId;
  const endedLegacy = changeSet.endsLegacy ?? run.snapshot.legacy.filter(isUninstalled);
  const legacy = [
    ...run.snapshot.legacy.filter((row) => !endedLegacy.includes(row)),
    ...(changeSet.imports?.rows ?? []),
  ];

  const findings = [changeSet.findings ?? { problems: [], warnings: [] }, ...shapes, followed];
  return {
    changeSet,
    requested: [...followed.items, ...asked.filter((change) => setAside.has(keyOf(change)))],
    items,
    drafts,
    packages,
    endedLegacy,
    next: {
      revision: revision + 1,
      registry: matching.after,
      storage: storage.with(binding.changes),
      legacy,
    },
    binding,
    renames: followed.renames,
    affected,
    setAside,
    clashes,
    conflicts: [...(changeSet.conflicts ?? []), ...followed.conflicts],
    problems: findings.flatMap(({ problems }) => problems),
    warnings: findings.flatMap(({ warnings }) => warnings),
  };
}

/** An undo may give an object its old storage back although its definition ends up as it is now. */
function rebound(
  { snapshot }: Run,
  tables: ReadonlyMap<string, unknown>,
  { undoes }: ChangeSet,
): ItemKey[] {
  return undoes
    ? [...tables.keys()]
        .filter((name) => snapshot.registry.object(name))
        .map((name) => ({ type: 'object', name }))
    : [];
}

function shapeFindings({ services }: Run, row: ItemRow | undefined): Findings {
  if (!row) return { problems: [], warnings: [] };
  const type = services.types.find(row.type);
  if (!type)
    return {
      problems: [issueAt(row, [], 'unknown_type', `The type "${row.type}" is not registered.`)],
      warnings: [],
    };
  const findings = checkShape(row, type.schema, row.body);
  if (type.storedOnly)
    findings.warnings.push(
      issueAt(
        row,
        [],
        'stored_only',
        `A ${row.type} is stored and served; nothing here acts on it.`,
      ),
    );
  return findings;
}

function findClashes(
  { snapshot: { registry } }: Run,
  { items = [], drafts = [], rebinds }: ChangeSet,
): NameClash[] {
  const changed = new Set(items.map((change) => `${change.layer}:${keyOf(change)}`));
  const holders = [
    ...items.map((change) => {
      const other = change.layer === 'package' ? 'environment' : 'package';
      const beside = changed.has(`${other}:${keyOf(change)}`)
        ? undefined
        : registry.row(change, other);
      return { after: change.after, rivals: [rebinds ? undefined : change.before, beside] };
    }),
    ...drafts.map(({ after, before }) => ({
      after,
      rivals: rebinds ? [] : [before, after && registry.served(after)],
    })),
  ];
  return holders.flatMap(({ after, rivals }) => {
    const rival = after && rivals.find((row) => row && row.packageId !== after.packageId);
    return rival ? [{ type: rival.type, name: rival.name, heldBy: rival.packageId }] : [];
  });
}

function differs({ before, after }: PackageChange): boolean {
  const [from, to] = [before, after].map(
    (record) => record && toJson({ ...record, updatedAt: null }),
  );
  return !sameJson(from, to);
}
