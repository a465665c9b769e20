import type { Json } from '@objectsmith/spec';
import { useState, type ReactNode } from 'react';
import type { Model } from '../fields/model.js';
import { choicesOf, fieldAt } from '../fields/paths.js';
import { ConditionFields, conditionOn, filterable } from '../records/list/condition-fields.js';
import { isComplete, operatorsFor, toFilter, type Condition } from '../records/list/conditions.js';
import { AddSelect } from '../ui/add-select.js';
import { OrderedList } from '../ui/ordered-list.js';
import { t } from '../words/t.js';
import { conditionsIn } from './filter-conditions.js';
import { Setting } from './setting.js';

interface Props {
  /** What the filter is of. */
  subject: string;
  model: Model;
  filter: Json | undefined;
  onChange: (filter: Json | undefined) => void;
}

/** A filter as conditions that all have to hold. One that says more is left as it is. */
export function FilterEditor({ subject, model, filter, onChange }: Props): ReactNode {
  // A condition without a value would mean "is empty", so it is kept here until it has one.
  const [conditions, setConditions] = useState(() =>
    conditionsIn(filter, (name) => [fieldAt(model, name) ?? []].flat().flatMap(operatorsFor)),
  );
  if (!conditions) {
    return (
      <Setting title={t('Filter')}>
        <p className="hint">
          {t('This filter is more than a list of conditions. Edit it in the JSON tab.')}
        </p>
      </Setting>
    );
  }
  function change(next: Condition[]): void {
    setConditions(next);
    onChange(toFilter(next.filter(isComplete)).where);
  }
  const fields = filterable(model);
  return (
    <Setting title={t('Filter')}>
      <OrderedList
        isUnordered
        label={t('Conditions of {name}', { name: subject })}
        members={conditions}
        nameOf={({ field }) =>
          t('the condition on {label}', { label: fieldAt(model, field)?.label ?? field })
        }
        onChange={change}
      >
        {(condition, changeOne, at) => (
          // The inputs keep their own text, so they start afresh when the rows shift.
          <div key={`${at} of ${conditions.length}`} className="fields tight">
            <ConditionFields model={model} condition={condition} onChange={changeOne} />
          </div>
        )}
      </OrderedList>
      {!conditions.every(isComplete) && (
        <p className="hint">{t('A condition without a value is left out.')}</p>
      )}
      <AddSelect
        label={t('Add a condition to {name}', { name: subject })}
        choices={choicesOf(fields)}
        onAdd={(name) =>
          change([
            ...conditions,
            ...fields.filter((field) => field.name === name).map((field) => conditionOn(field)),
          ])
        }
      />
    </Setting>
  );
}
