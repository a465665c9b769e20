import type { ReactNode } from 'react';
import { api } from '../server/client.js';
import { Button } from '../ui/button.js';
import { Failure } from '../ui/failure.js';
import { Form } from '../ui/form.js';
import { LinkButton } from '../ui/link-button.js';
import { TextField } from '../ui/text-field.js';
import { useValues } from '../ui/use-values.js';
import { useRestart } from './use-restart.js';

interface Props {
  invitationId: string;
  email: string;
  hasAccount: boolean;
  isSignedIn: boolean;
  /** A step may have been done before another failed. */
  onFailure: () => Promise<unknown>;
}

/** Signs up or in where that is still to do, and accepts the invitation. */
export function JoinForm({
  invitationId,
  email,
  hasAccount,
  isSignedIn,
  onFailure,
}: Props): ReactNode {
  const [{ name, password }, bind] = useValues({ name: '', password: '' });
  const join = useRestart(async () => {
    try {
      if (!hasAccount) await api.signUp({ body: { email, password, name, invitationId } });
      else if (!isSignedIn) await api.signIn({ body: { email, password } });
      return (await api.acceptInvitation({ body: { invitationId } })).member.organizationId;
    } catch (error) {
      await onFailure();
      throw error;
    }
  });
  return (
    <Form onSubmit={join.mutate}>
      {!hasAccount && (
        <TextField label="Your name" autoComplete="name" autoFocus required {...bind('name')} />
      )}
      {!isSignedIn && (
        <TextField
          label="Password"
          type="password"
          autoComplete={hasAccount ? 'current-password' : 'new-password'}
          hint={
            hasAccount ? 'You have an account here. Sign in to join.' : 'At least 8 characters.'
          }
          required
          {...bind('password')}
        />
      )}
      <Failure error={join.error} />
      <Button type="submit" variant="primary" busy={join.isPending}>
        Join
      </Button>
      {hasAccount && !isSignedIn && (
        <LinkButton variant="quiet" to="/forgot-password">
          Forgot password
        </LinkButton>
      )}
    </Form>
  );
}
