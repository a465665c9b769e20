import { useWorkspace } from '../../session/workspace.js';
import { useSearchValues } from '../../ui/use-search-values.js';
import { useModel } from '../object-layout.js';
import { listViewsOf, parseOrder, usableOrder, type ListView, type Order } from '../views.js';
import { parseConditions, type Condition } from './conditions.js';
import { parseScope, type Scope } from './scope.js';

/** What the address asks of a list. */
export interface List {
  views: ListView[];
  view: ListView;
  /** The figure whose records it shows. */
  scope: Scope | undefined;
  /** The conditions that the user added to the view's. */
  added: Condition[];
  criteria: { conditions: Condition[]; search: string | undefined; orderBy: Order };
  /** The order that was asked for, with what the server cannot sort by. */
  asked: Order;
  /** Whether the user has filtered or sorted it. */
  isAdjusted: boolean;
  setAdded: (conditions: Condition[]) => void;
  /** Sorts by a field, or turns its order round. */
  sortBy: (field: string) => void;
}

export function useList(): List {
  const [search, change] = useSearchValues();
  const model = useModel();
  const views = listViewsOf(useWorkspace(), model);
  const named = views.find(({ key }) => key === search.get('view')) ?? views[0];
  const scope = parseScope(model.name, search.get('scope'));
  // The view only lends a scope its columns and its order.
  const view = scope ? { ...named, conditions: [], laneField: undefined } : named;
  const added = parseConditions(search.get('filter'));
  const chosen = parseOrder(search.get('sort') ?? '');
  const own = usableOrder(model, chosen);
  const orderBy = own.length > 0 ? own : usableOrder(model, view.order);
  return {
    views,
    view,
    scope,
    added,
    asked: chosen.length > 0 ? chosen : view.order,
    isAdjusted: added.length + own.length > 0,
    criteria: {
      conditions: [...view.conditions, ...added],
      search: search.get('q') ?? undefined,
      orderBy,
    },
    setAdded: (conditions) =>
      change({
        filter: conditions.length > 0 ? JSON.stringify(conditions) : undefined,
        page: undefined,
      }),
    sortBy(field) {
      const isAscending = orderBy[0]?.field === field && orderBy[0].order !== 'desc';
      change({ sort: isAscending ? `-${field}` : field, page: undefined });
    },
  };
}
