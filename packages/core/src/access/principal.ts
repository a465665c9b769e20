import type { KeyLimits, KeyName, Role } from '@objectsmith/spec';

/** A permission set or position given to a member, perhaps for a time (milliseconds since 1970). */
export interface Grant {
  type: 'permission' | 'position';
  name: string;
  validFrom: number | null;
  validUntil: number | null;
}

/** What someone may do in an organization, beyond what every member may. */
export interface Powers {
  role: Role;
  capabilities: string[];
}

export interface Membership {
  organizationId: string;
  role: Role;
  grants: readonly Grant[];
  /** The most that a session or a key may have of it, whatever its user is given. */
  ceiling?: Powers;
}

/** The message of an object's rule in a caller's language, if it has one there. */
export type RuleWording = (object: string, rule: string) => string | undefined;

/** The label of a field's option in a caller's language, if it has one there. */
export type OptionWording = (object: string, field: string, value: string) => string | undefined;

/** The API key that a request came with. */
export interface CallerKey extends KeyName, KeyLimits {}

/** What is stored about a signed-in user. What they may do follows from this and the catalog. */
export interface Principal {
  userId: string;
  email: string;
  name: string;
  isOperator: boolean;
  /** As the session claims it. The resolver checks it against the memberships. */
  activeOrganizationId: string | null;
  memberships: readonly Membership[];
  /** Absent for a session. */
  key?: CallerKey | undefined;
  /** The admin who is reading as this user, and whose reach bounds theirs. */
  viewer?: Principal;
  wordRule?: RuleWording | undefined;
  wordOption?: OptionWording | undefined;
}

/** The runtime acting on its own. It never comes from a request. */
export interface SystemCaller {
  isSystem: true;
  /** The one organization whose records it reaches. */
  organizationId: string | null;
  /** That of the stranger whom it acts for. */
  wordRule?: RuleWording | undefined;
}

export type Caller = Principal | SystemCaller;

/** The runtime as a caller, within one organization or none. */
export function systemCaller(organizationId: string | null = null): SystemCaller {
  return { isSystem: true, organizationId };
}
