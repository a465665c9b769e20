import type { ReactNode } from 'react';
import type { ActionState } from '../server/use-action.js';
import { Button } from './button.js';
import { Dialog, type DialogProps } from './dialog.js';
import { Failure } from './failure.js';

interface Props extends Omit<DialogProps, 'actions' | 'footer'> {
  action: ActionState & { mutate: () => void };
  submitLabel: string;
  danger?: boolean;
  /** The action cannot be run as things stand. */
  isBlocked?: boolean;
  /** What to do about a failure, beyond what the failure says. */
  advice?: string | false;
}

/** A dialog that runs one action, and shows why it failed. */
export function ActionDialog({
  action,
  submitLabel,
  danger,
  isBlocked,
  advice,
  ...dialog
}: Props): ReactNode {
  return (
    <Dialog
      onSubmit={() => isBlocked === true || action.mutate()}
      footer={
        <>
          <Failure error={action.error} />
          {advice && <p>{advice}</p>}
        </>
      }
      actions={
        <Button
          type="submit"
          variant={danger ? 'danger' : 'primary'}
          disabled={isBlocked}
          busy={action.isPending}
        >
          {submitLabel}
        </Button>
      }
      {...dialog}
      // Closed now, it could not say how the action ended.
      onClose={() => action.isPending || dialog.onClose()}
    />
  );
}
