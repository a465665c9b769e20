import { useState, type ReactNode } from 'react';
import { useSendsMail } from '../mail/use-sends-mail.js';
import { api } from '../server/client.js';
import { useAction } from '../server/use-action.js';
import { Button } from '../ui/button.js';
import { Failure } from '../ui/failure.js';
import { Form } from '../ui/form.js';
import { LinkButton } from '../ui/link-button.js';
import { Notice } from '../ui/notice.js';
import { TextField } from '../ui/text-field.js';
import { t } from '../words/t.js';
import { Door } from './door.js';

export function ForgotPasswordScreen(): ReactNode {
  const [email, setEmail] = useState('');
  const isOff = useSendsMail() === false;
  const ask = useAction((address: string) =>
    api.requestPasswordReset({ body: { email: address } }),
  );
  // The form stays where it is, so that the second half of a double click hits nothing else.
  const isSent = ask.isSuccess && ask.variables === email;
  return (
    <Door title={t('Forgot password')} description={t('Get a link to choose a new one')}>
      {isOff && (
        <Notice tone="warning">
          {t('This server sends no mail. Ask whoever runs it to reset your password.')}
        </Notice>
      )}
      {!isOff && (
        <Form onSubmit={() => ask.mutate(email)}>
          <TextField
            label={t('Email')}
            type="email"
            autoComplete="username"
            autoFocus
            required
            value={email}
            onChange={setEmail}
          />
          <Failure error={ask.error} />
          <Button type="submit" variant="primary" busy={ask.isPending} disabled={isSent}>
            {t('Send the link')}
          </Button>
          {isSent && (
            <div role="status">
              <Notice tone="good">
                {t('If {email} has an account, a link is on its way there. It works for an hour.', {
                  email,
                })}
              </Notice>
            </div>
          )}
        </Form>
      )}
      <LinkButton variant="quiet" to="/sign-in">
        {t('Back to sign in')}
      </LinkButton>
    </Door>
  );
}
