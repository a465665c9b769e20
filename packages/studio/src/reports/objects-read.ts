import type { Json } from '@objectsmith/spec';
import type { Model } from '../fields/model.js';
import { stepsOf } from '../fields/paths.js';
import { isObject } from '../text/json.js';
import type { Question } from './questions/question.js';
import type { Source } from './sources.js';

/** The objects, among those that the user may read, in which a write can change the answer to a question. */
export function objectsRead(
  { selection }: Question,
  { dataset, model }: Source,
  readable: readonly Model[],
): string[] {
  if (!model) return [];
  const { dimensions = [], measures = [] } = dataset;
  const names = [
    ...(selection.dimensions ?? []),
    ...(selection.timeDimensions ?? []).map(({ dimension }) => dimension),
    ...measures.flatMap(({ field = '*', filter }) => [field, ...namesIn(filter)]),
    ...namesIn(dataset.filter),
    ...namesIn(selection.runtimeFilter),
  ].filter((name) => name !== '*');
  const paths = names.map((name) =>
    stepsOf(model, dimensions.find((each) => each.name === name)?.field ?? name),
  );
  // A formula, a summary or a condition on children may read anything that is linked.
  const isOpen = paths.some((steps) => steps.length === 0 || steps.some((step) => step.isVirtual));
  const read = new Set([model.name, ...paths.flat().flatMap(({ reference }) => reference ?? [])]);
  for (const name of isOpen ? read : []) {
    for (const other of readable) {
      const targets = other.fields.flatMap(({ reference }) => reference ?? []);
      if (other.name === name) targets.forEach((target) => read.add(target));
      else if (targets.includes(name) && readable.some((each) => each.name === name)) {
        read.add(other.name);
      }
    }
  }
  return readable.map(({ name }) => name).filter((name) => read.has(name));
}

/** What a filter tests, in either of its forms. */
function namesIn(filter: Json | undefined): string[] {
  if (Array.isArray(filter)) {
    const [head, operator] = filter;
    const isTest = typeof head === 'string' && typeof operator === 'string';
    return isTest ? [head] : filter.flatMap(namesIn);
  }
  if (!isObject(filter)) return [];
  return Object.entries(filter).flatMap(([key, test]) =>
    key.startsWith('$') ? namesIn(test) : [key],
  );
}
