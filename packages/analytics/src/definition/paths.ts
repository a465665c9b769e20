import { lookupTarget, stepsOf, type Registry, type Step } from '@objectsmith/registry';

/** The fields on a path such as `firm.name`, as far as they exist. */
export function stepsIn(object: string, path: string, registry: Registry): Step[] {
  const start = lookupTarget(registry, object);
  return start ? stepsOf(path.split('.'), start, (name) => lookupTarget(registry, name)) : [];
}

/** The field that a path ends at, if all of it exists. */
export function endIn(object: string, path: string, registry: Registry): Step | undefined {
  return stepsIn(object, path, registry)[path.split('.').length - 1];
}
