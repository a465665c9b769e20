import { useState, type ReactNode } from 'react';
import { api } from '../server/client.js';
import { Button } from '../ui/button.js';
import { Checkbox } from '../ui/checkbox.js';
import { Failure } from '../ui/failure.js';
import { Form } from '../ui/form.js';
import { TextField } from '../ui/text-field.js';
import { useValues } from '../ui/use-values.js';
import { useRestart } from './use-restart.js';

interface Props {
  invitationId: string;
  email: string;
  isSignedIn: boolean;
}

/** Signs up or in where that is still to do, and accepts the invitation. */
export function JoinForm({ invitationId, email, isSignedIn }: Props): ReactNode {
  const [hasAccount, setHasAccount] = useState(isSignedIn);
  const [{ name, password }, bind] = useValues({ name: '', password: '' });
  const join = useRestart(async () => {
    if (!hasAccount) await api.signUp({ body: { email, password, name, invitationId } });
    else if (!isSignedIn) await api.signIn({ body: { email, password } });
    await api.acceptInvitation({ body: { invitationId } });
  });
  return (
    <Form onSubmit={join.mutate}>
      {!hasAccount && (
        <TextField label="Your name" autoComplete="name" autoFocus required {...bind('name')} />
      )}
      {!isSignedIn && (
        <>
          <TextField
            label="Password"
            type="password"
            autoComplete={hasAccount ? 'current-password' : 'new-password'}
            hint={hasAccount ? undefined : 'At least 8 characters.'}
            required
            {...bind('password')}
          />
          <Checkbox checked={hasAccount} onChange={setHasAccount}>
            I have an account here already
          </Checkbox>
        </>
      )}
      <Failure error={join.error} />
      <Button type="submit" variant="primary" busy={join.isPending}>
        Join
      </Button>
    </Form>
  );
}
