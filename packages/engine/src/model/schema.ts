import { groupBy, ObjectsmithError, present } from '@objectsmith/core';
import type { Registry } from '@objectsmith/registry';
import type { Snapshot } from '../environment/snapshot.js';
import {
  knownField,
  objectModel,
  systemModel,
  type FieldModel,
  type ObjectModel,
} from './object-model.js';
import type { SystemObject } from './system-object.js';

/** A field, with the object that has it. */
export interface Hop {
  model: ObjectModel;
  field: FieldModel;
}

/** The models of one snapshot, each built when it is first asked for. */
export class Schema {
  readonly #system: readonly ObjectModel[];
  readonly #models: Map<string, ObjectModel>;
  #lookups: Map<string | undefined, { object: string; field: string }[]> | undefined;

  constructor(
    readonly snapshot: Snapshot,
    systemObjects: readonly SystemObject[],
  ) {
    this.#system = systemObjects.map(systemModel);
    this.#models = new Map(this.#system.map((model) => [model.name, model]));
  }

  get registry(): Registry {
    return this.snapshot.registry;
  }

  /** An object's model, whether or not its package is enabled. */
  find(name: string): ObjectModel | undefined {
    let model = this.#models.get(name);
    const object = model ? undefined : this.registry.object(name);
    if (object) this.#models.set(name, (model = objectModel(object, this.snapshot.storage)));
    return model;
  }

  /** An object that the checks at publish guarantee. */
  known(name: string | undefined): ObjectModel {
    return present(this.find(name ?? ''), `the object "${String(name)}"`);
  }

  /** An object that a caller named. */
  serve(name: string): ObjectModel {
    const model = this.find(name);
    if (!model) throw new ObjectsmithError('OBJECT_NOT_FOUND', `There is no object "${name}".`);
    if (this.registry.isEnabled(model.packageId)) return model;
    const message = `"${name}" belongs to the package "${String(model.packageId)}", which is disabled.`;
    throw new ObjectsmithError('OBJECT_PACKAGE_DISABLED', message);
  }

  /** The lookups that point at an object. */
  referrersOf(name: string): Hop[] {
    this.#lookups ??= groupBy(
      [...this.#system, ...this.registry.objects()].flatMap((object) =>
        [...object.fields.values()]
          .filter((field) => field.reference)
          .map((field) => ({ object: object.name, field: field.name, target: field.reference })),
      ),
      (lookup) => lookup.target,
    );
    return (this.#lookups.get(name) ?? []).map(({ object, field }) => {
      const model = this.known(object);
      return { model, field: knownField(model, field) };
    });
  }
}
