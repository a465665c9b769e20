import type { ReactNode } from 'react';
import { kindOf } from '../../fields/kinds/kind-of.js';
import { fieldAt } from '../../fields/paths.js';
import { RecordTitle } from '../../fields/record-title.js';
import { asText } from '../../text/json.js';
import { Chip } from '../../ui/chip.js';
import { t } from '../../words/t.js';
import { useModel } from '../object-layout.js';
import { operatorLabel, tokenLabel } from './conditions.js';
import { useList } from './use-list.js';

/** The conditions that the user added. */
export function FilterChips(): ReactNode {
  const model = useModel();
  const { added, setAdded } = useList();
  return added.map(({ field: name, operator, value = null }, at) => {
    const field = fieldAt(model, name);
    const label = field?.label ?? name;
    return (
      <Chip
        key={at}
        removeLabel={t('Remove the filter on {label}', { label })}
        onRemove={() => setAdded(added.toSpliced(at, 1))}
      >
        {label} {operatorLabel(operator)}{' '}
        <strong>
          {field?.reference && value !== null ? (
            <RecordTitle object={field.reference} id={asText(value)} />
          ) : (
            field && (tokenLabel(field, value) ?? kindOf(field).format(field, value))
          )}
        </strong>
      </Chip>
    );
  });
}
