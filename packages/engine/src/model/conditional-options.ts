import { partsOf, remember, type Expression } from '@objectsmith/core';
import { optionConditionsOf, readOptionCondition } from '@objectsmith/registry';
import { storedFields, type FieldModel, type ObjectModel } from './object-model.js';
import type { Schema } from './schema.js';

/** An option that has a `visibleWhen`. */
export interface ConditionalOption {
  field: FieldModel;
  option: string;
  condition: Expression;
  readsUser: boolean;
}

const known = new WeakMap<ObjectModel, ConditionalOption[]>();

/** A condition that was stored unchecked, and cannot run, stays as idle as it has been. */
export function conditionalOptions(model: ObjectModel, { registry }: Schema): ConditionalOption[] {
  return remember(known, model, () =>
    storedFields(model).flatMap((field) =>
      optionConditionsOf(field).flatMap((each) => {
        const condition = readOptionCondition(each, model, registry);
        if (typeof condition === 'string') return [];
        const readsUser = partsOf(condition).some(({ kind }) => kind === 'user');
        return { field, option: each.option, condition, readsUser };
      }),
    ),
  );
}
