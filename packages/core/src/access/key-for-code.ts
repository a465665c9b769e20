import { remember } from '../collections.js';
import type { Caller, CallerKey, Principal } from './principal.js';
import { withoutLimits } from './without-limits.js';

/** Access is kept by caller, so each stays one object. */
const known = new WeakMap<Principal, Principal>();

/**
 * An API key that is limited to some objects, as it binds the hooks and flows that run as its user. They keep to
 * its objects. They may read those although the key only writes, since a check has to look before it lets a write pass.
 */
export function keyForCode(key: CallerKey | undefined): CallerKey | undefined {
  return key?.objects ? { ...key, scopes: ['records:read', 'records:write'] } : undefined;
}

/** A caller, as the hooks that run as them are to act. */
export function callerForCode(caller: Caller): Caller {
  if (!('userId' in caller) || !caller.key?.objects) return withoutLimits(caller);
  return remember(known, caller, () => ({ ...caller, key: keyForCode(caller.key) }));
}
