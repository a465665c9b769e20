import { fieldTraits, type Json } from '@objectsmith/spec';
import { useState, type ReactNode } from 'react';
import { FieldControl } from '../../fields/field-control.js';
import { TEXT_FIELD, type Field } from '../../fields/model.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { Field as Labelled } from '../../ui/field.js';
import { SelectField } from '../../ui/select-field.js';
import { useModel } from '../object-layout.js';
import { OPERATORS, operatorsFor } from './conditions.js';
import { useList } from './use-list.js';

/** Adds one condition to the list. */
export function FilterDialog({ onClose }: { onClose: () => void }): ReactNode {
  const fields = [...useModel().byName.values()].filter(
    (field) => !field.hidden && operatorsFor(field).length > 0,
  );
  const { added, setAdded } = useList();
  const [draft, setDraft] = useState<{ name?: string; operator?: string; value?: Json }>({});
  const field = fields.find(({ name }) => name === draft.name) ?? fields[0];
  if (!field) return null;

  const operators = operatorsFor(field);
  const {
    operator = operators[0] ?? '',
    value = fieldTraits(field).holds === 'boolean' ? true : null,
  } = draft;
  const takesValue = OPERATORS[operator]?.fixed === undefined;
  return (
    <Dialog
      title="Add a filter"
      onClose={onClose}
      onSubmit={() => {
        setAdded([
          ...added,
          { field: field.name, operator, value: takesValue ? value : undefined },
        ]);
        onClose();
      }}
      actions={
        <Button type="submit" variant="primary" disabled={takesValue && value === null}>
          Add filter
        </Button>
      }
    >
      <SelectField
        label="Field"
        autoFocus
        choices={fields.map(({ name, label }) => ({ value: name, label }))}
        value={field.name}
        onChange={(name) => setDraft({ name })}
      />
      <SelectField
        label="Condition"
        choices={operators.map((each) => ({ value: each, label: OPERATORS[each]?.label ?? each }))}
        value={operator}
        onChange={(next) => setDraft({ ...draft, operator: next })}
      />
      {takesValue && (
        <Labelled key={field.name} label="Value">
          {(control) => (
            <FieldControl
              field={operandOf(field)}
              value={value}
              onChange={(next) => setDraft({ ...draft, value: next })}
              {...control}
            />
          )}
        </Labelled>
      )}
    </Dialog>
  );
}

/** A field as the input for one value to compare it with. */
function operandOf(field: Field): Field {
  return {
    ...field,
    ...(fieldTraits(field).isText && TEXT_FIELD),
    isList: false,
    isWide: false,
    isEditable: true,
    required: true,
  };
}
