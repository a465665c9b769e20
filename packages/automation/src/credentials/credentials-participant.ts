import type { CommitParticipant } from '@objectsmith/metadata-protocol';
import type { Json } from '@objectsmith/spec';
import { CREDENTIAL_CHANGES, storeCredentials } from './credential-ledger.js';
import { liftCredentials, stripCredentials } from './lift-credentials.js';
import { missingSecrets, withCredentialChanges } from './plan-credentials.js';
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
          items: withCredentialChanges(plan.items, credentials, proposal),
          warnings: [...plan.warnings, ...(await missingSecrets(context, credentials, proposal))],
        }),
        async commit({ store }) {
          await storeCredentials(store, credentials);
          const rotated = credentials.filter(({ state }) => state === 'active');
          // Drafts come back only with the undo of an uninstall, and so do their credentials.
          const kept = ['uninstall', 'undo'].includes(changeSet.origin.kind)
            ? credentials
            : rotated;
          return {
            items: rotated.map(({ flow }) => ({ type: 'flow', name: flow })),
            kept: kept.length > 0 ? { [CREDENTIAL_CHANGES]: kept as unknown as Json } : undefined,
          };
        },
      };
    },
  };
}
