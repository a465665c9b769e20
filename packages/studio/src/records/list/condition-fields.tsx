import { fieldTraits, VIEW_OPERATORS, type Json } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { FieldControl } from '../../fields/field-control.js';
import { TEXT_FIELD, type Field, type Model } from '../../fields/model.js';
import { memberOf } from '../../text/json.js';
import { Checkbox } from '../../ui/checkbox.js';
import { Field as Labelled } from '../../ui/field.js';
import { SelectField } from '../../ui/select-field.js';
import { operatorsFor, takesValue, TODAY, tokenLabel, type Condition } from './conditions.js';

/** The fields that a list can be filtered by. */
export function filterable({ byName }: Model): Field[] {
  return [...byName.values()].filter((field) => !field.hidden && operatorsFor(field).length > 0);
}

/** The condition on a field that an editor starts with. */
export function conditionOn(field: Field): Condition {
  const value = fieldTraits(field).holds === 'boolean' ? true : null;
  return { field: field.name, operator: operatorsFor(field)[0] ?? '', value };
}

interface Props {
  model: Model;
  condition: Condition;
  onChange: (condition: Condition) => void;
  autoFocus?: boolean;
}

/** The inputs of one condition: its field, its operator and its value. */
export function ConditionFields({ model, condition, onChange, autoFocus }: Props): ReactNode {
  const { operator, value = null } = condition;
  const field = model.byName.get(condition.field);
  const fields = filterable(model);
  const operators = new Set([...(field ? operatorsFor(field) : []), operator]);
  const token = field && tokenLabel(field, value);
  const setValue = (next: Json): void => onChange({ ...condition, value: next });
  return (
    <>
      <SelectField
        label="Field"
        autoFocus={autoFocus}
        error={field ? undefined : `There is no field "${condition.field}".`}
        none={field ? undefined : ''}
        choices={fields.map(({ name, label }) => ({ value: name, label }))}
        value={condition.field}
        onChange={(name) =>
          fields.filter((each) => each.name === name).forEach((each) => onChange(conditionOn(each)))
        }
      />
      <SelectField
        label="Condition"
        choices={[...operators].map((each) => ({
          value: each,
          label: memberOf(VIEW_OPERATORS, each)?.label ?? each,
        }))}
        value={operator}
        onChange={(next) =>
          onChange({
            ...condition,
            operator: next,
            value: takesValue(next) && !Array.isArray(value) ? value : undefined,
          })
        }
      />
      {field && takesValue(operator) && (
        <Labelled key={field.name} label="Value">
          {(control) => (
            <>
              {token === undefined && (
                <FieldControl
                  field={operandOf(field, Array.isArray(value))}
                  value={value}
                  onChange={setValue}
                  {...control}
                />
              )}
              {fieldTraits(field).calendar !== null && (
                <Checkbox
                  checked={token !== undefined}
                  onChange={(isToday) => setValue(isToday ? TODAY : null)}
                >
                  {(token ?? 'today').replace(/^./, (letter) => letter.toUpperCase())}
                </Checkbox>
              )}
            </>
          )}
        </Labelled>
      )}
    </>
  );
}

/** A field as the input for the value, or the values, to compare it with. */
function operandOf(field: Field, isList: boolean): Field {
  return {
    ...field,
    ...(fieldTraits(field).isText && TEXT_FIELD),
    isList,
    isWide: false,
    isEditable: true,
    isParent: false,
    required: true,
  };
}
