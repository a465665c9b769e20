import {
  conditionsOf,
  fieldReads,
  parseExpression,
  remember,
  type Expression,
} from '@objectsmith/core';
import { expressionsOf } from '@objectsmith/registry';
import { sourceOf, fieldTraits, type ValidationDefinition } from '@objectsmith/spec';
import { expressionOf, knownField, type FieldModel, type ObjectModel } from './object-model.js';
import type { Schema } from './schema.js';
import { summaryOf } from './summary.js';

/** What an object demands of its roll-ups, and so of the writes to its children. */
export interface RollupRules {
  validations: ValidationDefinition[];
  /** The fields whose `requiredWhen` reads a roll-up. */
  required: FieldModel[];
  /** The roll-ups that those read. */
  rollups: FieldModel[];
}

/** A lookup by which a record counts toward a roll-up that a rule reads. */
export interface RuledLink {
  link: FieldModel;
  parent: ObjectModel;
  /** The child's fields that decide the figure. */
  inputs: string[];
}

/** The roll-ups that an expression reads, itself or through formulas. */
export function rollupsReadBy(expression: Expression, model: ObjectModel): FieldModel[] {
  const fieldsIn = (part: Expression): FieldModel[] =>
    fieldReads(part).map(({ name }) => knownField(model, name));
  const read = new Set(fieldsIn(expression));
  for (const field of read) {
    const formula = field.storage ? undefined : expressionOf(field, 'expression');
    for (const input of formula ? fieldsIn(formula) : []) read.add(input);
  }
  return [...read].filter((field) => fieldTraits(field).filledBy === 'rollup');
}

const rules = new WeakMap<ObjectModel, RollupRules>();

/** The rules on an object's updates that read its roll-ups. */
export function rollupRulesOf(model: ObjectModel): RollupRules {
  return remember(rules, model, () => {
    const rollups = new Set<FieldModel>();
    function readsAny(expressions: Expression[]): boolean {
      const read = expressions.flatMap((expression) => rollupsReadBy(expression, model));
      for (const rollup of read) rollups.add(rollup);
      return read.length > 0;
    }
    const validations = (model.definition.validations ?? [])
      .filter(({ active, events }) => active !== false && (events?.includes('update') ?? true))
      .filter((rule) =>
        readsAny(
          [...expressionsOf({ fields: {}, validations: [rule] })].map(({ input }) =>
            parseExpression(sourceOf(input)),
          ),
        ),
      );
    const required = [...model.allFields.values()].filter((field) => {
      const condition = field.storage && expressionOf(field, 'requiredWhen');
      return condition !== undefined && readsAny([condition]);
    });
    return { validations, required, rollups: [...rollups] };
  });
}

const links = new WeakMap<ObjectModel, RuledLink[]>();

/** The lookups of an object whose targets have a say in its writes. Most objects have none. */
export function ruledLinksOf(model: ObjectModel, schema: Schema): RuledLink[] {
  return remember(links, model, () =>
    [...model.allFields.values()].flatMap((link) => {
      const parent = schema.find(link.reference ?? '');
      if (!parent) return [];
      const inputs = rollupRulesOf(parent)
        .rollups.map((rollup) => summaryOf(rollup, parent, schema))
        .filter((summary) => summary.child === model && summary.link === link)
        .flatMap(({ source = link, filter }) => [
          link.name,
          source.name,
          ...conditionsOf(filter).map(({ field }) => field),
        ]);
      return inputs.length > 0 ? [{ link, parent, inputs }] : [];
    }),
  );
}
