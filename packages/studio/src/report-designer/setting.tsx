import type { ReactNode } from 'react';

/** Some inputs under one label. */
export function Setting({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className="setting stack tight">
      <legend>{title}</legend>
      {children}
    </fieldset>
  );
}
