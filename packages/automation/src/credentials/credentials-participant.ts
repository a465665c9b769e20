import type { CommitParticipant } from '@objectsmith/metadata-protocol';
import type { Json } from '@objectsmith/spec';
import { CREDENTIAL_CHANGES, storeCredentials } from './credential-ledger.js';
import { liftCredentials, stripCredentials } from './lift-credentials.js';
import { displacedCredentials, missingSecrets, withCredentialChanges } from './plan-credentials.js';
import type { Vault } from './vault.js';

/** Keeps flows' credentials out of their items, encrypted, through every verb and its undo. */
export function credentialsParticipant(vault: Vault): CommitParticipant {
  return {
    asStored: stripCredentials,
    async prepare(context, asked) {
      const { changeSet, credentials } = await liftCredentials(vault, context, asked);
      return {
        changeSet,
        plan: async (plan, proposal) => ({
          ...plan,
          items: withCredentialChanges(plan.items, credentials, [
            proposal.next.registry,
            context.snapshot.registry,
          ]),
          warnings: [
            ...plan.warnings,
            ...displacedCredentials(context, credentials, proposal),
            ...(await missingSecrets(context, credentials, proposal)),
          ],
        }),
        async commit({ store }) {
          await storeCredentials(store, credentials);
          const rotated = credentials.filter(({ state }) => state === 'active');
          const { kind } = changeSet.origin;
          // Drafts come back only with the undo of an uninstall, and so do their credentials. A move
          // out of clear text changes no credential, so there is nothing for its undo to take back.
          const undoable = ['uninstall', 'undo'].includes(kind) ? credentials : rotated;
          const kept = kind === 'upkeep' ? [] : undoable;
          return {
            items: rotated.map(({ flow }) => ({ type: 'flow', name: flow })),
            kept: kept.length > 0 ? { [CREDENTIAL_CHANGES]: kept as unknown as Json } : undefined,
          };
        },
      };
    },
  };
}
