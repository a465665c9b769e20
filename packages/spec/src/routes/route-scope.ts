import { holdsScope, type KeyLimits, type KeyScope } from '../schemas/key-scope.js';

/**
 * What a route takes of an API key that has scopes. Sessions, and keys without scopes, are not asked.
 *
 * - `any`: every key may call it.
 * - `never`: no such key may. That is for accounts, members, grants, organizations, credentials and purges,
 *   and for whatever shows values past the caller's access to records.
 * - `records:both`: it writes, and its answer tells of what is stored.
 * - `records:all`: both, and no limit to objects, since it runs the app's own logic on any of them.
 */
export type RouteScope = KeyScope | 'any' | 'never' | 'records:both' | 'records:all';

/**
 * Whether a key may call a route in some way. A change of metadata can be planned with `metadata:plan`,
 * so the write path asks for the rest once it knows what the request does.
 */
export function coversRoute(
  key: KeyLimits | undefined,
  { scope, writesMetadata }: { scope: RouteScope; writesMetadata?: true },
): boolean {
  if (!key?.scopes || scope === 'any') return true;
  if (scope === 'never') return false;
  if (scope === 'records:both' || scope === 'records:all') {
    const holdsBoth = holdsScope(key, 'records:read') && holdsScope(key, 'records:write');
    return holdsBoth && (scope === 'records:both' || key.objects === null);
  }
  return holdsScope(key, writesMetadata ? 'metadata:plan' : scope);
}
