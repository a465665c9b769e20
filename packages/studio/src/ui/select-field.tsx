import type { ReactNode } from 'react';
import { Field, type FieldProps } from './field.js';
import { Select, type SelectProps } from './select.js';

export function SelectField<Value extends string>({
  label,
  hint,
  error,
  wide,
  ...select
}: FieldProps & SelectProps<Value>): ReactNode {
  return (
    <Field {...{ label, hint, error, wide }} required={select.required}>
      {(control) => <Select {...control} {...select} />}
    </Field>
  );
}
