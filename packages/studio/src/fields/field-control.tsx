import type { ReactNode } from 'react';
import { FieldValue } from './field-value.js';
import { kindOf } from './kinds/kind-of.js';
import type { ValueProps } from './kinds/kind-view.js';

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
  const { Control, ListControl } = kindOf(field);
  return field.isList ? <ListControl {...props} /> : <Control {...props} />;
}
