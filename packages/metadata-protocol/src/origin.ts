import type { CommitChanges, StorageMap } from '@objectsmith/driver-sql';
import type { PackageSource } from '@objectsmith/spec';

/** What kind of change a change set is. */
export type Origin =
  /** Someone edits items or drafts. */
  | { kind: 'edit' }
  /** The same, for a package as a whole. `copyOf` is the package that it duplicates. */
  | { kind: 'package'; copyOf?: string }
  /** An authored package is given whole, under the names that things have after its renames. */
  | { kind: 'manifest' }
  /** Items without a package are bound to one. */
  | { kind: 'adoption' }
  /**
   * Whole versions of packages arrive. Where one returns to a version that it had, `retraces` has the
   * commits since, newest first. With `handsOver`, items may move from one package to another.
   */
  | {
      kind: 'shipment';
      source: 'code' | 'installed';
      retraces: CommitChanges[];
      handsOver: boolean;
    }
  | { kind: 'uninstall'; source: PackageSource; keepData: boolean }
  /** Commits, newest first, are undone: for one item, for a package's own items, or for shipped ones. */
  | {
      kind: 'undo';
      commits: CommitChanges[];
      /** The storage map before the oldest of them. */
      stood: StorageMap;
      of: 'item' | 'package' | 'shipment';
      removesPackage: boolean;
    }
  /** What is stored is carried over or cleared away. It is nobody's edit. */
  | { kind: 'upkeep' };

/** What follows from an origin. */
export interface Traits {
  /** The rules on editing bind it. */
  isEdit: boolean;
  /** It acts on its package as a whole, so the wall looks at the package's whole catalog. */
  isWholePackage: boolean;
  /** It brings or removes shipped items, so the wall looks at all that their packages hold. */
  ships: boolean;
  /** It may bind existing items to another package. */
  rebinds: boolean;
  /** Hiding stored values takes `force`. */
  guardsValues: boolean;
}

const NONE: Traits = {
  isEdit: false,
  isWholePackage: false,
  ships: false,
  rebinds: false,
  guardsValues: false,
};
const EDIT: Traits = { ...NONE, isEdit: true, guardsValues: true };

export function traitsOf(origin: Origin): Traits {
  switch (origin.kind) {
    case 'edit':
      return EDIT;
    case 'package':
    case 'manifest':
      return { ...EDIT, isWholePackage: true };
    case 'adoption':
      return { ...EDIT, isWholePackage: true, rebinds: true };
    case 'shipment':
      return { ...NONE, ships: true, rebinds: origin.handsOver, guardsValues: true };
    case 'uninstall':
      return { ...NONE, ships: origin.source !== 'authored' };
    case 'undo': {
      const [ships, isWholePackage] = [origin.of === 'shipment', origin.of !== 'item'];
      return {
        ...NONE,
        isEdit: !ships && !origin.removesPackage,
        isWholePackage,
        ships,
        rebinds: isWholePackage,
      };
    }
    case 'upkeep':
      return NONE;
  }
}

/** The commits that a change undoes, newest first. */
export function undoneBy(origin: Origin): CommitChanges[] {
  return origin.kind === 'undo' ? origin.commits : [];
}

/** Whether a change takes its package away: an uninstall does, and so does the undo of an install. */
export function removesPackage(origin: Origin): boolean {
  return origin.kind === 'uninstall' || (origin.kind === 'undo' && origin.removesPackage);
}
