import { useId, type ReactNode } from 'react';

/** What ties a control to its label, hint and error. */
export interface ControlProps {
  id: string;
  'aria-labelledby': string;
  'aria-describedby': string | undefined;
  'aria-invalid': true | undefined;
  'aria-required': boolean | undefined;
}

export interface FieldProps {
  label: string;
  hint?: string;
  error?: string;
  required?: boolean;
  /** The field takes a whole row of a grid. */
  wide?: boolean;
}

/** A control with its label, and its error or hint. */
export function Field({
  label,
  hint,
  error,
  required,
  wide,
  children,
}: FieldProps & { children: (control: ControlProps) => ReactNode }): ReactNode {
  const id = useId();
  const note = error ?? hint;
  return (
    <div className="field" data-wide={wide ? true : undefined}>
      <label id={`${id}-label`} htmlFor={id} data-required={required ? true : undefined}>
        {label}
      </label>
      {children({
        id,
        'aria-labelledby': `${id}-label`,
        'aria-describedby': note && `${id}-note`,
        'aria-invalid': error === undefined ? undefined : true,
        'aria-required': required,
      })}
      {note && (
        <p id={`${id}-note`} className={error === undefined ? 'hint' : 'error'}>
          {note}
        </p>
      )}
    </div>
  );
}
