import type { Transaction } from '@objectsmith/driver-sql';
import type { Json } from '@objectsmith/spec';
import { keptBy } from '../kept-by.js';
import type { CommitParticipant, Contribution, Part } from '../participant.js';

/** Removes what another part of the system keeps for a package. One that throws fails the uninstall. */
export interface UninstallCleanup {
  name: string;
  /** `undo` is stored with the commit, and given to `restore` if the uninstall is reverted. */
  run(
    uninstall: { packageId: string; actor: string | null },
    transaction: Transaction,
  ): Promise<{ removed: number; undo?: Json }>;
  restore?(undo: Json, transaction: Transaction): Promise<void>;
}

/** Runs a clean-up for each package that goes, and its `restore` for one that comes back. */
export function cleanupParticipant(cleanup: UninstallCleanup): CommitParticipant {
  const { name } = cleanup;
  const commit: Part['commit'] = async ({ store, actor }, { changeSet, packages, next }) => {
    const done: Required<Pick<Contribution, 'kept' | 'cleanups'>> = { kept: {}, cleanups: [] };
    for (const { id: packageId } of packages.filter(({ after }) => !after)) {
      const { removed, undo } = await cleanup.run({ packageId, actor }, store);
      done.cleanups.push({ name, success: true, removed });
      if (undo !== undefined) done.kept[name] = undo;
    }
    const returns = packages.length > 0 && next.registry.packages.has(changeSet.packageId ?? '');
    const undo = keptBy(changeSet, name).at(-1);
    if (returns && undo !== undefined) await cleanup.restore?.(undo, store);
    return done;
  };
  return { prepare: () => ({ commit }) };
}
