import type { CoreParts, Handlers } from '@objectsmith/feature';
import type { SECOND_FACTOR_ROUTES } from '@objectsmith/spec';

const done = (): { status: true } => ({ status: true });

/** The second factor, and a user's devices. */
export function secondFactorHandlers({
  identity,
}: CoreParts): Handlers<Exclude<keyof typeof SECOND_FACTOR_ROUTES, 'enableTwoFactor'>> {
  const { signIn, codes, ownFactor, organizationFactors, devices } = identity;
  return {
    getTwoFactor: ({ caller }) => ownFactor.status(caller),
    disableTwoFactor: ({ visitor, caller, body }) =>
      signIn.withPassword('disableTwoFactor', visitor, caller, body),
    generateBackupCodes: ({ visitor, caller, body }) =>
      ownFactor.replaceBackupCodes(visitor, caller, body),
    verifyTotp: ({ visitor, body }) => codes.verify('verifyTotp', visitor, body),
    verifyBackupCode: ({ visitor, body }) => codes.verify('verifyBackupCode', visitor, body),

    resetTwoFactor: ({ caller, body }) => organizationFactors.reset(caller, body).then(done),
    getTwoFactorRule: ({ caller, query }) => organizationFactors.rule(caller, query),
    setTwoFactorRule: ({ caller, body }) => organizationFactors.setRule(caller, body).then(done),

    listSessions: ({ caller }) => devices.list(caller),
    revokeSession: ({ caller, body }) => devices.revoke(caller, body.token).then(done),
    revokeOtherSessions: ({ caller }) => devices.revokeOthers(caller).then(done),
  };
}
