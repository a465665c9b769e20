import type { ChangeContext, CommitParticipant, Proposal } from '@objectsmith/metadata-protocol';
import type { Issue, Json } from '@objectsmith/spec';
import { storeCredentials, type CredentialChange } from './credential-ledger.js';
import { liftCredentials, stripCredentials } from './lift-credentials.js';
import { displacedCredentials, withCredentialChanges } from './plan-credentials.js';
import type { Vault } from './vault.js';

/** What a plan says of a type's items, given the changes to their credentials. */
export type CredentialWarnings = (
  context: ChangeContext,
  credentials: readonly CredentialChange[],
  proposal: Proposal,
) => Promise<Issue[]>;

/** Keeps one type's credentials out of its items, encrypted, through every verb and its undo. */
export function credentialsParticipant(
  vault: Vault,
  warningsOf: CredentialWarnings,
): CommitParticipant {
  const { type, keptAs } = vault.holder;
  return {
    asStored: (row) => stripCredentials(type, row),
    async prepare(context, asked) {
      const { changeSet, credentials } = await liftCredentials(vault, context, asked);
      return {
        changeSet,
        plan: async (plan, proposal) => ({
          ...plan,
          items: withCredentialChanges(type, plan.items, credentials, [
            proposal.next.registry,
            context.snapshot.registry,
          ]),
          warnings: [
            ...plan.warnings,
            ...displacedCredentials(type, context, credentials, proposal),
            ...(await warningsOf(context, credentials, proposal)),
          ],
        }),
        async commit({ store }) {
          await storeCredentials(vault.holder, store, credentials);
          const rotated = credentials.filter(({ state }) => state === 'active');
          const { kind } = changeSet.origin;
          // Drafts come back only with the undo of an uninstall, and so do their credentials. A move
          // out of clear text changes no credential, so there is nothing for its undo to take back.
          const undoable = ['uninstall', 'undo'].includes(kind) ? credentials : rotated;
          const kept = kind === 'upkeep' ? [] : undoable;
          return {
            items: rotated.map(({ name }) => ({ type, name })),
            kept: kept.length > 0 ? { [keptAs]: kept as unknown as Json } : undefined,
          };
        },
      };
    },
  };
}
