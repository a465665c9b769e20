import type { ReactNode } from 'react';
import { api } from '../server/client.js';
import { hasCode } from '../server/refusals.js';
import { useAction } from '../server/use-action.js';
import { Button } from '../ui/button.js';
import { Failure } from '../ui/failure.js';
import { LinkButton } from '../ui/link-button.js';
import { Notice } from '../ui/notice.js';
import { t } from '../words/t.js';
import { Door } from './door.js';
import { useLinkToken } from './use-link-token.js';

/** Where the link to verify an address leads. A newer link, opened in the same tab, starts afresh. */
export function VerifyEmailScreen(): ReactNode {
  const token = useLinkToken();
  return <Verify key={token} token={token} />;
}

/** It asks first, since opening a link must not vouch for an account that a stranger has made. */
function Verify({ token }: { token: string }): ReactNode {
  const verify = useAction(() => api.verifyEmail({ query: { token } }));
  if (verify.isSuccess || hasCode(verify.error, 'INVALID_TOKEN')) {
    return (
      <Door title={t('Verify your address')} description="">
        {verify.isSuccess ? (
          <div role="status">
            <Notice tone="good">{t('Your address is verified.')}</Notice>
          </div>
        ) : (
          <Notice tone="danger">
            {t(
              'This link has expired, or it is not whole. Sign in, and ask for a new one in the menu under your name.',
            )}
          </Notice>
        )}
        <LinkButton to="/">{t('Go to Studio')}</LinkButton>
      </Door>
    );
  }
  return (
    <Door
      title={t('Verify your address')}
      description={t('Confirm this only if you use the account yourself')}
    >
      <Failure error={verify.error} />
      <Button variant="primary" busy={verify.isPending} onClick={() => verify.mutate()}>
        {t('This is my account')}
      </Button>
      <LinkButton variant="quiet" to="/forgot-password">
        {t('Someone else made it')}
      </LinkButton>
    </Door>
  );
}
