import {
  ExpressionError,
  expressionFault,
  isRefusal,
  UTC,
  type Expression,
} from '@objectsmith/core';
import { definitionOf, keyOf, type ItemRow } from '@objectsmith/registry';
import { embeddedSource, issueAt, LIMITS, type Issue } from '@objectsmith/spec';
import { compileRowRule } from './access/row-rule.js';
import type { ShareSource } from './access/share-source.js';
import { clauseOf } from './access/standing.js';
import { syntaxFault } from './hooks/wrap-body.js';
import type { FieldModel, ObjectModel } from './model/object-model.js';
import { isFormula, isRollup, ownPaths, pathsBehind } from './model/paths.js';
import { unwatchedFault } from './model/ruled-rollups.js';
import type { Hop, Schema } from './model/schema.js';
import { ANY_CALENDAR } from './query/calendar.js';
import { NoSql, TrueTerms } from './query/true-terms.js';
import { acceptValue } from './values/field-values.js';
import { Fault } from './values/value-kind.js';
import { readsItsPeers } from './write/follow-lookups.js';

/**
 * Finds what the engine could not run, in items whose references and expressions hold: defaults that
 * their fields refuse, summaries and row rules that do not compile to SQL, paths that reach too far, and hooks' bodies.
 * What may lead into other objects is looked at only if `isSound` says that none of those has a fault.
 */
export function* checkCompilation(
  schema: Schema,
  rows: readonly ItemRow[],
  isSound: boolean,
  shares: readonly ShareSource[],
): Generator<Issue> {
  const terms = new TrueTerms(schema, undefined, ANY_CALENDAR);
  for (const row of rows) {
    if (row.type === 'permission' && isSound) yield* rowRuleIssues(row, terms);
    for (const source of isSound ? shares : []) {
      const placed = source.conditionOf(row);
      const fault = placed && conditionFault(placed.condition, placed.object, terms);
      if (fault) yield issueAt(row, placed.path, 'invalid_expression', fault);
    }
    const unparsed = syntaxFault(definitionOf(row, 'hook')?.body.source);
    if (unparsed !== undefined) {
      yield issueAt(row, ['body', 'source'], 'cannot_run', `The body does not parse: ${unparsed}.`);
    }
    const model = schema.find(
      definitionOf(row, 'object')?.name ?? definitionOf(row, 'object_extension')?.extend ?? '',
    );
    for (const field of model?.allFields.values() ?? []) {
      if (keyOf(field.declaredIn) !== keyOf(row)) continue;
      const fault = defaultFault(field);
      if (fault) {
        yield issueAt(
          row,
          ['fields', field.name, 'defaultValue'],
          'invalid_default',
          `The default ${fault.message}.`,
        );
      }
      if (model && isSound) yield* computedIssues(row, { model, field }, terms);
    }
    const fault = model && isSound && reachFault(model, schema);
    if (fault) yield issueAt(row, ['fields'], 'invalid_expression', fault);
  }
}

function defaultFault(field: FieldModel): Fault | undefined {
  if (field.defaultValue === undefined || embeddedSource(field.defaultValue) !== undefined) {
    return undefined;
  }
  const value = acceptValue(field.defaultValue, field);
  return value instanceof Fault ? value : undefined;
}

function refusalOf(step: () => unknown): string | undefined {
  try {
    return expressionFault(step);
  } catch (error) {
    if (isRefusal(error)) return error.message;
    throw error;
  }
}

/** What is wrong with all that an object's formulas, rules and defaults read together. */
function reachFault(model: ObjectModel, schema: Schema): string | undefined {
  return refusalOf(() => {
    // Both refuse more values than a record may read through its lookups.
    pathsBehind(ownPaths(model), schema);
    readsItsPeers(model, schema);
    const fault = unwatchedFault(model, schema);
    if (fault) throw new ExpressionError(fault);
  });
}

/** Each read of a record takes all of its formulas, and so all that they read. */
function demandNear(hop: Hop, schema: Schema): void {
  for (const [name, path] of pathsBehind([[hop]], schema)) {
    if (path.length <= LIMITS.pathHops + 1) continue;
    const message = `With the formulas that it reads, it follows more than ${LIMITS.pathHops} lookups in a row: "${name}".`;
    throw new ExpressionError(message);
  }
}

function* computedIssues(row: ItemRow, hop: Hop, terms: TrueTerms): Generator<Issue> {
  const path = ['fields', hop.field.name];
  if (isFormula(hop.field)) {
    const fault = refusalOf(() => demandNear(hop, terms.schema));
    if (fault) yield issueAt(row, [...path, 'expression'], 'invalid_expression', fault);
  }
  if (!isRollup(hop.field)) return;
  try {
    terms.of([hop]);
  } catch (error) {
    if (error instanceof NoSql) yield issueAt(row, path, 'invalid_field', error.message);
    else if (!isRefusal(error)) throw error;
    else {
      yield issueAt(row, [...path, 'summaryOperations', 'filter'], 'invalid_filter', error.message);
    }
  }
}

function* rowRuleIssues(row: ItemRow, terms: TrueTerms): Generator<Issue> {
  for (const [at, rule] of (definitionOf(row, 'permission')?.rowLevelSecurity ?? []).entries()) {
    for (const clause of ['using', 'check'] as const) {
      const expression = rule[clause] === undefined ? undefined : clauseOf(rule, clause);
      const fault = expression && conditionFault(expression, rule.object, terms);
      if (fault) yield issueAt(row, ['rowLevelSecurity', at, clause], 'invalid_row_rule', fault);
    }
  }
}

function conditionFault(
  condition: Expression,
  object: string,
  terms: TrueTerms,
): string | undefined {
  const model = terms.schema.find(object);
  const user = { id: '', email: '', name: '', organization_id: '', positions: [] };
  const viewpoint = { user, now: new Date(), timeZone: UTC };
  return model && expressionFault(() => compileRowRule(condition, model, viewpoint, terms));
}
