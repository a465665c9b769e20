import { expressionFault, isRefusal, parseFilter, UTC } from '@objectsmith/core';
import { definitionOf, keyOf, type ItemRow } from '@objectsmith/registry';
import { embeddedSource, issueAt, type Issue } from '@objectsmith/spec';
import { compileRowRule } from './access/row-rule.js';
import { clauseOf } from './access/standing.js';
import type { Snapshot } from './environment/snapshot.js';
import { syntaxFault } from './hooks/wrap-body.js';
import { knownField, type FieldModel } from './model/object-model.js';
import { Schema } from './model/schema.js';
import { bindFilter } from './query/bind-filter.js';
import { ANY_CALENDAR } from './query/calendar.js';
import { storedTerm } from './query/term.js';
import { acceptValue } from './values/field-values.js';
import { Fault } from './values/value-kind.js';

/**
 * Finds what the engine could not run, in items whose references and expressions hold: defaults that
 * their fields refuse, summary filters, row rules that do not compile to SQL, and hooks' bodies.
 */
export function* checkCompilation(snapshot: Snapshot, rows: readonly ItemRow[]): Generator<Issue> {
  const schema = new Schema(snapshot, []);
  for (const row of rows) {
    if (row.type === 'permission') yield* rowRuleIssues(row, schema);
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
      const reason = filterFault(field, schema);
      if (reason) {
        yield issueAt(
          row,
          ['fields', field.name, 'summaryOperations', 'filter'],
          'invalid_filter',
          reason,
        );
      }
    }
  }
}

function defaultFault(field: FieldModel): Fault | undefined {
  if (field.defaultValue === undefined || embeddedSource(field.defaultValue) !== undefined) {
    return undefined;
  }
  const value = acceptValue(field.defaultValue, field);
  return value instanceof Fault ? value : undefined;
}

function filterFault(
  { summaryOperations: summary }: FieldModel,
  schema: Schema,
): string | undefined {
  const child = summary && schema.find(summary.object);
  try {
    if (child) {
      bindFilter(
        parseFilter(summary.filter ?? {}),
        (name) => storedTerm(knownField(child, name), 'INVALID_FILTER'),
        ANY_CALENDAR,
      );
    }
    return undefined;
  } catch (error) {
    if (isRefusal(error)) return error.message;
    throw error;
  }
}

function* rowRuleIssues(row: ItemRow, schema: Schema): Generator<Issue> {
  const user = { id: '', email: '', name: '', organization_id: '', positions: [] };
  for (const [at, rule] of (definitionOf(row, 'permission')?.rowLevelSecurity ?? []).entries()) {
    const model = schema.find(rule.object);
    for (const clause of ['using', 'check'] as const) {
      const expression = rule[clause] === undefined ? undefined : clauseOf(rule, clause);
      const fault =
        model &&
        expression &&
        expressionFault(() =>
          compileRowRule(expression, model, { user, now: new Date(), timeZone: UTC }),
        );
      if (fault) yield issueAt(row, ['rowLevelSecurity', at, clause], 'invalid_row_rule', fault);
    }
  }
}
