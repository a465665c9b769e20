import { isSortable, type Query, type ViewConfig, type ViewDefinition } from '@objectsmith/spec';
import type { FormSection } from '../fields/fields-form.js';
import { kindOf } from '../fields/kinds/kind-of.js';
import type { Field, Model } from '../fields/model.js';
import { fieldAt } from '../fields/paths.js';
import type { Workspace } from '../session/workspace.js';
import { humanize } from '../text/words.js';
import { t } from '../words/t.js';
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

/** An object's list views, the default first. One of them always has all records. A view that filters on a field which the user cannot read is left out. */
export function listViewsOf(workspace: Workspace, model: Model): [ListView, ...ListView[]] {
  const resolved = (isNeverFirst: boolean): ListView[] =>
    viewsOf(workspace.views, model, 'list')
      .filter(({ isDefault }) => (isDefault === false) === isNeverFirst)
      .map((view) => resolveList(model, view))
      .filter(({ conditions }) => conditions.every(({ field }) => fieldAt(model, field)));
  const views = resolved(false);
  const all = resolveList(model, { name: '_all', label: t('All records'), object: model.name });
  const [first = all, ...others] = views.some(({ conditions }) => conditions.length === 0)
    ? views
    : [...views, all];
  return [first, ...others, ...resolved(true)];
}

/** A list view as one user gets it. */
export function resolveList(model: Model, { name, label, config = {} }: ViewDefinition): ListView {
  const key = name.replace(`${model.name}.`, '');
  const listed = Array.isArray(config.columns) ? config.columns : [];
  const columns = fieldsOf(listed, (path) => fieldAt(model, path) ?? startOf(model, path));
  const lanes =
    config.type === 'kanban' ? model.byName.get(config.kanban?.groupByField ?? '') : undefined;
  const home = model.byName.get('organization_id');
  return {
    key,
    label: label ?? config.label ?? humanize(key),
    columns: [
      ...(columns.length > 0 ? columns : defaultColumns(model)).filter(
        (field) => field.name !== home?.name,
      ),
      ...(home ? [home] : []),
    ],
    conditions: config.filter ?? [],
    order: parseOrder(config.sort).filter(({ field }) => fieldAt(model, field)),
    laneField: lanes?.options && !lanes.isList ? lanes : undefined,
  };
}

/** The sections of an object's form, and last the fields that it leaves out, such as one that was just added. */
export function sectionsOf(workspace: Workspace, model: Model): FormSection[] {
  const view = recordFormOf(workspace.views, model);
  if (!view) return [{ fields: model.fields }];
  const sections = resolveSections(model, view);
  const listed = new Set(sections.flatMap(({ fields }) => fields.map(({ name }) => name)));
  return [
    ...sections,
    {
      label: t('More'),
      isFolded: true,
      fields: model.fields.filter(({ name }) => !listed.has(name)),
    },
  ];
}

/** The form with which an object's records are shown and edited. */
export function recordFormOf(
  views: readonly ViewDefinition[],
  model: Model,
): ViewDefinition | undefined {
  return viewsOf(views, model, 'form').find(
    ({ config }) => config?.sections?.length && !config.sharing?.allowAnonymous,
  );
}

/** A form view's own sections. */
export function resolveSections(model: Model, { config }: ViewDefinition): FormSection[] {
  return (config?.sections ?? []).map(({ label, fields = [] }) => ({
    label,
    fields: fieldsOf(fields, (path) => startOf(model, path)),
  }));
}

/** Whether to offer a sort by a field. Whoever asks for a formula that the server refuses is told why. */
export function isComparable(field: Field): boolean {
  return field.isVirtual || isSortable(field);
}

/** Why records cannot be sorted by a field or a path, if they cannot. */
export function sortFaultOf(model: Model, path: string): string | undefined {
  const field = fieldAt(model, path);
  if (!field) return t('There is no such field.');
  return isComparable(field) ? field.refusal : t('Lists, JSON and secrets have no order.');
}

/** The part of an order that the server can follow. */
export function usableOrder(model: Model, order: Order): Order {
  return order.filter(({ field }) => sortFaultOf(model, field) === undefined);
}

/** Reads "due desc, name", "-due,name", or a list. */
export function parseOrder(sort: ViewConfig['sort'] = []): Order {
  if (typeof sort !== 'string') return sort;
  return [...sort.matchAll(/(-?)([\w.]+)(?:\s+(asc|desc)\b)?/gi)].map(
    ([, minus, field = '', word]) => ({
      field,
      order: minus || word?.toLowerCase() === 'desc' ? 'desc' : 'asc',
    }),
  );
}

export function kindOfView({ viewKind, config }: ViewDefinition): 'list' | 'form' {
  return viewKind ?? (config?.sections ? 'form' : 'list');
}

function viewsOf(
  views: readonly ViewDefinition[],
  model: Model,
  kind: 'list' | 'form',
): ViewDefinition[] {
  const rankOf = (view: ViewDefinition): number =>
    view.isDefault === true ? 2 : Number(view.name === `${model.name}.${kind}`);
  return views
    .filter((view) => view.object === model.name && kindOfView(view) === kind)
    .sort((a, b) => rankOf(b) - rankOf(a));
}

/** The lookup that a path starts with. It stands in for the path in a form, and where that leads to nothing that the user may read. */
function startOf({ byName }: Model, path: string): Field | undefined {
  return byName.get(path.replace(/\..*/, ''));
}

function fieldsOf(
  entries: readonly (string | { field: string; required?: boolean })[],
  find: (path: string) => Field | undefined,
): Field[] {
  const fields = entries.flatMap((entry) => {
    const { field: path, required = false } = typeof entry === 'string' ? { field: entry } : entry;
    const field = find(path);
    return field ? [{ ...field, required: required || field.required, isAsked: required }] : [];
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
