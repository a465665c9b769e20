import { useState, type ReactNode } from 'react';
import { fieldAt } from '../../fields/paths.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { t } from '../../words/t.js';
import { useModel } from '../object-layout.js';
import { ConditionFields, conditionOn, filterable } from './condition-fields.js';
import { isComplete } from './conditions.js';
import { useList } from './use-list.js';

/** Adds one condition to the list. */
export function FilterDialog({ onClose }: { onClose: () => void }): ReactNode {
  const model = useModel();
  const { added, setAdded } = useList();
  const [condition, setCondition] = useState(
    () => filterable(model).map((field) => conditionOn(field))[0],
  );
  if (!condition) return null;
  const isRefused = fieldAt(model, condition.field)?.refusal !== undefined;
  return (
    <Dialog
      title={t('Add a filter')}
      onClose={onClose}
      onSubmit={() => {
        setAdded([...added, condition]);
        onClose();
      }}
      actions={
        <Button type="submit" variant="primary" disabled={isRefused || !isComplete(condition)}>
          {t('Add filter')}
        </Button>
      }
    >
      <ConditionFields autoFocus model={model} condition={condition} onChange={setCondition} />
    </Dialog>
  );
}
