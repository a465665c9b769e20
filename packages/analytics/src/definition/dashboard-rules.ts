import type { Reference, Registry, TypeRules } from '@objectsmith/registry';
import { issueAt, type DashboardDefinition } from '@objectsmith/spec';
import { bindingsOf, type Binding } from './dashboard-filters.js';
import { pathMeant } from './members.js';
import { endIn } from './paths.js';
import { checkUses, pastDimensions, useReferences } from './use-rules.js';
import { usesOfDashboard } from './uses.js';

export const dashboardRules: TypeRules<DashboardDefinition> = {
  references(dashboard, others) {
    const registry = others();
    return [
      ...useReferences(usesOfDashboard(dashboard), registry),
      ...bindingsOf(dashboard, registry).flatMap((bindings) =>
        filterReferences(bindings, registry),
      ),
    ];
  },
  check(dashboard, setting) {
    const { row, registry } = setting;
    const { problems, warnings } = checkUses(usesOfDashboard(dashboard), setting);
    const ids = (dashboard.widgets ?? []).map(({ id }) => id);
    for (const [at, id] of ids.entries()) {
      if (ids.indexOf(id) === at) continue;
      const message = `Two widgets have the id "${id}".`;
      problems.push(issueAt(row, ['widgets', at, 'id'], 'invalid_dashboard', message));
    }
    for (const binding of bindingsOf(dashboard, registry).flat()) {
      const { widget, dataset, field, path } = binding;
      if (path[0] === 'widgets' || fieldTested(binding, registry)) continue;
      const message = `"${dataset.object}" has no field "${field}". Give the widget "${widget}" another in its "filterBindings", or false.`;
      warnings.push(issueAt(row, path, 'unknown_field', message));
    }
    return { problems, warnings };
  },
  isIdle: () => false,
  reach: () => undefined,
  ownRecords: null,
};

/** One filter may test fields of several objects. What it says for all of them cannot follow a rename in one. */
function filterReferences(bindings: readonly Binding[], registry: Registry): Reference[] {
  const tested = new Map(bindings.map((binding) => [binding, fieldTested(binding, registry)]));
  const references = bindings.flatMap((binding) => {
    const others = bindings.filter(
      (other) => tested.get(other) && tested.get(other) !== tested.get(binding),
    );
    const sharesName = others.some(({ path }) => path === binding.path);
    return pastDimensions(binding.references, binding.dataset, registry).map((reference) => ({
      ...reference,
      isShared: reference.option === undefined ? sharesName : others.length > 0,
    }));
  });
  // Widgets over one object name the same things.
  return [...new Map(references.map((each) => [JSON.stringify(each), each])).values()];
}

function fieldTested({ dataset, field }: Binding, registry: Registry): object | undefined {
  return endIn(dataset.object, pathMeant(dataset, field, registry), registry)?.field;
}
