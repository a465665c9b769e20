import type { Query } from '@objectsmith/spec';
import type { Model } from '../fields/model.js';
import { fieldAt, titlePathOf } from '../fields/paths.js';
import { inNaturalOrder } from '../server/natural-order.js';

type Sort = Pick<Query, 'orderBy' | 'collation'>;

/** Asks for records in the order of what their columns show: a lookup goes by the name of its record, where the server can do that. */
export function inShownOrder<Answer>(
  model: Model,
  orderBy: Query['orderBy'],
  ask: (sort: Sort) => Promise<Answer>,
): Promise<Answer> {
  const byNames = orderBy?.map((key) => {
    const field = fieldAt(model, key.field);
    return { ...key, field: (field && titlePathOf(model, field)) ?? key.field };
  });
  return inNaturalOrder((collation) => ask({ collation, orderBy: collation ? byNames : orderBy }));
}
