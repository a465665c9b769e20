import { parseExpression, partsOf } from '@objectsmith/core';
import { inputsOf, lookupTarget, type Registry, type Step } from '@objectsmith/registry';
import { isVirtual, sourceOf } from '@objectsmith/spec';

/**
 * Whether a published formula or summary has no one value for a record: it reads the user, or it reads
 * each organization's own records from one that they share.
 */
export function differsByReader(registry: Registry, start: Step): boolean {
  const steps = [start];
  for (const step of steps) {
    const { expression } = step.field;
    const parts = expression ? partsOf(parseExpression(sourceOf(expression))) : [];
    const child = registry.object(step.field.summaryOperations?.object ?? '');
    if (parts.some(({ kind }) => kind === 'user') || (child?.tenanted && !step.object.tenanted)) {
      return true;
    }
    for (const path of inputsOf(step, (name) => lookupTarget(registry, name))) {
      if (
        path.some(({ object }, at) => object.tenanted && path[at - 1]?.object.tenanted === false)
      ) {
        return true;
      }
      const last = path.at(-1);
      const isNew = last && steps.every(({ field }) => field !== last.field);
      if (isNew && isVirtual(last.field)) steps.push(last);
    }
  }
  return false;
}
