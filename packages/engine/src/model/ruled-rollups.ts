import { fieldReads, parseExpression, present, remember, type Expression } from '@objectsmith/core';
import { expressionsOf } from '@objectsmith/registry';
import { sourceOf, type ValidationDefinition } from '@objectsmith/spec';
import { expressionOf, knownField, type FieldModel, type ObjectModel } from './object-model.js';
import { inputPaths, isFormula, isRollup, nameOf, pathsBehind } from './paths.js';
import type { Hop, Schema } from './schema.js';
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
  inputs: FieldModel[];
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
  return [...read].filter(isRollup);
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

/** A rule on a roll-up is checked when the records below it are written. So it could be got round by writing one that these only point at. */
export function unwatchedFault(model: ObjectModel, schema: Schema): string | undefined {
  for (const field of rollupRulesOf(model).rollups) {
    const below = new Map([[field, { model, field }]]);
    for (const rollup of below.values()) {
      for (const path of pathsBehind(inputPaths(rollup, schema), schema).values()) {
        const [hop] = path;
        if (path.length > 1) {
          return `A rule reads the summary "${field.name}", and would miss changes of "${nameOf(path)}", which that reads from "${hop.model.name}". Copy the value into a field of "${hop.model.name}" with a default. Or, if it belongs to a parent, sum up there first and use it on that sum.`;
        }
        if (isRollup(hop.field)) below.set(hop.field, hop);
      }
    }
  }
  return undefined;
}

const links = new WeakMap<ObjectModel, RuledLink[]>();

/** The lookups of an object whose targets, or the parents of those, have a say in its writes. Most objects have none. */
export function ruledLinksOf(model: ObjectModel, schema: Schema): RuledLink[] {
  return remember(links, model, () =>
    [...model.allFields.values()].flatMap((link) => {
      const ruled = fedThrough({ model, field: link }, schema).filter(({ rollup }) =>
        isRuled(rollup, schema),
      );
      const inputs = ruled.flatMap((each) => each.inputs);
      return ruled
        .slice(0, 1)
        .map(({ rollup }) => ({ link, parent: rollup.model, inputs: [link, ...inputs] }));
    }),
  );
}

/** The roll-ups that a record counts toward by one of its lookups, each with the record's fields that it reads. */
function fedThrough(
  { model, field: link }: Hop,
  schema: Schema,
): { rollup: Hop; inputs: FieldModel[] }[] {
  const parent = schema.find(link.reference ?? '');
  return [...(parent?.allFields.values() ?? [])].filter(isRollup).flatMap((field) => {
    const rollup = { model: present(parent, 'a parent'), field };
    if (field.summaryOperations?.object !== model.name) return [];
    if (summaryOf(field, rollup.model, schema).link !== link) return [];
    const paths = pathsBehind(inputPaths(rollup, schema), schema).values();
    return {
      rollup,
      inputs: [...paths].map(([first]) => first.field).filter((each) => !isFormula(each)),
    };
  });
}

/** Whether a rule reads a roll-up, or another one that adds it up. */
function isRuled({ model, field }: Hop, schema: Schema): boolean {
  return (
    rollupRulesOf(model).rollups.includes(field) ||
    [...model.allFields.values()]
      .flatMap((link) => fedThrough({ model, field: link }, schema))
      .some(({ rollup, inputs }) => inputs.includes(field) && isRuled(rollup, schema))
  );
}
