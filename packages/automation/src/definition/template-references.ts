import { groupBy, remember } from '@objectsmith/core';
import { originalOf, placeholdersOf } from '@objectsmith/mail';
import {
  definitionOf,
  fieldOf,
  toField,
  type Reference,
  type Registry,
} from '@objectsmith/registry';
import { didYouMean, type EmailTemplateDefinition } from '@objectsmith/spec';
import { configOf } from './config-of.js';
import { nodesOf } from './flow-graph.js';
import { flowsIn } from './flows-in.js';
import { anyOf, inside, MEMBERS, objectsOf, type Shape } from './shape.js';

const known = new WeakMap<Registry, Map<string, { shape: Shape }[]>>();

/** The fields that an email template reads of the records that flows hand it, as in `{{ticket.subject}}`. */
export function* templateReferences(
  template: EmailTemplateDefinition,
  others: () => Registry,
): Generator<Reference> {
  const handed = handedIn(others());
  const uses = [template.name, originalOf(template)].flatMap((name) => handed.get(name) ?? []);
  if (uses.length === 0) return;
  const data = anyOf(uses.map(({ shape }) => shape));
  for (const { key, path, at: start } of placeholdersOf(template)) {
    let [shape, at] = [data, start];
    for (const step of path.split('.')) {
      const objects = objectsOf(shape);
      shape = inside(shape, /^\d+$/.test(step) ? MEMBERS : step);
      const isShared = objects.length > 1 || shape.length > 0;
      for (const object of objects) {
        yield toField(object, step, [key], { at, isShared, isInferred: true });
      }
      at += step.length + 1;
    }
  }
}

/** Why a placeholder stays empty with some data, as the rest of a sentence, if the records in the data show that. */
export function whyEmpty(path: string, data: Shape, registry: Registry): string | undefined {
  let shape = data;
  for (const [at, step] of path.split('.').entries()) {
    const objects = objectsOf(shape).flatMap((name) => registry.object(name) ?? []);
    shape = inside(shape, /^\d+$/.test(step) ? MEMBERS : step);
    const [object, other] = objects;
    if (!object || other || shape.length > 0) continue;
    const field = fieldOf(object, step);
    if (!field) {
      return `"${object.name}" has no field "${step}".${didYouMean(step, object.fields.keys())}`;
    }
    const isFollowed = field.reference && !field.multiple && at < path.split('.').length - 1;
    if (isFollowed) {
      return `"${step}" is only an id there. Give the value itself in "templateData".`;
    }
  }
  return undefined;
}

/** By template, the data that each `notify` node gives it. */
function handedIn(registry: Registry): Map<string, { shape: Shape }[]> {
  return remember(known, registry, () => {
    const uses = registry.list('flow').flatMap((row) =>
      nodesOf(definitionOf(row, 'flow') ?? { nodes: [] }).flatMap(({ node }) => {
        const { template, templateData = {} } = configOf(node, 'notify') ?? {};
        if (template === undefined) return [];
        const shape = flowsIn(registry).named(row.name)?.ofTemplate(templateData, node.id) ?? [];
        return [{ template, shape }];
      }),
    );
    return groupBy(uses, ({ template }) => template);
  });
}
