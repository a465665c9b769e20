import { coversRoute, type KeyLimits, type RouteScope } from '@objectsmith/spec';
import { ObjectsmithError } from '../objectsmith-error.js';

const BOTH = 'the scopes "records:read" and "records:write"';

const TAKES: Partial<Record<RouteScope, string>> = {
  never: 'no scopes, or a sign-in',
  'records:both': BOTH,
  'records:all': `${BOTH}, and no limit to objects`,
};

/** Refuses an API key whose scopes do not cover a route, or something else that takes a scope. */
export function demandScope(
  key: KeyLimits | undefined,
  needs: Parameters<typeof coversRoute>[1],
): void {
  if (coversRoute(key, needs)) return;
  const { scope } = needs;
  const orPlan =
    needs.writesMetadata && scope !== 'never' ? ', or "metadata:plan" for a dry run' : '';
  throw new ObjectsmithError(
    'PERMISSION_DENIED',
    `This takes an API key with ${TAKES[scope] ?? `the scope "${scope}"`}${orPlan}. This key has ${(key?.scopes ?? []).join(', ')}.`,
    { scope },
  );
}
