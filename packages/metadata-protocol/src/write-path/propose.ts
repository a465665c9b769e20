import type { TableEntry } from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import {
  affectedRows,
  keyOf,
  objectsShapedBy,
  sameRow,
  slotOf,
  type DraftChange,
  type ItemChange,
  type ItemRow,
  type PackageChange,
  type Registry,
} from '@objectsmith/registry';
import { sameJson, toJson, type ItemKey } from '@objectsmith/spec';
import type { Outsiders } from '../admit/outsiders.js';
import type { ChangeContext } from '../change-context.js';
import type { ChangeSet, Conflict } from '../change-set.js';
import { bringBack } from '../giving-way/bring-back.js';
import { giveWay } from '../giving-way/give-way.js';
import { followRenames, type Followed } from '../renames/follow-renames.js';
import type { Renames } from '../renames/renames.js';
import { bindStorage, type Binding } from '../storage/bind-storage.js';
import { screenItems, type Screening } from './screen-items.js';
import { settleDormant } from './settle-dormant.js';

/** A change set worked out in full: the state it leads to, before anything is judged. */
export interface Proposal extends Screening {
  changeSet: ChangeSet;
  /** Every row that is asked for or carried along, whether or not it differs or holds. */
  requested: ItemChange[];
  /** The rows that change. */
  items: ItemChange[];
  outsiders: Outsiders;
  /** The rows of tenants that follow its renames, or give way to it. They are in none of its other lists. */
  followers: ItemChange[];
  /** Whether some of those lose a part, which an undo has to bring back. */
  takesAlong: boolean;
  drafts: DraftChange[];
  packages: PackageChange[];

  /** Without the items that are set aside. */
  next: Snapshot;
  binding: Binding;
  renames: Renames;
  /** The served items that the change could have broken. */
  affected: ItemRow[];
  conflicts: Conflict[];
}

/** Works out the next snapshot. It reads, and refuses nothing. */
export async function propose(
  context: ChangeContext,
  changeSet: ChangeSet,
  outsiders: Outsiders,
): Promise<Proposal> {
  const { snapshot } = context;
  const { rules } = context.services;
  const { items: asked = [], drafts = [], purge = [], findings } = changeSet;
  const screening = screenItems(changeSet, snapshot.registry, context.services.types);
  const isSetAside = (change: ItemChange): boolean => screening.setAside.has(keyOf(change));
  const isInside = (item: ItemKey): boolean => !outsiders.has(item) && !outsiders.givesWay(item);
  const followed = await followRenames(
    context,
    changeSet,
    asked.filter((change) => !isSetAside(change)),
    outsiders,
  );
  const back = await bringBack(context, changeSet, followed.matching.after, outsiders);
  const gone = giveWay(context, followed.matching.after.with(back.items), outsiders);

  const changes = effectiveChanges([...followed.items, ...back.items, ...gone.items], followed);
  const [items, fitted] = [changes.filter(isInside), changes.filter(outsiders.givesWay)];
  const followers = [...changes.filter(outsiders.isTenants), ...fitted];
  const packages = (changeSet.packages ?? []).filter(differs);
  const settled = settleDormant(
    context,
    changeSet,
    snapshot.registry.with([...items, ...followers], packages),
  );
  const { registry } = settled;
  const touched = [
    ...items,
    ...fitted,
    ...indirectlyTouched(snapshot.registry, followed, packages),
  ];
  const affected = affectedRows(rules, snapshot.registry, registry, touched).filter(
    outsiders.isTold,
  );

  const objects = objectsShapedBy([...touched, ...affected], snapshot.registry, registry);
  const tableOf = (name: string): TableEntry | undefined =>
    followed.objects.has(name) ? followed.tables.get(name) : snapshot.storage.tableOf(name);
  const binding = await bindStorage(
    context,
    changeSet,
    { ...followed.matching, after: registry },
    objects,
    tableOf,
  );
  binding.changes.push(...purge.map((before) => ({ before })));

  return {
    ...screening,
    changeSet,
    requested: [...followed.items, ...asked.filter(isSetAside)].filter(isInside),
    items,
    outsiders,
    followers,
    takesAlong: gone.items.length > 0,
    drafts,
    packages,

    next: {
      revision: snapshot.revision + 1,
      registry,
      storage: snapshot.storage.with(binding.changes),
    },
    binding,
    renames: followed.renames,
    affected,
    conflicts: [...(changeSet.conflicts ?? []), ...followed.conflicts],
    problems: [findings, screening, followed].flatMap((each) => each?.problems ?? []),
    warnings: [findings, screening, followed, back, gone, settled].flatMap(
      (each) => each?.warnings ?? [],
    ),
  };
}

/** The last change of each row, if it changes something. An overlay that says what its package says is no overlay. */
function effectiveChanges(items: readonly ItemChange[], { matching }: Followed): ItemChange[] {
  const isRedundant = (change: ItemChange): boolean =>
    change.layer === 'environment' && sameRow(change.after, matching.after.row(change, 'package'));
  return [...new Map(items.map((change) => [slotOf(change), change])).values()]
    .map((change) => (isRedundant(change) ? { ...change, after: undefined } : change))
    .filter(({ before, after }) => !sameRow(before, after));
}

/**
 * Items whose rows stay, and that must be looked at all the same: those of a package whose namespace
 * changes, and objects that may get earlier storage back although their definitions end up as they are.
 */
function indirectlyTouched(
  registry: Registry,
  { matching, tables }: Followed,
  packages: readonly PackageChange[],
): ItemKey[] {
  const respaced = packages.filter(
    ({ before, after }) =>
      before && after && before.manifest.namespace !== after.manifest.namespace,
  );
  const retraced =
    matching.hints.was.size > 0 ? [...tables.keys()].filter((name) => registry.object(name)) : [];
  return [
    ...respaced.flatMap(({ id }) => registry.rowsOf(id).map(({ row }) => row)),
    ...retraced.map((name) => ({ type: 'object', name })),
  ];
}

function differs({ before, after }: PackageChange): boolean {
  const [from, to] = [before, after].map(
    (record) => record && toJson({ ...record, updatedAt: null }),
  );
  return !sameJson(from, to);
}
