import type { CommitChanges } from '@objectsmith/driver-sql';
import {
  keyOf,
  sameRow,
  type ItemChange,
  type ItemRow,
  type PackageChange,
} from '@objectsmith/registry';
import gt from 'semver/functions/gt.js';
import type { ChangeContext } from '../change-context.js';
import { HISTORY } from '../tables.js';
import { commitsSince } from './commits-since.js';

const shapesStorage = ({ type, layer }: ItemChange): boolean =>
  layer === 'package' && (type === 'object' || type === 'object_extension');

/**
 * For a shipped package that returns to objects it had before, the commits since then, newest first.
 * A new, higher version that merely looks like an old one is no return, and nor is a corrected one.
 */
export async function retracedCommits(
  context: ChangeContext,
  { id, before, after }: PackageChange,
  incoming: ReadonlyMap<string, ItemChange>,
): Promise<CommitChanges[]> {
  const differing = [...incoming.values()].filter(
    (change) =>
      shapesStorage(change) &&
      (change.after ?? change.before)?.packageId === id &&
      !sameRow(change.before, change.after),
  );
  if (!after || !(await werePublished(context, differing))) return [];

  const wanted = after.manifest.version;
  let version = before?.manifest.version;
  const isUpgrade = version === undefined || gt(wanted, version);
  const retraced: CommitChanges[] = [];
  const then = new Map<string, ItemRow | undefined>();
  for await (const { changes } of commitsSince(context, 0, id)) {
    const record = changes.packages.find((change) => change.id === id);
    if (record && !record.after && !isStillThere(context, changes)) break;
    retraced.push(changes);
    version = record?.before?.manifest.version ?? version;
    for (const change of changes.items.filter(shapesStorage)) {
      then.set(keyOf(change), change.before);
    }
    const isSame =
      differing.every((change) => then.has(keyOf(change))) &&
      [...then].every(([key, row]) => sameRow(row, incoming.get(key)?.after));
    if (isSame && (!isUpgrade || version === wanted)) return retraced;
  }
  return [];
}

/** Whether all that arrives has been here before. An ordinary change brings something new, and so reads no log. */
async function werePublished(
  { store }: ChangeContext,
  changes: readonly ItemChange[],
): Promise<boolean> {
  const arriving = changes.flatMap(({ after }) => after ?? []);
  for (const { type, name, hash } of arriving) {
    if (!(await store.table(HISTORY).first({ type, name, hash }, { only: ['seq'] }))) return false;
  }
  return arriving.length > 0;
}

/** Whether an uninstall left its storage to a later install, or has been undone. */
function isStillThere({ snapshot: { storage } }: ChangeContext, uninstall: CommitChanges): boolean {
  return uninstall.storage.every(({ before }) => {
    if (!before || before.retired) return true;
    const now =
      before.kind === 'table'
        ? storage.tables.get(before.id)
        : storage.columnsOf(before.tableId).find(({ id }) => id === before.id);
    return now?.restorable === true;
  });
}
