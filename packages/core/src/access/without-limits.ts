import { holdsScope } from '@objectsmith/spec';
import { remember } from '../collections.js';
import type { Access } from './access.js';
import type { Caller, Principal } from './principal.js';

/** Access is kept by caller, so each stays one object. */
const lifted = new WeakMap<Principal, Principal>();

/** A caller with all that their user may do. Their API key is still named, and limits nothing. */
export function withoutLimits(caller: Caller): Caller {
  if (!('userId' in caller) || !caller.key?.scopes) return caller;
  const { key } = caller;
  return remember(lifted, caller, () => ({
    ...caller,
    key: { ...key, scopes: null, objects: null },
  }));
}

/** Whether a caller came with an API key that has scopes. */
export function isScoped({ key }: Pick<Access, 'key'>): boolean {
  return Boolean(key?.scopes);
}

/**
 * Whether a caller came with an API key that cannot publish. Whoever holds it chooses what a plan asks of the
 * records, so nothing that they wrote is run on those.
 */
export function onlyPlans({ key }: Pick<Access, 'key'>): boolean {
  return !holdsScope(key, 'metadata:publish');
}
