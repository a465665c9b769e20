import { useState, type ReactNode } from 'react';
import { useSignIn } from '../second-factor/use-sign-in.js';
import { api } from '../server/client.js';
import { hasCode } from '../server/refusals.js';
import { Button } from '../ui/button.js';
import { Failure } from '../ui/failure.js';
import { Form } from '../ui/form.js';
import { isRepeat } from '../ui/is-repeat.js';
import { LinkButton } from '../ui/link-button.js';
import { Notice } from '../ui/notice.js';
import { TextField } from '../ui/text-field.js';
import { useValues } from '../ui/use-values.js';
import { t } from '../words/t.js';
import { useRestart } from './use-restart.js';

interface Props {
  invitationId: string;
  email: string;
  isSignedIn: boolean;
  /** A step may have been done before another failed. */
  onFailure: () => Promise<unknown>;
}

/** Signs up or in where that is still to do, and accepts the invitation. The server does not say who has an account, so the user does. */
export function JoinForm({ invitationId, email, isSignedIn, onFailure }: Props): ReactNode {
  const [{ name, password }, bind] = useValues({ name: '', password: '' });
  const [hasAccount, setHasAccount] = useState(false);
  const [isTaken, setTaken] = useState(false);
  const { attempt, codeField } = useSignIn(email);
  /** Gives `false` if the address has an account after all. */
  async function signUp(): Promise<boolean> {
    try {
      await api.signUp({ body: { email, password, name, invitationId } });
      return true;
    } catch (error) {
      if (!hasCode(error as Error, 'RESOURCE_CONFLICT')) throw error;
      setHasAccount(true);
      setTaken(true);
      return false;
    }
  }
  const join = useRestart(async () => {
    try {
      const isIn = isSignedIn || (!hasAccount && (await signUp()));
      if (!isIn && !(await attempt(password))) return false;
      return (await api.acceptInvitation({ body: { invitationId } })).member.organizationId;
    } catch (error) {
      await onFailure();
      throw error;
    }
  });
  return (
    <Form onSubmit={join.mutate}>
      {isTaken && <Notice>{t('You have an account here. Sign in to join.')}</Notice>}
      {!hasAccount && !isSignedIn && (
        <TextField
          label={t('Your name')}
          autoComplete="name"
          autoFocus
          required
          {...bind('name')}
        />
      )}
      {!isSignedIn && (
        <TextField
          label={t('Password')}
          type="password"
          autoComplete={hasAccount ? 'current-password' : 'new-password'}
          hint={hasAccount ? t('The one that you sign in with.') : t('At least 8 characters.')}
          required
          {...bind('password')}
        />
      )}
      {!isSignedIn && codeField}
      <Failure error={join.error} />
      <Button type="submit" variant="primary" busy={join.isPending}>
        {t('Join')}
      </Button>
      {!isSignedIn && !isTaken && (
        // By the second half of a double click, the form has moved.
        <Button variant="quiet" onClick={(event) => isRepeat(event) || setHasAccount(!hasAccount)}>
          {hasAccount ? t('I am new here') : t('I have an account')}
        </Button>
      )}
      {hasAccount && !isSignedIn && (
        <LinkButton variant="quiet" to="/forgot-password">
          {t('Forgot password')}
        </LinkButton>
      )}
    </Form>
  );
}
