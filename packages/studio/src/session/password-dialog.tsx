import type { ReactNode } from 'react';
import { api } from '../server/client.js';
import { useAction } from '../server/use-action.js';
import { ActionDialog } from '../ui/action-dialog.js';
import { TextField } from '../ui/text-field.js';
import { useToast } from '../ui/toasts.js';
import { useValues } from '../ui/use-values.js';
import { t } from '../words/t.js';
import { PasswordField } from './password-field.js';

export function PasswordDialog({ onClose }: { onClose: () => void }): ReactNode {
  const toast = useToast();
  const [values, bind] = useValues({ currentPassword: '', newPassword: '' });
  const change = useAction(
    () => api.changePassword({ body: { ...values, revokeOtherSessions: true } }),
    () => {
      toast(t('Password changed'));
      onClose();
    },
  );
  return (
    <ActionDialog
      title={t('Change your password')}
      description={t('You are then signed out everywhere else.')}
      submitLabel={t('Change password')}
      action={change}
      onClose={onClose}
    >
      <PasswordField label={t('Current password')} autoFocus {...bind('currentPassword')} />
      <TextField
        label={t('New password')}
        type="password"
        autoComplete="new-password"
        hint={t('At least 8 characters.')}
        required
        {...bind('newPassword')}
      />
    </ActionDialog>
  );
}
