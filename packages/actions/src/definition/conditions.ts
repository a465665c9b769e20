import { parseWith, type Expression } from '@objectsmith/core';
import { STANDING } from '@objectsmith/engine';
import type { ActionDefinition, ExpressionInput } from '@objectsmith/spec';

export type ConditionKey = 'visible' | 'disabled';

/** Reads an action's condition, in which `os.user` is another name for `current_user`. */
export function parseCondition(source: string): Expression {
  return parseWith(source, ['os.user', ...STANDING]);
}

/** Those of an action's conditions that are expressions. */
export function conditionsOf(action: ActionDefinition): [ConditionKey, ExpressionInput][] {
  return (['visible', 'disabled'] as const).flatMap((key): [ConditionKey, ExpressionInput][] => {
    const condition = action[key];
    return condition === undefined || typeof condition === 'boolean' ? [] : [[key, condition]];
  });
}
