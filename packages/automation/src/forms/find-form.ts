import { remember } from '@objectsmith/core';
import type { Snapshot } from '@objectsmith/engine';
import { inCurrentForm, type LegacyRow } from '@objectsmith/legacy';
import { definitionOf, lostGuards, slugOf, type ItemRow } from '@objectsmith/registry';
import { isPublicForm, type ViewDefinition } from '@objectsmith/spec';

const known = new WeakMap<Snapshot, Map<string, Map<string, ViewDefinition>>>();

/**
 * The open form at a slug. The legacy copies of some organizations lie over the environment's views,
 * each over the one before. The topmost gives the body, and a withdrawal in any layer closes the form.
 */
export function findForm(
  snapshot: Snapshot,
  legacy: readonly LegacyRow[],
  slug: string,
  organizationIds: readonly string[],
): ViewDefinition | undefined {
  const layers = organizationIds.filter((id) => legacy.some((row) => row.organizationId === id));
  return remember(
    remember(known, snapshot, () => new Map()),
    layers.join(),
    () => openForms(snapshot, legacy, layers),
  ).get(slug);
}

function openForms(
  { registry }: Snapshot,
  legacy: readonly LegacyRow[],
  organizationIds: readonly string[],
): Map<string, ViewDefinition> {
  const copies = organizationIds.flatMap((id) =>
    legacy
      .filter((row) => row.type === 'view' && row.state === 'active' && row.organizationId === id)
      .flatMap((row) => inCurrentForm(row, registry)),
  );
  const closed = new Set<string>();
  const views = new Map<string, ViewDefinition>();
  for (const row of [...registry.list('view'), ...copies]) {
    const view = definitionOf(row, 'view');
    if (!view || isWithdrawn(view) || !registry.isEnabled(packageOf(row))) closed.add(row.name);
    else {
      const sharing = view.config?.sharing ?? views.get(row.name)?.config?.sharing;
      views.set(row.name, { ...view, config: { ...view.config, sharing } });
    }
  }
  function packageOf(row: ItemRow): string | null {
    return (registry.served(row) ?? row).packageId;
  }

  // A copy under another name does not open an address that was withdrawn.
  const closedSlugs = new Set(
    [...registry.list('view'), ...copies].flatMap((row) => {
      const view = closed.has(row.name) ? definitionOf(row, 'view') : undefined;
      return view ? [slugOf(view)] : [];
    }),
  );
  const open = new Map<string, ViewDefinition>();
  for (const [name, view] of views) {
    const slug = isPublicForm(view) && !closed.has(name) ? slugOf(view) : undefined;
    const isStray = !registry.served({ type: 'view', name });
    if (slug !== undefined && !(isStray && (closedSlugs.has(slug) || open.has(slug)))) {
      open.set(slug, view);
    }
  }
  return open;
}

function isWithdrawn(view: ViewDefinition): boolean {
  const { enabled, allowAnonymous } = view.config?.sharing ?? {};
  return enabled === false || allowAnonymous === false || lostGuards(view).length > 0;
}
