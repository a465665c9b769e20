import {
  chunks,
  isWalled,
  ObjectsmithError,
  type Posture,
  type Principal,
} from '@objectsmith/core';
import type { Store } from '@objectsmith/driver-sql';
import { LIMITS, type RouteId } from '@objectsmith/spec';
import { passwordHashOf } from '../accounts.js';
import type { SessionRow } from '../tables.js';
import { isEnrolled } from './enrolment.js';
import { SECOND_FACTOR_RULES } from './tables.js';

/** What a caller is kept from for want of a second factor. */
export interface Hold {
  /** `code`: they have a factor, and this session has not given it. `enrolment`: they have none. */
  awaits: 'code' | 'enrolment';
  /** These are missing from their memberships, so nothing that asks those lets them in. */
  organizationIds: readonly string[];
}

type Held = Principal & { hold?: Hold };

/** The routes that still answer. They are about the account, or lead elsewhere. */
const OPEN: Record<Hold['awaits'], readonly RouteId[]> = {
  code: ['getTwoFactor'],
  enrolment: [
    'getTwoFactor',
    'enableTwoFactor',
    'changePassword',
    'listSessions',
    'revokeSession',
    'revokeOtherSessions',
    'listOrganizations',
    'setActiveOrganization',
    'acceptInvitation',
  ],
};

/** Those of some organizations that require a second factor. */
export async function requiringAmong(store: Store, ids: readonly string[]): Promise<string[]> {
  const requiring: string[] = [];
  for (const organizationId of chunks(ids, LIMITS.records)) {
    const rules = await store.table(SECOND_FACTOR_RULES).find({ organizationId });
    requiring.push(...rules.map((rule) => rule.organizationId));
  }
  return requiring;
}

/** Behind a wall, a tenant's rule must not stop the operator, who could lift it anyway. */
export function isBound({ isOperator }: Pick<Principal, 'isOperator'>, posture: Posture): boolean {
  return !isOperator || !isWalled(posture);
}

/**
 * A caller without what takes a second factor that they lack. An API key is asked for no code, but it must not
 * be one that a password alone can make: its user has a factor, or no password.
 */
export async function withHold(
  store: Store,
  principal: Principal,
  proof: SessionRow['secondFactor'] | 'key',
  posture: Posture,
): Promise<Held> {
  if (proof === 'provider') return principal;
  const all = principal.memberships.map(({ organizationId }) => organizationId);
  if (await isEnrolled(store, principal.userId)) {
    if (proof !== null) return principal;
    const hold: Hold = { awaits: 'code', organizationIds: all };
    return { ...principal, isOperator: false, memberships: [], hold };
  }
  const organizationIds = isBound(principal, posture) ? await requiringAmong(store, all) : [];
  if (organizationIds.length === 0) return principal;
  if (proof === 'key' && !(await passwordHashOf(store, principal.userId))) return principal;
  const memberships = principal.memberships.filter(
    ({ organizationId }) => !organizationIds.includes(organizationId),
  );
  return { ...principal, memberships, hold: { awaits: 'enrolment', organizationIds } };
}

/** All of a caller's organizations, those that wait for a second factor too. */
export function organizationIdsOf({ memberships, hold }: Held): string[] {
  return [...memberships.map((each) => each.organizationId), ...(hold?.organizationIds ?? [])];
}

/** Whether a caller is held in an organization. It throws if so, unless the route is one that answers all the same. */
export function checkHold(
  { hold, key }: Held,
  organizationId: string | null,
  route?: RouteId,
): boolean {
  if (!hold) return false;
  const { awaits, organizationIds } = hold;
  if (awaits === 'enrolment' && !organizationIds.includes(organizationId ?? '')) return false;
  if (!key && route && OPEN[awaits].includes(route)) return true;
  const message =
    awaits === 'code'
      ? 'Send a code of your authenticator app to /auth/two-factor/verify-totp first.'
      : key
        ? "This organization requires a second factor. The key works again once the key's user has set one up."
        : 'This organization requires a second factor. Set one up in Studio, or with /auth/two-factor/enable.';
  throw new ObjectsmithError('SECOND_FACTOR_REQUIRED', message, { awaits });
}

/** Refuses to make an API key that would be held. Only a session that a provider has vouched for gets this far. */
export async function demandUsableKey(
  store: Store,
  caller: Principal,
  organizationId: string,
  posture: Posture,
): Promise<void> {
  const { hold } = await withHold(store, caller, 'key', posture);
  if (!hold?.organizationIds.includes(organizationId)) return;
  throw new ObjectsmithError(
    'PERMISSION_DENIED',
    'An API key here takes a second factor of your own. Sign in with your password, and set one up.',
  );
}
