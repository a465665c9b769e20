import { fieldTraits, type GlobalFilter } from '@objectsmith/spec';
import { useState, type ChangeEvent, type ReactNode, type SyntheticEvent } from 'react';
import { LookupPicker } from '../../fields/lookup-picker.js';
import type { Field } from '../../fields/model.js';
import { asText } from '../../text/json.js';
import { Field as Labelled, type ControlProps } from '../../ui/field.js';
import { NumberInput } from '../../ui/number-input.js';
import { SelectField } from '../../ui/select-field.js';
import type { Choice } from '../../ui/select.js';
import { t } from '../../words/t.js';

interface Props {
  label: string;
  filter: GlobalFilter;
  /** The field that it tests in the first widget that it applies to. */
  field: Field;
  value: string;
  onChange: (value: string) => void;
}

/** The input of one of a dashboard's filters: options, a record, or something typed. */
export function FilterControl({ label, filter, field, value, onChange }: Props): ReactNode {
  const choices = choicesOf(filter, field);
  if (choices.length > 0) {
    return <SelectField label={label} none={t('filter::All')} {...{ choices, value, onChange }} />;
  }
  return (
    <Labelled label={label}>
      {(control) =>
        field.reference ? (
          <LookupPicker
            {...control}
            field={{ ...field, label, isList: false, required: false, isParent: false }}
            none={t('filter::All')}
            value={value || null}
            onChange={(id) => onChange(asText(id))}
          />
        ) : (
          <Typed {...{ field, value, onChange }} {...control} />
        )
      }
    </Labelled>
  );
}

function choicesOf({ options = [] }: GlobalFilter, field: Field): Choice[] {
  const own = (field.options ?? []).map(({ value, label = value }) => ({ value, label }));
  if (options.length > 0) {
    return options.map((option) => {
      const { value, label } =
        typeof option === 'string' ? { value: option, label: undefined } : option;
      const text = String(value);
      return {
        value: text,
        label: label ?? own.find((each) => each.value === text)?.label ?? text,
      };
    });
  }
  if (fieldTraits(field).holds !== 'boolean') return own;
  return [
    { value: 'true', label: t('Yes') },
    { value: 'false', label: t('No') },
  ];
}

type TypedProps = Pick<Props, 'field' | 'value' | 'onChange'> & ControlProps;

/** It applies with Enter, or when it is left. */
function Typed({ field, value, onChange, ...control }: TypedProps): ReactNode {
  const [edit, setEdit] = useState({ of: value, text: value, round: 0 });
  // An input keeps its own text, so it starts afresh when the address changes otherwise.
  if (edit.of !== value) {
    setEdit({ of: value, text: value, round: edit.round + Number(edit.text !== value) });
  }
  const type = (text: string): void => setEdit({ ...edit, text });
  function apply(event: SyntheticEvent): void {
    // What is no number comes as an empty text, which would lift the filter without a word.
    const box = event.target as HTMLInputElement;
    const isValid = event.type === 'blur' ? box.checkValidity() : box.reportValidity();
    if (isValid && edit.text !== value) onChange(edit.text);
  }
  const { holds, calendar } = fieldTraits(field);
  const input = { placeholder: t('filter::All'), ...control };
  const typed = {
    ...input,
    value: edit.text,
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) => type(target.value),
  };
  return (
    <div
      key={edit.round}
      onBlur={apply}
      onKeyDown={(event) => event.key === 'Enter' && apply(event)}
    >
      {holds === 'number' ? (
        <NumberInput
          initial={value === '' ? undefined : Number(value)}
          onChange={(number) => type(asText(number))}
          {...input}
        />
      ) : calendar ? (
        <input type="date" {...typed} />
      ) : (
        <input {...typed} />
      )}
    </div>
  );
}
