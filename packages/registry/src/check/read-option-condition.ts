import {
  checkExpression,
  expectCondition,
  expressionFault,
  parseExpression,
  pathsIn,
  type Expression,
} from '@objectsmith/core';
import { didYouMean, sourceOf } from '@objectsmith/spec';
import type { OptionCondition } from '../option-conditions.js';
import type { Registry } from '../registry.js';
import type { ResolvedObject } from '../resolved-object.js';
import { leadsTo, lookupTarget, stepsOf } from '../steps.js';
import { typeAt } from './expression-check.js';
import { secretFault } from './secret-fault.js';

/** A condition that is ready to run, or why it cannot. Options were once stored without this check. */
export function readOptionCondition(
  { input }: OptionCondition,
  object: ResolvedObject,
  registry: Registry,
): Expression | string {
  if (input === undefined) return 'It takes an expression.';
  const fault = expressionFault(() =>
    expectCondition(
      checkExpression(parseExpression(sourceOf(input)), (names) => typeAt(names, object, registry)),
    ),
  );
  if (fault !== undefined) return fault;
  const expression = parseExpression(sourceOf(input));
  for (const { names } of pathsIn(expression)) {
    const steps = stepsOf(names, object, (name) => lookupTarget(registry, name));
    const [last, name] = [steps.at(-1), names[steps.length]];
    const holder = last ? lookupTarget(registry, leadsTo(last.field) ?? '') : object;
    if (holder && name !== undefined) {
      return `"${holder.name}" has no field "${name}".${didYouMean(name, holder.fields.keys())}`;
    }
  }
  return secretFault(expression, object, registry) ?? expression;
}
