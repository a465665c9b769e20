import { useState, type ReactNode } from 'react';
import { api } from '../server/client.js';
import { useAction } from '../server/use-action.js';
import { ActionDialog } from '../ui/action-dialog.js';
import { TextField } from '../ui/text-field.js';
import { useWorkspace } from './workspace.js';

/** Signs the same user in again, in the same organization, without leaving the screen. */
export function ResumeDialog(): ReactNode {
  const { user, organization, isWalled } = useWorkspace();
  const [password, setPassword] = useState('');
  const resume = useAction(async () => {
    await api.signIn({ body: { email: user.email, password } });
    // A new session starts in the oldest membership, and what is on screen must not be saved there.
    if (isWalled) {
      await api.setActiveOrganization({ body: { organizationId: organization?.id ?? null } });
    }
  });
  return (
    <ActionDialog
      title="Your session has ended"
      description={`Sign in as ${user.email} to go on where you are.`}
      submitLabel="Sign in"
      closeLabel="Leave"
      action={resume}
      onClose={() => location.assign('/sign-in')}
    >
      <TextField
        label="Password"
        type="password"
        autoComplete="current-password"
        autoFocus
        required
        value={password}
        onChange={setPassword}
      />
    </ActionDialog>
  );
}
