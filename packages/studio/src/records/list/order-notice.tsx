import type { ReactNode } from 'react';
import type { Model } from '../../fields/model.js';
import { fieldAt } from '../../fields/paths.js';
import { usePlainWords } from '../../server/plain-words.js';
import { Notice } from '../../ui/notice.js';
import { t } from '../../words/t.js';
import { sortFaultOf, type Order } from '../views.js';

/** Says why a list is not in the order that was asked for. */
export function OrderNotice({ model, order }: { model: Model; order: Order }): ReactNode {
  const plain = usePlainWords();
  return order.map(({ field }, at) => {
    const fault = sortFaultOf(model, field);
    const title = t('This list is not sorted by {field}', {
      field: fieldAt(model, field)?.label ?? t('“{name}”', { name: field }),
    });
    return (
      fault && (
        <div key={at} role="status">
          <Notice tone="warning" title={title}>
            {plain(fault)}
          </Notice>
        </div>
      )
    );
  });
}
