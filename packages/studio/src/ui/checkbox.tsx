import type { ReactNode } from 'react';

interface Props {
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
  /** The label is for screen readers only, as in the cell of a table. */
  quiet?: boolean;
  children: ReactNode;
}

export function Checkbox({ onChange, quiet, children, ...input }: Props): ReactNode {
  return (
    <label className="checkbox">
      <input type="checkbox" onChange={(event) => onChange(event.target.checked)} {...input} />
      <span className={quiet ? 'visually-hidden' : undefined}>{children}</span>
    </label>
  );
}
