import { useState, type ReactNode } from 'react';
import { useAction } from '../server/use-action.js';
import { t } from '../words/t.js';
import { ActionDialog } from './action-dialog.js';
import { Button } from './button.js';

interface Props {
  /** The verb, on both buttons. */
  label: string;
  /** The verb with what it is done to: "Revoke the key". */
  phrase: string;
  act: () => Promise<unknown>;
  variant?: 'quiet';
  /** What will follow. */
  children: ReactNode;
}

/** A button for something that cannot be undone. It asks first. */
export function ConfirmButton({ label, phrase, act, variant, children }: Props): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const action = useAction(act, () => setAsking(false));
  function close(): void {
    setAsking(false);
    action.reset();
  }
  return (
    <>
      <Button variant={variant} aria-label={phrase} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {isAsking && (
        <ActionDialog
          title={t('{phrase}?', { phrase })}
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
