import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../server/client.js';
import { hasCode } from '../server/refusals.js';
import { LinkButton } from '../ui/link-button.js';
import { Loaded } from '../ui/loaded.js';
import { Notice } from '../ui/notice.js';
import { t } from '../words/t.js';
import { Door } from './door.js';
import { useLinkToken } from './use-link-token.js';

/** Where the link to verify an address leads. */
export function VerifyEmailScreen(): ReactNode {
  const token = useLinkToken();
  const query = useQuery({
    queryKey: ['verification', token],
    queryFn: () => api.verifyEmail({ query: { token } }),
    staleTime: 'static',
  });
  return (
    <Door title={t('Verify your address')} description="">
      {hasCode(query.error, 'INVALID_TOKEN') ? (
        <Notice tone="danger">
          {t(
            'This link has expired, or it is not whole. Sign in, and ask for a new one in the menu under your name.',
          )}
        </Notice>
      ) : (
        <Loaded query={query}>
          {() => <Notice tone="good">{t('Your address is verified.')}</Notice>}
        </Loaded>
      )}
      <LinkButton to="/">{t('Go to Studio')}</LinkButton>
    </Door>
  );
}
