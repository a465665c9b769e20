import { commands, groupBy, type Catalog, type OrganizationAccess } from '@objectsmith/core';
import { definitionOf, sectionsOf, type Registry } from '@objectsmith/registry';
import { issueAt, own, type AccessChange, type Issue } from '@objectsmith/spec';

const users = (count: number): string => (count === 1 ? '1 user' : `${count} users`);

/** The lists and forms that stop working for those who lose a field. */
export function* brokenViews(changes: readonly AccessChange[], next: Registry): Generator<Issue> {
  const losses = changes.filter(({ kind, change }) => kind === 'field' && change === 'lose');
  if (losses.length === 0) return;
  const views = groupBy(
    next.list('view').flatMap((row) => definitionOf(row, 'view') ?? []),
    ({ object }) => object,
  );
  for (const { name: key, operation, users: count } of losses) {
    const [object = '', field = ''] = key.split('.');
    const lead = `${users(count)} can no longer ${operation ?? ''} "${key}"`;
    const warning = (type: string, name: string, path: string[], effect: string): Issue =>
      issueAt({ type, name }, path, 'hidden_field', `${lead}, ${effect}.`);
    const { required, defaultValue, options } = next.object(object)?.fields.get(field) ?? {};
    const isFilled = defaultValue !== undefined || options?.some((option) => option.default);
    if (operation === 'edit' && required && !isFilled) {
      yield warning(
        'object',
        object,
        ['fields', field],
        'which is required, so they cannot create records',
      );
    }
    for (const view of views.get(object) ?? []) {
      const { filter = [], kanban, sharing } = view.config ?? {};
      if (operation === 'read' && filter.some((each) => each.field === field)) {
        yield warning(
          'view',
          view.name,
          ['config', 'filter'],
          'so they lose this view, which filters on it',
        );
      }
      if (operation === 'read' && kanban?.groupByField === field) {
        yield warning('view', view.name, ['config', 'kanban'], 'so they see this board as a grid');
      }
      const asks = sectionsOf(view).some(({ fields }) =>
        fields.some((entry) => entry.field === field && entry.required),
      );
      if (operation === 'edit' && asks && !sharing?.allowAnonymous) {
        yield warning(
          'view',
          view.name,
          ['config', 'sections'],
          'which this form requires, so they save it without',
        );
      }
    }
  }
}

/** The fields that a set begins to hide, and that some of its holders still read through another. */
export function* keptVisible(
  before: Catalog,
  next: Registry,
  standings: readonly { part: OrganizationAccess; users: string[] }[],
): Generator<Issue> {
  for (const set of next.catalog.permissionSets.values()) {
    const old = before.permissionSets.get(set.name)?.fields;
    for (const [key, { readable }] of Object.entries(set.fields ?? {})) {
      const object = next.object(key.split('.')[0] ?? '');
      if (!object || readable !== false || own(old, key)?.readable === false) continue;
      const readers = standings
        .filter(({ part }) => part.permissionSets.includes(set) && !commands(part, object))
        .flatMap(({ part, users: ids }) =>
          part.permissionSets
            .filter(({ fields }) => own(fields, key) && own(fields, key)?.readable !== false)
            .flatMap(({ name }) => ids.map((id) => ({ name, id }))),
        );
      for (const [name, holders] of groupBy(readers, (each) => each.name)) {
        const count = new Set(holders.map(({ id }) => id)).size;
        const message = `${users(count)} with this set can still read "${key}", through the set "${name}".`;
        yield issueAt(
          { type: 'permission', name: set.name },
          ['fields', key],
          'still_visible',
          message,
        );
      }
    }
  }
}
