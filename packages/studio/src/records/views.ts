import { isSortable, type Query, type ViewConfig, type ViewDefinition } from '@objectsmith/spec';
import type { FormSection } from '../fields/fields-form.js';
import { kindOf } from '../fields/kinds/kind-of.js';
import type { Field, Model } from '../fields/model.js';
import type { Workspace } from '../session/workspace.js';
import { humanize } from '../text/words.js';
import type { Condition } from './list/conditions.js';

export type Order = NonNullable<Query['orderBy']>;

/** A list view, cut down to the fields that the user may read. */
export interface ListView {
  key: string;
  label: string;
  columns: Field[];
  conditions: Condition[];
  order: Order;
  /** For a kanban board, the field whose options are its lanes. */
  laneField: Field | undefined;
}

const DEFAULT_COLUMNS = 6;

/** An object's list views, the default first. One without any gets a plain grid. */
export function listViewsOf(workspace: Workspace, model: Model): [ListView, ...ListView[]] {
  const [first = { name: 'all', object: model.name }, ...others] = viewsOf(
    workspace,
    model,
    'list',
  );
  function resolve({ name, label, config = {} }: ViewDefinition): ListView {
    const key = name.replace(`${model.name}.`, '');
    const columns = fieldsOf(model, Array.isArray(config.columns) ? config.columns : []);
    const lanes =
      config.type === 'kanban' ? model.byName.get(config.kanban?.groupByField ?? '') : undefined;
    return {
      key,
      label: label ?? config.label ?? humanize(key),
      columns: columns.length > 0 ? columns : defaultColumns(model),
      conditions: config.filter ?? [],
      order: parseOrder(config.sort).filter(({ field }) => isComparable(model.byName.get(field))),
      laneField: lanes?.options && !lanes.isList ? lanes : undefined,
    };
  }
  return [resolve(first), ...others.map(resolve)];
}

/** The sections of an object's form, and last the fields that it leaves out, such as one that was just added. */
export function sectionsOf(workspace: Workspace, model: Model): FormSection[] {
  const view = viewsOf(workspace, model, 'form').find(
    ({ config }) => config?.sections?.length && !config.sharing?.allowAnonymous,
  );
  if (!view) return [{ fields: model.fields }];
  const sections = (view.config?.sections ?? []).map(({ label, fields = [] }) => ({
    label,
    fields: fieldsOf(model, fields),
  }));
  const listed = new Set(sections.flatMap(({ fields }) => fields.map(({ name }) => name)));
  return [
    ...sections,
    { label: 'More', isFolded: true, fields: model.fields.filter(({ name }) => !listed.has(name)) },
  ];
}

/** Whether the server can sort by a field. */
export function isComparable(field: Field | undefined): boolean {
  return field !== undefined && isSortable(field);
}

/** Reads "due desc, name", "-due,name", or a list. */
export function parseOrder(sort: ViewConfig['sort'] = []): Order {
  if (typeof sort !== 'string') return sort;
  return [...sort.matchAll(/(-?)(\w+)(?:\s+(asc|desc)\b)?/gi)].map(
    ([, minus, field = '', word]) => ({
      field,
      order: minus || word?.toLowerCase() === 'desc' ? 'desc' : 'asc',
    }),
  );
}

function viewsOf({ views }: Workspace, model: Model, kind: 'list' | 'form'): ViewDefinition[] {
  const isDefault = (view: ViewDefinition): number =>
    Number(view.isDefault === true || view.name === `${model.name}.${kind}`);
  return views
    .filter(
      ({ object, viewKind, config }) =>
        object === model.name && (viewKind ?? (config?.sections ? 'form' : 'list')) === kind,
    )
    .sort((a, b) => isDefault(b) - isDefault(a));
}

/** Of a path through a lookup, the lookup is shown. */
function fieldsOf(
  model: Model,
  entries: readonly (string | { field: string; required?: boolean })[],
): Field[] {
  const fields = entries.flatMap((entry) => {
    const { field: path, required = false } = typeof entry === 'string' ? { field: entry } : entry;
    const field = model.byName.get(path.replace(/\..*/, ''));
    return field ? [{ ...field, required: required || field.required }] : [];
  });
  return [...new Map(fields.map((field) => [field.name, field])).values()];
}

function defaultColumns({ fields, titleField, byName }: Model): Field[] {
  const declared = new Set([
    titleField,
    ...fields.filter((field) => kindOf(field).column !== 'document'),
  ]);
  return [...[...declared].slice(0, DEFAULT_COLUMNS), byName.get('updated_at')].filter(
    (field) => field !== undefined,
  );
}
