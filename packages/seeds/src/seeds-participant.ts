import { onlyPlans, type JudgedItem } from '@objectsmith/core';
import type { ChangeContext, CommitParticipant, Proposal } from '@objectsmith/metadata-protocol';
import type { ItemRow } from '@objectsmith/registry';
import { loadSeeds, seedsOf } from './load-seeds.js';
import { changesRecord, seedLosses, seedSteps, untriedSeeds } from './plan-seeds.js';
import { logWrites, purgeWrites, writesToUndo } from './seed-log.js';
import { settledSeeds } from './settled-seeds.js';
import { demandSystemWrites, withSystemTables } from './system-tables.js';
import type { SeedWrite } from './tables.js';
import { undoSeeds } from './undo/undo-seeds.js';

/** Loads the seeds that a change brings, and takes back those of the commits that it undoes. */
export const seedsParticipant: CommitParticipant = {
  async prepare(asked, changeSet) {
    const undone = await writesToUndo(asked, changeSet);
    const isTried = !onlyPlans(asked.access);
    let settled: string[] = [];
    const due = (proposal: Proposal): ItemRow[] =>
      seedsOf(proposal).filter(({ name }) => !settled.includes(name));
    const namesIn = (proposal: Proposal): string[] => [
      ...new Set([...undone.map(({ seed }) => seed), ...due(proposal).map(({ name }) => name)]),
    ];
    return {
      judged: beyondTheWall(asked, undone),
      async survey(context, proposal) {
        // Taking writes back changes the ledger.
        if (isTried && undone.length === 0) settled = await settledSeeds(context, proposal);
      },
      needsRehearsal: (proposal) => isTried && namesIn(proposal).length > 0,
      plan: (plan, proposal) =>
        isTried
          ? plan
          : { ...plan, warnings: [...untriedSeeds(namesIn(proposal)), ...plan.warnings] },
      async commit(context, proposed) {
        await purgeWrites(context, proposed);
        const next = withSystemTables(context, proposed.next);
        const { registry, storage } = next;
        const undo = undone.length > 0 ? await undoSeeds(context, next, undone) : undefined;
        const { writes: loaded, warnings } = await loadSeeds(context, next, due(proposed));
        // A seed may have been adopted since, and this commit is its present package's.
        const writes = [...(undo?.writes ?? []), ...loaded].map((write) => ({
          ...write,
          packageId:
            write.packageId ??
            registry.served({ type: 'seed', name: write.seed })?.packageId ??
            null,
        }));
        demandSystemWrites(context, writes);
        const steps = seedSteps(writes, storage);
        return {
          kept: await logWrites(context, writes),
          // An undo may find its items as they should be, and still change records.
          items: [...new Set(undo?.writes.map(({ seed }) => seed))].map((name) => ({
            type: 'seed',
            name,
          })),
          records: loaded.filter(changesRecord).length,
          losses: seedLosses(writes, storage),
          plan: (plan) => ({
            ...plan,
            seeds: steps.length > 0 ? steps : undefined,
            warnings: [...(undo?.warnings ?? []), ...warnings, ...plan.warnings],
          }),
        };
      },
    };
  },
};

/** The seed that made some writes may have changed or gone since, so the wall has to see the writes themselves. */
function beyondTheWall({ confinedTo }: ChangeContext, writes: readonly SeedWrite[]): JudgedItem[] {
  const foreign = writes.filter(
    ({ organizationId }) => confinedTo !== undefined && organizationId !== confinedTo,
  );
  return [...new Set(foreign.map(({ seed }) => seed))].map((name) => ({
    type: 'seed',
    name,
    reach: 'wrote records of another organization',
  }));
}
