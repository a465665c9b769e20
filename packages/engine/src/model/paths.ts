import { ObjectsmithError, pathsIn, remember, type Expression } from '@objectsmith/core';
import { inputsOf, stepsOf, type Step } from '@objectsmith/registry';
import { fieldTraits, LIMITS } from '@objectsmith/spec';
import { knownField, type FieldModel, type ObjectModel } from './object-model.js';
import type { Hop, Schema } from './schema.js';

/** Some lookups that each lead to the next, and then any field. A record's own field is a path of one. */
export type FieldPath = readonly [Hop, ...Hop[]];

export function nameOf(path: readonly Hop[]): string {
  return path.map(({ field }) => field.name).join('.');
}

export function endOf(path: FieldPath): Hop {
  return path.at(-1) ?? path[0];
}

/** What follows a path's first lookup, if it has one. */
export function restOf([, next, ...others]: FieldPath): FieldPath | undefined {
  return next && [next, ...others];
}

export function isFormula(field: FieldModel): boolean {
  return fieldTraits(field).filledBy === 'expression';
}

export function isRollup(field: FieldModel): boolean {
  return fieldTraits(field).filledBy === 'rollup';
}

/** Some of an object's own fields as paths. By default, all. */
export function ownPaths(
  model: ObjectModel,
  names: Iterable<string> = model.allFields.keys(),
): FieldPath[] {
  return Array.from(names, (name) => [{ model, field: knownField(model, name) }]);
}

/** The path of some names that the checks at publish guarantee. It ends where the keys of a JSON value begin. */
export function knownPath(names: readonly string[], model: ObjectModel, schema: Schema): FieldPath {
  return pathFrom(stepsOf(names, model, (name) => schema.find(name)));
}

/** The paths that an expression reads. */
export function pathsReadBy(
  expression: Expression,
  model: ObjectModel,
  schema: Schema,
): FieldPath[] {
  return pathsIn(expression).map(({ names }) => knownPath(names, model, schema));
}

const inputs = new WeakMap<FieldModel, FieldPath[]>();

/** The paths that a computed field reads. Those of a roll-up start at its child. */
export function inputPaths({ model, field }: Hop, schema: Schema): FieldPath[] {
  return remember(inputs, field, () =>
    inputsOf({ object: model, field }, (name) => schema.find(name)).map(pathFrom),
  );
}

/** All that has to be at hand to work out some paths, by their names: the lookups on the way, and what formulas read. */
export function pathsBehind(paths: Iterable<FieldPath>, schema: Schema): Map<string, FieldPath> {
  const found = new Map<string, FieldPath>();
  let far = 0;
  function add(path: readonly Hop[]): void {
    const [first, ...rest] = path;
    if (!first || found.has(nameOf(path))) return;
    const [lookups, last] = [path.slice(0, -1), rest.at(-1) ?? first];
    add(lookups);
    found.set(nameOf(path), [first, ...rest]);
    if (rest.length > 0 && ++far > LIMITS.pathValues) {
      const message = `A record reads at most ${LIMITS.pathValues} values through its lookups.`;
      throw new ObjectsmithError('INVALID_FIELD', message);
    }
    if (!isFormula(last.field)) return;
    // A formula may give something for no values at all, which is not the same as no record.
    add([...lookups, { ...last, field: knownField(last.model, 'id') }]);
    for (const input of inputPaths(last, schema)) add([...lookups, ...input]);
  }
  for (const path of paths) add(path);
  return found;
}

const farReaders = new WeakMap<FieldModel, boolean>();

/** Whether a field is a formula that reads behind a lookup, and so has no value for some of its record's readers. */
export function readsFar(hop: Hop, schema: Schema): boolean {
  return (
    isFormula(hop.field) &&
    remember(farReaders, hop.field, () =>
      [...pathsBehind([[hop]], schema).values()].some((path) => path.length > 1),
    )
  );
}

function pathFrom(steps: readonly Step<ObjectModel>[]): FieldPath {
  const [first, ...rest] = steps.map(({ object, field }) => ({
    model: object,
    field: knownField(object, field.name),
  }));
  if (!first) throw new Error('Expected a path to name a field.');
  return [first, ...rest];
}
