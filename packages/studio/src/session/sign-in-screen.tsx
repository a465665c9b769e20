import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { useSignIn } from '../second-factor/use-sign-in.js';
import { SsoChoices } from '../sso/sso-choices.js';
import { SsoFailureNotice } from '../sso/sso-failure.js';
import { Button } from '../ui/button.js';
import { Failure } from '../ui/failure.js';
import { Form } from '../ui/form.js';
import { LinkButton } from '../ui/link-button.js';
import { TextField } from '../ui/text-field.js';
import { useValues } from '../ui/use-values.js';
import { t } from '../words/t.js';
import { Door } from './door.js';
import { PasswordField } from './password-field.js';
import { useRestart } from './use-restart.js';

export function SignInScreen(): ReactNode {
  const [search] = useSearchParams();
  const [body, bind] = useValues({ email: '', password: '' });
  const { attempt, codeField } = useSignIn(body.email);
  const signIn = useRestart(() => attempt(body.password), onThisSite(search.get('next')));
  return (
    <Door hasLanguages title={t('Sign in')} description={t('to Objectsmith Studio')}>
      <SsoFailureNotice />
      <Form onSubmit={signIn.mutate}>
        <TextField
          label={t('Email')}
          type="email"
          autoComplete="username"
          autoFocus
          required
          {...bind('email')}
        />
        <PasswordField {...bind('password')} />
        {codeField}
        <Failure error={signIn.error} />
        <Button type="submit" variant="primary" busy={signIn.isPending}>
          {t('Sign in')}
        </Button>
      </Form>
      <SsoChoices next={onThisSite(search.get('next'))} email={body.email} />
      <LinkButton variant="quiet" to="/forgot-password">
        {t('Forgot password')}
      </LinkButton>
    </Door>
  );
}

/** Anyone can write the link that brought a user here, so it may not lead them elsewhere. */
function onThisSite(next: string | null): string {
  return next?.startsWith('/') ? location.origin + next : '/';
}
