import { DORMANT } from '@objectsmith/engine';
import { keyOf, type ItemRow, type Registry } from '@objectsmith/registry';
import { issueAt } from '@objectsmith/spec';
import type { CommitParticipant } from '../participant.js';
import { WOKEN } from '../write-path/settle-dormant.js';

/** Says in a plan which dormant items wake, and stores which are dormant. An undo puts those back to sleep. */
export const dormantParticipant: CommitParticipant = {
  prepare: ({ snapshot: { registry: before }, services: { rules } }) => ({
    plan(plan, { next: { registry } }) {
      const woken = dormantOnlyIn(before, registry)
        .flatMap((key) => registry.served(key) ?? [])
        .filter((row) => !rules.isIdle(row) && registry.isEnabled(row.packageId))
        .map((row) =>
          issueAt(row, [], 'switched_on', `This ${row.type} was off, and will run from now on.`),
        );
      return { ...plan, warnings: [...plan.warnings, ...woken] };
    },
    async commit({ store }, { next: { registry } }) {
      const woken = dormantOnlyIn(before, registry);
      for (const { type, name } of woken) await store.table(DORMANT).delete({ type, name });
      for (const { type, name } of dormantOnlyIn(registry, before)) {
        await store.table(DORMANT).insert([{ type, name }]);
      }
      return woken.length === 0 ? {} : { kept: { [WOKEN]: woken.map(keyOf) } };
    },
  }),
};

function dormantOnlyIn(registry: Registry, other: Registry): ItemRow[] {
  if (registry.dormant.size === 0) return [];
  return registry.list().filter((row) => registry.isDormant(row) && !other.isDormant(row));
}
