import { useState, type ReactNode } from 'react';
import { useAction } from '../server/use-action.js';
import { ActionDialog } from './action-dialog.js';
import { Button } from './button.js';

interface Props {
  /** The verb, on both buttons. */
  label: string;
  /** What it is done to. */
  subject: string;
  act: () => Promise<unknown>;
  variant?: 'quiet';
  /** What will follow. */
  children: ReactNode;
}

/** A button for something that cannot be undone. It asks first. */
export function ConfirmButton({ label, subject, act, variant, children }: Props): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const action = useAction(act, () => setAsking(false));
  function close(): void {
    setAsking(false);
    action.reset();
  }
  return (
    <>
      <Button variant={variant} aria-label={`${label} ${subject}`} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {isAsking && (
        <ActionDialog
          title={`${label} ${subject}?`}
          description={children}
          submitLabel={label}
          danger
          action={action}
          onClose={close}
        />
      )}
    </>
  );
}
