import { fieldTraits, type Json } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { FieldControl } from '../../fields/field-control.js';
import { DAY } from '../../fields/kinds/temporal.js';
import { TEXT_FIELD, type Field, type Model } from '../../fields/model.js';
import { choicesOf, fieldAt, offeredFields } from '../../fields/paths.js';
import { usePlainWords } from '../../server/plain-words.js';
import { isDay } from '../../text/moments.js';
import { Checkbox } from '../../ui/checkbox.js';
import { Field as Labelled } from '../../ui/field.js';
import { SelectField } from '../../ui/select-field.js';
import { t } from '../../words/t.js';
import {
  operatorLabel,
  operatorsFor,
  takesValue,
  TODAY,
  tokenLabel,
  type Condition,
} from './conditions.js';
import { tokenWords } from './token-words.js';

/** The fields to offer for a filter. Whoever picks a formula that the server refuses is told why. */
export function filterable(model: Model, offer = operatorsFor): Field[] {
  return offeredFields(model).filter((field) => offer(field).length > 0);
}

/** The condition on a field that an editor starts with. */
export function conditionOn(field: Field, offer = operatorsFor): Condition {
  const value = fieldTraits(field).holds === 'boolean' ? true : null;
  return { field: field.name, operator: offer(field)[0] ?? '', value };
}

interface Props {
  model: Model;
  condition: Condition;
  onChange: (condition: Condition) => void;
  autoFocus?: boolean;
  /** The operators for a field, where they are not those of a list's filter. */
  offer?: typeof operatorsFor;
}

/** The inputs of one condition: its field, its operator and its value. */
export function ConditionFields({
  model,
  condition,
  onChange,
  autoFocus,
  offer = operatorsFor,
}: Props): ReactNode {
  const { operator, value = null } = condition;
  const [field, plain] = [fieldAt(model, condition.field), usePlainWords()];
  const fields = filterable(model, offer);
  // A view may name a longer path than those on offer.
  if (field && !fields.some(({ name }) => name === field.name)) fields.push(field);
  const operators = new Set([...(field ? offer(field) : []), operator]);
  const token = field && tokenLabel(field, value);
  const isMoment = field !== undefined && fieldTraits(field).calendar === 'moment';
  // Nobody looks for an exact moment, so "is" takes a day.
  const takesDay = (each: string): boolean =>
    isMoment && (isDay(value) || ['equals', 'not_equals'].includes(each));
  const keepsValue = (next: string): boolean =>
    !Array.isArray(value) && (token !== undefined || takesDay(next) === takesDay(operator));
  const Control = takesDay(operator) && !Array.isArray(value) ? DAY.Control : FieldControl;
  const setValue = (next: Json): void => onChange({ ...condition, value: next });
  return (
    <>
      <SelectField
        label={t('Field')}
        autoFocus={autoFocus}
        error={
          field
            ? field.refusal && plain(field.refusal)
            : t('There is no field "{field}".', { field: condition.field })
        }

        choices={choicesOf(fields)}
        value={condition.field}
        onChange={(name) =>
          fields
            .filter((each) => each.name === name)
            .forEach((each) => onChange(conditionOn(each, offer)))
        }
      />
      <SelectField
        label={t('Condition')}
        choices={[...operators].map((each) => ({
          value: each,
          label: operatorLabel(each),
        }))}
        value={operator}
        onChange={(next) =>
          onChange({
            ...condition,
            operator: next,
            value: takesValue(next) && keepsValue(next) ? value : undefined,
          })
        }
      />
      {field && takesValue(operator) && (
        <Labelled key={field.name} label={t('Value')}>
          {(control) => (
            <>
              {token === undefined && (
                <Control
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
                  {(token ?? tokenWords('today')).replace(/^./, (letter) => letter.toUpperCase())}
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
