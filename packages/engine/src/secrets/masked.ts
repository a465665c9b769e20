import { remember } from '@objectsmith/core';
import { fieldTraits, own, SECRET_MASK, type JsonObject } from '@objectsmith/spec';
import type { ObjectModel } from '../model/object-model.js';

const known = new WeakMap<ObjectModel, string[]>();

function secretsOf(model: ObjectModel): string[] {
  return remember(known, model, () =>
    [...model.fields.values()]
      .filter((field) => fieldTraits(field).isSecret)
      .map(({ name }) => name),
  );
}

/** A write's input, or a record that the engine has read for itself, as hooks and observers get it. */
export function masked(model: ObjectModel, values: JsonObject): JsonObject {
  const filled = secretsOf(model).filter((name) => (own(values, name) ?? '') !== '');
  if (filled.length === 0) return values;
  return { ...values, ...Object.fromEntries(filled.map((name) => [name, SECRET_MASK])) };
}

/** A caller's input without the masks that it only sends back, so that a hook can tell which secrets are written. */
export function withoutMasks(model: ObjectModel, input: JsonObject): JsonObject {
  const kept = secretsOf(model).filter((name) => own(input, name) === SECRET_MASK);
  if (kept.length === 0) return input;
  return Object.fromEntries(Object.entries(input).filter(([name]) => !kept.includes(name)));
}
