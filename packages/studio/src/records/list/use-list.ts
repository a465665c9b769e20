import { useWorkspace } from '../../session/workspace.js';
import { useSearchValues } from '../../ui/use-search-values.js';
import { useModel } from '../object-layout.js';
import { listViewsOf, parseOrder, type ListView, type Order } from '../views.js';
import { parseConditions, type Condition } from './conditions.js';

/** What the address asks of a list. */
export interface List {
  views: ListView[];
  view: ListView;
  /** The conditions that the user added to the view's. */
  added: Condition[];
  criteria: { conditions: Condition[]; search: string | undefined; orderBy: Order };
  /** Whether the user has filtered or sorted it. */
  isAdjusted: boolean;
  setAdded: (conditions: Condition[]) => void;
  /** Sorts by a field, or turns its order round. */
  sortBy: (field: string) => void;
}

export function useList(): List {
  const [search, change] = useSearchValues();
  const views = listViewsOf(useWorkspace(), useModel());
  const view = views.find(({ key }) => key === search.get('view')) ?? views[0];
  const added = parseConditions(search.get('filter'));
  const chosen = parseOrder(search.get('sort') ?? '');
  const orderBy = chosen.length > 0 ? chosen : view.order;
  return {
    views,
    view,
    added,
    isAdjusted: added.length + chosen.length > 0,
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
