import { holds, type Access } from '@objectsmith/core';
import { coversRoute, ROUTES, type Route } from '@objectsmith/spec';
import type { Tool } from './tool.js';

/** Whether the ledger admits a caller to a tool's route, by the key's scopes and by the user's rights. */
export function mayUse(access: Access, { route, only }: Tool): boolean {
  const { scope, access: needed }: Route = ROUTES[route];
  if (!coversRoute(access.key, { scope: only ? `metadata:${only}` : scope })) return false;
  if (typeof needed === 'string') return needed !== 'operator' || access.isOperator;
  return needed.some((capability) => holds(access, capability));
}
