import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useAction } from '../server/use-action.js';
import { PasswordField } from '../session/password-field.js';
import { ActionDialog } from '../ui/action-dialog.js';
import { STATUS_QUERY } from './status-query.js';

interface Props<Result> {
  title: string;
  description: string;
  submitLabel: string;
  danger?: boolean;
  act: (call: { body: { password: string } }) => Promise<Result>;
  onDone: (result: Result) => void;
  onClose: () => void;
}

/** A change of the second factor, which its user confirms with their password if they have one. */
export function ConfirmDialog<Result>({ act, onDone, ...dialog }: Props<Result>): ReactNode {
  const [password, setPassword] = useState('');
  const hasPassword = useQuery(STATUS_QUERY).data?.hasPassword !== false;
  const action = useAction(() => act({ body: { password } }), onDone);
  return (
    <ActionDialog action={action} {...dialog}>
      {hasPassword && <PasswordField autoFocus value={password} onChange={setPassword} />}
    </ActionDialog>
  );
}
