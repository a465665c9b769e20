import { evaluate, ExpressionError, parseFlowExpression, type Scope } from '@objectsmith/core';
import { own, type JsonObject } from '@objectsmith/spec';
import type { Captured } from '../run/values.js';
import type { StoredScreen } from './stored-screen.js';

export type Viewpoint = Pick<Scope, 'user' | 'now' | 'timeZone'>;

/** The fields of a screen that some inputs hide. To the fields after it, a hidden one is empty. */
export function hiddenFields(
  { screen: { fields }, conditions }: StoredScreen,
  given: JsonObject,
  viewpoint: Viewpoint,
): string[] {
  const inputs: JsonObject = {};
  for (const { name, defaultValue = null } of fields) {
    inputs[name] = Object.hasOwn(given, name) ? (given[name] ?? null) : defaultValue;
  }
  const scope = {
    ...viewpoint,
    definitionOf: (name: string) => fields.find((each) => each.name === name),
  };
  const hidden: string[] = [];
  for (const { name } of fields) {
    const condition = own(conditions, name);
    if (!condition || holds(condition, inputs, scope)) continue;
    hidden.push(name);
    inputs[name] = null;
  }
  return hidden;
}

/** A condition that fails on what has been typed so far hides nothing. */
function holds(
  { source, variables, record }: Captured,
  inputs: JsonObject,
  scope: Omit<Scope, 'record'>,
): boolean {
  const [all, fields] = [
    { ...variables, ...inputs },
    { ...inputs, ...record },
  ];
  const whole = { vars: all, record: fields };
  try {
    const result = evaluate(parseFlowExpression(source, Object.keys(all)), {
      ...scope,
      record: (name) => own(fields, name) ?? null,
      variable: (name) => own<JsonObject>(whole, name) ?? own(all, name) ?? null,
    });
    return result === true;
  } catch (error) {
    if (error instanceof ExpressionError) return true;
    throw error;
  }
}
