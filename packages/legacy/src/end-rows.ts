import {
  audit,
  removesPackage,
  type ChangeContext,
  type CommitParticipant,
  type Contribution,
  type Part,
} from '@objectsmith/metadata-protocol';
import { describeLegacy, legacyRows } from './legacy-rows.js';
import { LEGACY_ITEMS, type LegacyRow } from './tables.js';

/** The part of a change that deletes legacy rows. No undo brings them back. */
export function endRows({ confinedTo }: ChangeContext, rows: readonly LegacyRow[]): Part {
  return {
    judged: rows.map(({ type, name, organizationId }) => ({
      type,
      name,
      reach:
        organizationId === confinedTo ? undefined : 'has a legacy copy in another organization',
    })),
    plan: (plan, { changeSet, next }) => ({
      ...plan,
      // A row that becomes the environment's item is not lost.
      destructive:
        plan.destructive ||
        rows.some((row) => changeSet.origin.kind === 'upkeep' || !next.registry.served(row)),
      legacy: describeLegacy(rows).items,
    }),
    async commit({ store, actor, keyId }, { changeSet }) {
      const history: Contribution['history'] = [];
      for (const row of rows) {
        const { id, type, name } = row;
        await store.table(LEGACY_ITEMS).delete({ id });
        const note = `${changeSet.message}: removed the legacy copy of the organization "${row.organizationId}"`;
        await audit(store, [row], {
          actor,
          keyId,
          operation: 'remove_legacy',
          outcome: 'allowed',
          code: null,
          note,
        });
        if (removesPackage(changeSet.origin)) {
          history.push({
            outcome: { type, name, action: 'delete', before: row, after: undefined },
            message: note,
          });
        }
      }
      return { needsRevision: true, history };
    },
  };
}

/** A package takes its legacy rows along when it goes. */
export const uninstallParticipant: CommitParticipant = {
  async prepare(context, { origin, packageId }) {
    if (!removesPackage(origin)) return undefined;
    const rows = (await legacyRows(context.store, context.snapshot)).filter(
      (row) => row.packageId === packageId,
    );
    return rows.length > 0 ? endRows(context, rows) : undefined;
  },
};
