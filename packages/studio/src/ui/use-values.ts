import { useState } from 'react';

interface Binding<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

/** The values of a small form, and a way to bind a control to one of them. */
export function useValues<Values extends object>(
  initial: Values,
): [Values, <Key extends keyof Values>(key: Key) => Binding<Values[Key]>] {
  const [values, setValues] = useState(initial);
  return [
    values,
    (key) => ({
      value: values[key],
      onChange: (value) => setValues((before) => ({ ...before, [key]: value })),
    }),
  ];
}
