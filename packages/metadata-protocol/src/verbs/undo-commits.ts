import { ObjectsmithError } from '@objectsmith/core';
import { COMMITS, type CommitRow } from '@objectsmith/driver-sql';
import {
  itemRow,
  keyOf,
  merge,
  slotOf,
  type DraftChange,
  type ItemChange,
  type ItemRow,
  type PackageChange,
  type PackageRecord,
} from '@objectsmith/registry';
import type { JsonObject } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import type { ChangeSet, Conflict } from '../change-set.js';
import { packageNotFound } from '../lookups.js';
import { mapsSince } from '../storage/earlier-maps.js';
import { draftRemovals } from './discard-package-drafts.js';
import { UndoNames } from './undo-names.js';

/** One of a package's commits. They outlive its uninstall. */
export async function commitOf(
  { store, snapshot }: ChangeContext,
  packageId: string,
  id: string,
): Promise<CommitRow> {
  const commits = store.table(COMMITS);
  const commit = await commits.first({ id, packageId });
  if (commit) return commit;
  if (!snapshot.registry.packages.has(packageId) && (await commits.count({ packageId })) === 0) {
    throw packageNotFound(packageId);
  }
  throw new ObjectsmithError(
    'COMMIT_NOT_FOUND',
    `The package "${packageId}" has no commit "${id}".`,
  );
}

/**
 * The change set that undoes some commits, newest first, each by a three-way merge with what stands
 * by then. `toPoint` is for a rollback, which returns the package's own record to a moment in its log.
 */
export async function undoCommits(
  context: ChangeContext,
  packageId: string,
  commits: readonly CommitRow[],
  message: string,
  toPoint: boolean,
): Promise<ChangeSet> {
  const start = (commits.at(-1)?.revision ?? Infinity) - 1;
  const mapAfter = await mapsSince(context, start);
  const names = new UndoNames(context, commits, mapAfter);
  const undo = new Undo(context, packageId);
  for (const commit of commits) {
    const shipped = new Set(
      commit.changes.items.filter(({ layer }) => layer === 'package').map(keyOf),
    );
    const withoutRenames = names.withoutRenames(commit);
    for (const change of commit.changes.items) {
      undo.item(names.today(change, commit), shipped.has(keyOf(change)), withoutRenames);
      const paths = names.displaced(change, commit);
      if (paths.length > 0) undo.conflicts.push({ type: change.type, name: change.name, paths });
    }
    for (const change of commit.changes.packages) {
      // Creating an authored package is no change, so reverting its first commit leaves it, empty.
      const created =
        !change.before && change.after?.source === 'authored' && commit.operation === 'apply';
      if (toPoint || !created) undo.package(change, toPoint);
    }
  }
  const removed = undo.before !== undefined && undo.after === undefined;
  if (removed) undo.takeOverlaysAlong();

  const items = [...undo.items.values()];
  const source = (undo.after ?? undo.before)?.source;
  const ships =
    source !== undefined &&
    source !== 'authored' &&
    (items.some(({ layer }) => layer === 'package') || !undo.before);
  const fixed = commits.find(({ revertible }) => !revertible);
  return {
    packageId,
    message,
    items,
    drafts: removed
      ? await draftRemovals(context, packageId)
      : await draftsTakenBy(context, undo.after ? commits : []),
    packages: [{ id: packageId, before: undo.before, after: undo.after }],
    conflicts: undo.conflicts,
    origin: {
      kind: 'undo',
      commits: commits.map(({ changes }) => changes),
      stood: mapAfter(start),
      of: ships ? 'shipment' : 'package',
      removesPackage: removed,
    },
    refusal: fixed && notRevertible(fixed),
  };
}

/** Whether a commit was made by another system, before this environment's first revision. */
export function isImported({ revision }: CommitRow): boolean {
  return revision < 0;
}

export function notRevertible(commit: CommitRow): ObjectsmithError {
  const reason = isImported(commit)
    ? 'is imported history, which cannot be undone'
    : 'came from code. Change the package in its repository';
  return new ObjectsmithError('NOT_OVERRIDABLE', `The commit "${commit.id}" ${reason}.`);
}

/** The drafts that an uninstall took along, where no new draft has the name. */
async function draftsTakenBy(
  { store }: ChangeContext,
  commits: readonly CommitRow[],
): Promise<DraftChange[]> {
  const taken = new Map(
    commits.flatMap(({ changes }) =>
      changes.drafts.map((change) => [keyOf(change), change.before] as const),
    ),
  );
  const changes: DraftChange[] = [];
  for (const after of taken.values()) {
    if (after && (await store.items.drafts({ type: after.type, name: after.name })).length === 0) {
      changes.push({ type: after.type, name: after.name, after });
    }
  }
  return changes;
}

class Undo {
  readonly items = new Map<string, ItemChange>();
  readonly conflicts: Conflict[] = [];
  readonly before: PackageRecord | undefined;
  after: PackageRecord | undefined;

  constructor(
    private readonly context: ChangeContext,
    private readonly packageId: string,
  ) {
    this.before = this.after = context.snapshot.registry.packages.get(packageId);
  }

  item(change: ItemChange, alsoShipped: boolean, withoutRenames: (row: ItemRow) => ItemRow): void {
    const key = { type: change.type, name: change.name };
    const working = this.#working(change);
    // Where there is no overlay the shipped item is served, and that is what an overlay's changes merge with.
    const beneath =
      change.layer === 'environment' && !alsoShipped
        ? this.context.snapshot.registry.row(key, 'package')
        : undefined;
    const [base, current, incoming] = [change.after, working.after, change.before].map(
      (row) => row ?? beneath,
    );
    const [from, ours] = [base, current].map(
      (row) => (row && change.layer === 'environment' ? withoutRenames(row) : row)?.body,
    );
    const body = merge(from, ours, incoming?.body);
    const owner = merge(base?.packageId, current?.packageId, incoming?.packageId);
    const paths = [
      ...body.conflicts,
      ...(body.conflicts.length === 0 ? owner.conflicts.map(() => '_packageId') : []),
    ];
    if (paths.length > 0) this.conflicts.push({ ...key, paths });
    const row = body.value && itemRow(key, owner.value ?? null, body.value);
    working.after = beneath && row?.hash === beneath.hash ? undefined : row;
  }

  package({ before, after }: PackageChange, outright: boolean): void {
    const state = (record: PackageRecord | undefined): JsonObject | undefined =>
      record && { manifest: record.manifest, source: record.source, enabled: record.enabled };
    const { value, conflicts } = outright
      ? { value: state(before), conflicts: [] }
      : merge(state(after), state(this.after), state(before));
    if (conflicts.length > 0) {
      this.conflicts.push({ type: 'package', name: this.packageId, paths: conflicts });
    }
    const record = this.after ?? before;
    this.after = value && record && { ...record, ...value, updatedAt: this.context.now };
  }

  /** When the package goes, its overlays go too. An item that was added to it since stands in the way. */
  takeOverlaysAlong(): void {
    const { registry } = this.context.snapshot;
    for (const { layer, row } of registry.rowsOf(this.packageId)) {
      const working = this.#working({ ...row, layer });
      if (working.after && (layer === 'package' || !registry.row(row, 'package'))) {
        this.conflicts.push({ type: row.type, name: row.name, paths: [''] });
      }
      working.after = undefined;
    }
  }

  #working({ type, name, layer }: ItemChange): ItemChange {
    const id = slotOf({ type, name, layer });
    const before = this.context.snapshot.registry.row({ type, name }, layer);
    const working = this.items.get(id) ?? { type, name, layer, before, after: before };
    this.items.set(id, working);
    return working;
  }
}
