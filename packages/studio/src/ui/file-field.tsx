import type { ReactNode } from 'react';
import { Field, type FieldProps } from './field.js';

interface Props extends FieldProps {
  accept: string;
  onChange: (file: File | undefined) => void;
}

export function FileField({ accept, onChange, ...field }: Props): ReactNode {
  return (
    <Field {...field}>
      {(control) => (
        <input
          type="file"
          accept={accept}
          required={field.required}
          onChange={(event) => onChange(event.target.files?.[0])}
          {...control}
        />
      )}
    </Field>
  );
}
