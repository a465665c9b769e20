import type { ComponentProps, ReactNode } from 'react';
import { Field, type FieldProps } from './field.js';

interface Props extends FieldProps, Omit<ComponentProps<'input'>, 'onChange'> {
  value: string;
  onChange: (value: string) => void;
  /** The text is a name or an expression. */
  code?: boolean;
}

export function TextField({
  label,
  hint,
  error,
  wide,
  code,
  onChange,
  ...input
}: Props): ReactNode {
  return (
    <Field {...{ label, hint, error, wide }} required={input.required}>
      {(control) => (
        <input
          autoComplete="off"
          className={code ? 'mono' : undefined}
          spellCheck={code ? false : undefined}
          onChange={(event) => onChange(event.target.value)}
          {...control}
          {...input}
        />
      )}
    </Field>
  );
}
