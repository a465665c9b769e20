import type { User } from '@objectsmith/spec';
import { useState, type ReactNode } from 'react';
import { useSignIn } from '../second-factor/use-sign-in.js';
import { useAction } from '../server/use-action.js';
import { ResumeLink } from '../sso/resume-link.js';
import { ActionDialog } from '../ui/action-dialog.js';
import { t } from '../words/t.js';
import { PasswordField } from './password-field.js';
import { useWorkspace } from './workspace.js';

/** Signs the same user in again, without leaving the screen. `other` is who has signed in since. */
export function ResumeDialog({ other }: { other: User | undefined }): ReactNode {
  const workspace = useWorkspace();
  const user = workspace.viewer ?? workspace.user;
  const [password, setPassword] = useState('');
  const { attempt, codeField } = useSignIn(user.email);
  const resume = useAction(() => attempt(password));
  return (
    <ActionDialog
      title={
        other
          ? t('{name} has signed in, in another window', { name: other.name })
          : t('Your session has ended')
      }
      description={t('Sign in as {email} to go on where you are.', { email: user.email })}
      submitLabel={t('Sign in')}
      closeLabel={t('Leave')}
      action={resume}
      onClose={() => location.assign(other ? '/' : '/sign-in')}
    >
      <PasswordField autoFocus value={password} onChange={setPassword} />
      {codeField}
      <ResumeLink />
    </ActionDialog>
  );
}
