import { pathOf, type Expression } from '@objectsmith/core';
import { fieldTraits } from '@objectsmith/spec';
import type { Registry } from '../registry.js';
import type { ResolvedObject } from '../resolved-object.js';
import { lookupTarget, stepsOf } from '../steps.js';

/** An expression sees only the mask of a secret. So to ask more than whether there is one is a fault. */
export function secretFault(
  node: Expression,
  object: ResolvedObject,
  registry: Registry,
): string | undefined {
  const path = pathOf(node);
  if (path) {
    const last = stepsOf(path.names, object, (name) => lookupTarget(registry, name)).at(-1);
    const name = path.names.join('.');
    return last && fieldTraits(last.field).isSecret
      ? `"${name}" is a secret, so an expression can only ask whether it is set, as in ${name} != null.`
      : undefined;
  }
  if (!('args' in node)) return undefined;
  return node.args
    .filter((arg) => !(asksForPresence(node) && pathOf(arg)))
    .map((arg) => secretFault(arg, object, registry))
    .find(Boolean);
}

function asksForPresence(node: Expression): boolean {
  if (node.kind !== 'call') return false;
  const withNull = node.args.some((arg) => arg.kind === 'literal' && arg.value === null);
  return (withNull ? ['==', '!='] : ['isBlank', 'has']).includes(node.name);
}
