import type { ComponentProps, ReactNode } from 'react';

interface Props extends Omit<ComponentProps<'form'>, 'onSubmit'> {
  onSubmit: () => void;
}

/** A form that is sent by script. */
export function Form({ onSubmit, ...form }: Props): ReactNode {
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        // React passes the event of a form in a dialog on to the form that opened it.
        event.stopPropagation();
        onSubmit();
      }}
      {...form}
    />
  );
}
