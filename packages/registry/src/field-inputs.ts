import {
  conditionsOf,
  expressionFault,
  isRefusal,
  parseExpression,
  parseFilter,
  pathsIn,
  remember,
} from '@objectsmith/core';
import { fieldTraits, sourceOf } from '@objectsmith/spec';
import type { ResolvedField, ResolvedObject } from './resolved-object.js';
import { stepsOf, type Step } from './steps.js';

const named = new WeakMap<ResolvedField, string[][]>();

/**
 * The paths that a computed field reads: from its own object, or for a roll-up from the child.
 * Whatever is malformed or unknown is left out, since the checks report that.
 */
export function inputsOf<Holder extends ResolvedObject>(
  { object, field }: Step<Holder>,
  find: (object: string) => Holder | undefined,
): Step<Holder>[][] {
  const summary = fieldTraits(field).filledBy === 'rollup' ? field.summaryOperations : undefined;
  const start = summary ? find(summary.object) : object;
  const paths = remember(named, field, () => (summary ? inSummary(summary) : inFormula(field)));
  return start
    ? paths.map((names) => stepsOf(names, start, find)).filter((steps) => steps.length > 0)
    : [];
}

function inFormula({ expression }: ResolvedField): string[][] {
  let paths: string[][] = [];
  if (expression !== undefined) {
    expressionFault(
      () => (paths = pathsIn(parseExpression(sourceOf(expression))).map(({ names }) => names)),
    );
  }
  return paths;
}

function inSummary({ field, filter }: NonNullable<ResolvedField['summaryOperations']>): string[][] {
  const summed = field === undefined ? [] : [[field]];
  try {
    return [
      ...summed,
      ...conditionsOf(parseFilter(filter ?? {})).map((each) => each.field.split('.')),
    ];
  } catch (error) {
    if (isRefusal(error)) return summed;
    throw error;
  }
}
