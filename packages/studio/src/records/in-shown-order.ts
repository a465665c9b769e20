import type { Query } from '@objectsmith/spec';
import type { Model } from '../fields/model.js';
import { inNaturalOrder } from '../server/natural-order.js';
import type { Workspace } from '../session/workspace.js';

type Sort = Pick<Query, 'orderBy' | 'collation'>;

/** Asks for records in the order of what their columns show: a lookup goes by the name of its record, where the server can do that. */
export function inShownOrder<Answer>(
  workspace: Workspace,
  model: Model,
  orderBy: Query['orderBy'],
  ask: (sort: Sort) => Promise<Answer>,
): Promise<Answer> {
  const byNames = orderBy?.map((key) => {
    const { reference = '' } = model.byName.get(key.field) ?? {};
    const target = workspace.may('allowRead', reference) ? workspace.model(reference) : undefined;
    const title = target?.titleField;
    return title && !title.reference ? { ...key, field: `${key.field}.${title.name}` } : key;
  });
  return inNaturalOrder((collation) => ask({ collation, orderBy: collation ? byNames : orderBy }));
}
