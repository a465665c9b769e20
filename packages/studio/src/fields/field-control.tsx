import type { ReactNode } from 'react';
import { FieldValue } from './field-value.js';
import { LookupPicker } from './lookup-picker.js';
import { ValueControl, type ValueProps } from './value-control.js';

/** The input for any field of a signed-in user. One that they cannot edit shows its value. */
export function FieldControl(props: ValueProps): ReactNode {
  const { field, value, id } = props;
  if (!field.isEditable) {
    return (
      <output id={id} className="fixed-value">
        <FieldValue field={field} value={value} />
      </output>
    );
  }
  return field.kind === 'reference' ? <LookupPicker {...props} /> : <ValueControl {...props} />;
}
