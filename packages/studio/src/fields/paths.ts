import { LIMITS } from '@objectsmith/spec';
import type { Choice } from '../ui/select.js';
import type { Field, Model } from './model.js';

/** The fields that a name such as `supplier.name` goes through. There are none unless the user may read them all. */
export function stepsOf(model: Model, path: string): Field[] {
  const steps: Field[] = [];
  let holder: Model | undefined = model;
  for (const name of path.split('.')) {
    const field: Field | undefined = holder?.byName.get(name);
    if (!field) return [];
    steps.push(field);
    holder = targetOf(model, field);
  }
  return steps;
}

/** A field by its name, or the one at the end of a path, which then has the path as its name. */
export function fieldAt(model: Model, path: string): Field | undefined {
  const steps = stepsOf(model, path);
  const end = steps.at(-1);
  if (!end || steps.length === 1) return end;
  const label = steps.map((step) => step.label).join(' › ');
  return { ...end, name: path, label, behind: steps[0]?.label, isEditable: false };
}

/** The fields to offer for a list: its own, and then those one lookup away. */
export function offeredFields(model: Model): Field[] {
  const behind = model.fields.flatMap((lookup) =>
    (targetOf(model, lookup)?.fields ?? []).flatMap(
      ({ name }) => fieldAt(model, `${lookup.name}.${name}`) ?? [],
    ),
  );
  return [...[...model.byName.values()].filter(({ hidden }) => !hidden), ...behind];
}

/** Some fields for a select, with a group for each lookup. */
export function choicesOf(fields: readonly Field[]): Choice[] {
  return fields.map(({ name, label, behind }) => ({ value: name, label, group: behind }));
}

/** The path to the title of the record that a lookup points at, where the server can follow that. */
export function titlePathOf(model: Model, lookup: Field): string | undefined {
  const title = targetOf(model, lookup)?.titleField;
  const hasRoom = lookup.name.split('.').length <= LIMITS.pathHops;
  return title && !title.reference && hasRoom ? `${lookup.name}.${title.name}` : undefined;
}

/** A list of lookups leads to no one record. */
function targetOf({ linked }: Model, { reference, isList }: Field): Model | undefined {
  return reference && !isList ? linked(reference) : undefined;
}
