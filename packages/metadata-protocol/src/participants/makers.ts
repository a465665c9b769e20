import { chunks, groupBy } from '@objectsmith/core';
import { keyOf } from '@objectsmith/registry';
import { LIMITS, type ItemKey } from '@objectsmith/spec';
import { packageKey } from '../admit/ownership.js';
import type { ChangeContext } from '../change-context.js';
import type { CommitParticipant } from '../participant.js';
import { MAKERS } from '../tables.js';
import type { Proposal } from '../write-path/propose.js';

/** Notes what a tenant makes as its organization's. What the operator makes under such a name is the operator's. */
export const makersParticipant: CommitParticipant = {
  prepare: () => ({
    async commit(context, proposal) {
      const { store, confinedTo: organizationId } = context;
      const makers = store.table(MAKERS);
      for (const [type, keys] of groupBy(madeBy(context, proposal), (key) => key.type)) {
        for (const names of chunks([...new Set(keys.map(({ name }) => name))], LIMITS.records)) {
          await makers.delete({ type, name: names });
          if (organizationId === undefined) continue;
          await makers.insert(names.map((name) => ({ type, name, organizationId })));
        }
      }
      return {};
    },
  }),
};

/** An undo only brings back what was made before, and a draft was made when it was saved. */
function madeBy(
  { snapshot: { registry } }: ChangeContext,
  { changeSet, items, drafts, packages }: Proposal,
): ItemKey[] {
  if (changeSet.origin.kind === 'undo') return [];
  const published = new Set(drafts.filter(({ after }) => !after).map(keyOf));
  return [
    ...[...items, ...drafts].filter(
      (change) => change.after && !registry.served(change) && !published.has(keyOf(change)),
    ),
    ...packages.filter(({ before }) => !before).map(({ id }) => packageKey(id)),
  ];
}
