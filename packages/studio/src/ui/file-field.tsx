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
          // Or choosing the same file again, once it has been mended, would not count as a change.
          onClick={({ currentTarget }) => (currentTarget.value = '')}
          onChange={(event) => onChange(event.target.files?.[0])}
          {...control}
        />
      )}
    </Field>
  );
}
