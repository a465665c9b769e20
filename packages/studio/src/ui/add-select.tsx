import type { ReactNode } from 'react';
import { Select, type Choice } from './select.js';

interface Props<Value extends string> {
  label: string;
  choices: readonly Choice<Value>[];
  onAdd: (value: Value) => void;
}

/** Adds one of some choices to a list. With none left, it is not shown. */
export function AddSelect<Value extends string>({
  label,
  choices,
  onAdd,
}: Props<Value>): ReactNode {
  if (choices.length === 0) return null;
  return (
    <Select<Value | ''>
      aria-label={label}
      none={`${label}…`}
      choices={choices}
      value=""
      onChange={(value) => value && onAdd(value)}
    />
  );
}
