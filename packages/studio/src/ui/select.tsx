import type { ComponentProps, ReactNode } from 'react';

export interface Choice<Value extends string = string> {
  value: Value;
  label: string;
  group?: string;
}

export interface SelectProps<Value extends string> extends Omit<
  ComponentProps<'select'>,
  'onChange'
> {
  choices: readonly Choice<Value>[];
  value: Value;
  onChange: (value: Value) => void;
  /** The label of choosing nothing, whose value is the empty string. */
  none?: string;
}

/** A value that is not among the choices is shown as it is. The browser would show the first choice in its place. */
export function Select<Value extends string>({
  choices,
  none,
  onChange,
  ...select
}: SelectProps<Value>): ReactNode {
  const option = ({ value, label }: Choice<Value>): ReactNode => (
    <option key={value} value={value}>
      {label}
    </option>
  );
  const isOffered = select.value === '' || choices.some(({ value }) => value === select.value);
  const groups = [...new Set(choices.flatMap(({ group }) => group ?? []))];
  return (
    <select onChange={(event) => onChange(event.target.value as Value)} {...select}>
      {none !== undefined && <option value="">{none}</option>}
      {choices.filter(({ group }) => group === undefined).map(option)}
      {groups.map((group) => (
        <optgroup key={group} label={group}>
          {choices.filter((choice) => choice.group === group).map(option)}
        </optgroup>
      ))}
      {!isOffered && option({ value: select.value, label: select.value })}
    </select>
  );
}
