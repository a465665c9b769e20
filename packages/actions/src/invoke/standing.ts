import type { Access } from '@objectsmith/core';
import type { Judged } from '@objectsmith/engine';
import type { OfferState } from '@objectsmith/spec';
import type { ArmedAction } from '../definition/armed-actions.js';

/** What an action's conditions make of it. One that cannot be worked out counts against it. */
export function stateOf({ conditions }: ArmedAction, { holds }: Judged): OfferState {
  if (holds(conditions.visible) !== true) return 'hidden';
  return holds(conditions.disabled) === false ? 'enabled' : 'disabled';
}

/** A capability that an action takes, and that a caller lacks in their active organization. */
export function lackedCapability(
  { requiredPermissions = [] }: ArmedAction,
  { isOperator, active }: Pick<Access, 'isOperator' | 'active'>,
): string | undefined {
  return isOperator
    ? undefined
    : requiredPermissions.find((name) => !active?.capabilities.has(name));
}
