import { present } from '@objectsmith/core';
import type { BetterAuthPlugin } from 'better-auth';
import { createAuthMiddleware } from 'better-auth/api';
import { twoFactor } from 'better-auth/plugins/two-factor';
import type { Directory } from '../directory.js';
import { hashBackupCodes, newBackupCodes } from './backup-codes.js';
import { turnOff, turnOn } from './enrolment.js';

/** better-auth's plugin, and what fits it to our sessions. They go before `bearer`, which would tell a challenged sign-in's token. */
export function secondFactorPlugins(directory: Directory, issuer: string): BetterAuthPlugin[] {
  const plugin = twoFactor({
    issuer,
    allowPasswordless: true,
    // Its own count comes after the check, and only at a sign-in. `CodeCheck` counts before every check.
    accountLockout: { enabled: false },
    backupCodeOptions: {
      customBackupCodesGenerate: newBackupCodes,
      storeBackupCodes: {
        encrypt: (codes) => Promise.resolve(hashBackupCodes(codes)),
        decrypt: (hashes) => Promise.resolve(hashes),
      },
    },
  });
  return [plugin, switchInOneStep(directory)];
}

/**
 * The plugin turns a factor on or off in several writes, and swaps the session for one that has lost its lifetime.
 * Here the first write does it all in one transaction, and the session stays.
 */
function switchInOneStep(directory: Directory): BetterAuthPlugin {
  // Each request has a context of its own.
  const handler = createAuthMiddleware(({ context }) => {
    const stored = context.internalAdapter;
    context.internalAdapter = {
      ...stored,
      async updateUser<Fields>(_id: string, changes: Record<string, unknown>) {
        const { session, user } = present(context.session ?? undefined, 'the session');
        const turn = changes.twoFactorEnabled === true ? turnOn : turnOff;
        await directory.change((transaction) => turn(transaction, session.id));
        return Object.assign(user, changes as Fields);
      },
      createSession: async (userId, isBrief) =>
        context.session?.session ??
        stored.createSession(userId, isBrief, { method: 'password', secondFactor: 'code' }),
      deleteSession: () => Promise.resolve(),
    };
    return Promise.resolve();
  });
  return {
    id: 'switch-in-one-step',
    hooks: { before: [{ matcher: ({ path = '' }) => path.startsWith('/two-factor/'), handler }] },
  };
}
