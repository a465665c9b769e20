import { expressionFault, parseExpression, pathOf, type Expression } from '@objectsmith/core';
import { issueAt, sourceOf, type Issue, type ItemKey } from '@objectsmith/spec';
import { expressionsOf } from '../object-expressions.js';
import type { Registry } from '../registry.js';
import type { ResolvedField, ResolvedObject } from '../resolved-object.js';
import { leadsTo, lookupTarget, stepsOf } from '../steps.js';

/** The calls that give back what they were given, or a member of it. */
const PASSING = ['coalesce', 'dyn', '[]'];

/** Warns where an expression asks a mere id for a field, as `reviewers.exists(each, each.blocked)` does. */
export function deadEnds(
  item: ItemKey,
  declared: Parameters<typeof expressionsOf>[0],
  object: ResolvedObject,
  registry: Registry,
): Issue[] {
  function lookupAt(node: Expression): ResolvedField | undefined {
    const names = pathOf(node)?.names ?? [];
    const field = stepsOf(names, object, (name) => lookupTarget(registry, name))[names.length - 1]
      ?.field;
    return field?.reference ? field : undefined;
  }

  function givesIds(node: Expression, variables: readonly string[]): boolean {
    if (pathOf(node)) return lookupAt(node) !== undefined;
    if (node.kind === 'variable') return variables.includes(node.name);
    if (node.kind !== 'call' || !PASSING.includes(node.name)) return false;
    const given = node.name === '[]' ? node.args.slice(0, 1) : node.args;
    return given.some((arg) => givesIds(arg, variables));
  }

  function keysIn(node: Expression, variables: readonly string[]): string[] {
    const [first, second] = 'args' in node ? node.args : [];
    if (!('args' in node) || !first) return [];
    if (node.kind === 'macro') {
      const inner = variables.filter((name) => name !== node.variable);
      if (givesIds(first, variables)) inner.push(node.variable);
      return [...keysIn(first, variables), ...keysIn(node.args[1], inner)];
    }
    const isMember = node.kind === 'call' && node.name === '[]';
    const key = isMember && second?.kind === 'literal' ? second.value : undefined;
    return typeof key === 'string' && givesIds(first, variables) && !leadsTo(lookupAt(first))
      ? [key]
      : node.args.flatMap((arg) => keysIn(arg, variables));
  }

  return [...expressionsOf(declared)].flatMap(({ input, path }) => {
    let keys: string[] = [];
    expressionFault(() => (keys = keysIn(parseExpression(sourceOf(input)), [])));
    return keys.map((key) => {
      const message = `"${key}" is asked of an id, so it is always null. A path goes straight through lookups that each hold one record, as in "firm.name".`;
      return issueAt(item, path, 'always_null', message);
    });
  });
}
