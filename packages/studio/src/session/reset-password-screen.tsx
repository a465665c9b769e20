import { useState, type ReactNode } from 'react';
import { api } from '../server/client.js';
import { hasCode } from '../server/refusals.js';
import { useAction } from '../server/use-action.js';
import { Button } from '../ui/button.js';
import { Failure } from '../ui/failure.js';
import { Form } from '../ui/form.js';
import { LinkButton } from '../ui/link-button.js';
import { Notice } from '../ui/notice.js';
import { TextField } from '../ui/text-field.js';
import { t } from '../words/t.js';
import { Door } from './door.js';
import { useLinkToken } from './use-link-token.js';

/** Where the link to reset a password leads. A newer link, opened in the same tab, starts afresh. */
export function ResetPasswordScreen(): ReactNode {
  const token = useLinkToken();
  return <Reset key={token} token={token} />;
}

function Reset({ token }: { token: string }): ReactNode {
  const [newPassword, setPassword] = useState('');
  const reset = useAction(() => api.resetPassword({ body: { token, newPassword } }));
  if (reset.isSuccess) {
    return (
      <Door title={t('Your password is changed')} description="">
        <div role="status">
          <Notice tone="good">
            {t('You are signed out everywhere, and your API keys have ended.')}
          </Notice>
        </div>
        <LinkButton variant="primary" to="/sign-in">
          {t('Sign in')}
        </LinkButton>
      </Door>
    );
  }
  if (token === '' || hasCode(reset.error, 'INVALID_TOKEN')) {
    return (
      <Door title={t('This link does not work')} description="">
        <Notice tone="danger">
          {token === ''
            ? t('It is not whole.')
            : t(
                'It has been used, or it has expired. If you have just chosen a password, sign in with that.',
              )}
        </Notice>
        <LinkButton to="/forgot-password">{t('Get a new link')}</LinkButton>
        <LinkButton variant="quiet" to="/sign-in">
          {t('Sign in')}
        </LinkButton>
      </Door>
    );
  }
  return (
    <Door
      title={t('Choose a new password')}
      description={t('This ends your sessions and your API keys')}
    >
      <Form onSubmit={reset.mutate}>
        <TextField
          label={t('New password')}
          type="password"
          autoComplete="new-password"
          hint={t('At least 8 characters.')}
          autoFocus
          required
          value={newPassword}
          onChange={setPassword}
        />
        <Failure error={reset.error} />
        <Button type="submit" variant="primary" busy={reset.isPending}>
          {t('Change password')}
        </Button>
      </Form>
    </Door>
  );
}
