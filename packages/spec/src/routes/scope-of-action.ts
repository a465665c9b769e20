import type { ActionDefinition } from '../schemas/action.js';
import type { RouteScope } from './route-scope.js';

/** What an action takes of an API key. A flow, and code that runs as the system, are not held to the key's objects. */
export function scopeOfAction({ type, runAs }: Pick<ActionDefinition, 'type' | 'runAs'>): {
  scope: RouteScope;
} {
  return { scope: type === 'flow' || runAs === 'system' ? 'records:all' : 'records:both' };
}
