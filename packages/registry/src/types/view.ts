import {
  didYouMean,
  isPublicForm,
  issueAt,
  VIEW_OPERATORS,
  type Issue,
  type JsonPath,
  type ViewConfig,
  type ViewDefinition,
} from '@objectsmith/spec';
import { checkPublicForm } from '../check/check-public-form.js';
import { dateTokenIssues } from '../check/check-tokens.js';
import { definitionOf } from '../item-row.js';
import { followLookups, targetsIn } from '../references/follow-lookups.js';
import { withValues } from '../references/in-filter.js';
import { inDottedName } from '../references/in-path.js';
import { toObject, type Reference } from '../references/reference.js';
import type { Registry } from '../registry.js';
import { fieldMeant, lookupTarget } from '../steps.js';
import { onlyProblems, type TypeRules } from './type-rules.js';

export const viewRules: TypeRules<ViewDefinition> = {
  references: viewReferences,
  check(view, { row, registry }) {
    const { problems, warnings } = isPublicForm(view)
      ? checkPublicForm(view, registry)
      : onlyProblems();
    const tokens = dateTokenIssues(row, viewReferences(view), registry);
    return {
      problems: [...problems, ...tokens],
      warnings: [...warnings, ...filterFaults(view), ...unknownFarFields(view, registry)],
    };
  },
  isIdle: () => false,
  reach(row) {
    const view = definitionOf(row, 'view');
    return view && isPublicForm(view) ? 'is a public form' : undefined;
  },
  ownRecords: null,
};

/** These are warnings, so that a package with an operator of another runtime still installs. */
function filterFaults({ name, config }: ViewDefinition): Issue[] {
  const known = Object.keys(VIEW_OPERATORS);
  return (config?.filter ?? []).flatMap(({ field, operator, value = null }, at) => {
    if (known.includes(operator)) {
      if (value !== null || VIEW_OPERATORS[operator]?.fixed !== undefined) return [];
      const message = `The condition on "${field}" has no value. Give it one, or ask whether the field is empty.`;
      return issueAt({ type: 'view', name }, ['config', 'filter', at], 'missing_value', message);
    }
    const hint = didYouMean(operator, known) || ` Use one of ${known.join(', ')}.`;
    const message = `There is no operator "${operator}", so Studio cannot show this view.${hint}`;
    return issueAt(
      { type: 'view', name },
      ['config', 'filter', at, 'operator'],
      'unknown_operator',
      message,
    );
  });
}

/** These are warnings too, since views of protocol 17 name things behind their lookups that are no fields. */
function unknownFarFields(view: ViewDefinition, registry: Registry): Issue[] {
  const references = followLookups([...viewReferences(view)], targetsIn(registry));
  return references.flatMap(({ behind, option, target, field = '', path }) => {
    const object = behind && option === undefined && lookupTarget(registry, target.name);
    if (!object || fieldMeant(object, field)) return [];
    const message = `"${object.name}" has no field "${field}".${didYouMean(field, object.fields.keys())}`;
    return issueAt({ type: 'view', name: view.name }, path, 'unknown_field', message);
  });
}

/** What a view names. Its own name starts with its object's, and follows that too. */
function* viewReferences({ name, object, config = {} }: ViewDefinition): Generator<Reference> {
  yield toObject(object, ['object']);
  if (name.startsWith(`${object}.`)) yield toObject(object, ['name']);
  if (config.data?.object) yield toObject(config.data.object, ['config', 'data', 'object']);
  for (const [text, path, at] of shownFields(config)) {
    yield* fieldsIn(object, text, ['config', ...path], at);
  }
  for (const [at, { field, value }] of (config.filter ?? []).entries()) {
    const fields = fieldsIn(object, field, ['config', 'filter', at, 'field']);
    yield* withValues(fields, value, ['config', 'filter', at, 'value']).slice(fields.length);
  }
}

/** A field behind a lookup may be unknown, but a change cannot take one away. */
function fieldsIn(object: string, text: string, path: JsonPath, at?: number): Reference[] {
  return inDottedName(object, text, path, { at }).map((each) =>
    each.behind ? { ...each, isInferred: true } : each,
  );
}

type Shown = [field: string, path: JsonPath, at?: number];

function* shownFields({ columns, filter, sort, kanban, sections }: ViewConfig): Generator<Shown> {
  if (Array.isArray(columns)) yield* listed(columns, ['columns']);
  yield* listed(filter, ['filter']);
  if (typeof sort === 'string') {
    for (const match of sort.matchAll(/(?<=(?:^|,)\s{0,9}-?)[\w.]+/g)) {
      yield [match[0], ['sort'], match.index];
    }
  } else {
    yield* listed(sort, ['sort']);
  }
  if (kanban) yield [kanban.groupByField, ['kanban', 'groupByField']];
  for (const [at, section] of (sections ?? []).entries()) {
    yield* listed(section.fields, ['sections', at, 'fields']);
  }
}

function listed(
  entries: readonly (string | { field: string })[] | undefined,
  path: JsonPath,
): Shown[] {
  return (entries ?? []).map((entry, at) =>
    typeof entry === 'string' ? [entry, [...path, at]] : [entry.field, [...path, at, 'field']],
  );
}
