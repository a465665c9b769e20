import type { SsoFailure } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { Notice } from '../ui/notice.js';
import { t } from '../words/t.js';

const WORDS: Record<SsoFailure, string> = {
  invalid_state: t('That sign-in took too long, or began in another browser. Try again.'),
  access_denied: t('The sign-in was cancelled, or your provider did not allow it.'),
  provider_failed: t(
    'Your provider did not answer as it should. Try again, or ask an administrator to check its settings.',
  ),
  invalid_token: t(
    'Your provider’s answer could not be verified. Ask an administrator to check its settings.',
  ),
  email_not_found: t('Your provider did not tell your email address. Ask an administrator.'),
  email_not_verified: t('Your provider has not verified your email address. Ask an administrator.'),
  domain_not_allowed: t('This provider is not for your email address. Use your work account.'),
  email_does_not_match: t(
    'You signed in to your provider with another address than you have here.',
  ),
  not_invited: t(
    'You have no access through this provider. Ask an administrator for an invitation. If you have one, open its link and join with a password.',
  ),
  account_not_linked: t(
    'Your account is not connected to this provider. Sign in with your password, and choose “Single sign-on” in your account menu. If you know no password, choose “Forgot password”.',
  ),
  user_deactivated: t('Your account is deactivated. Ask an administrator to reactivate it.'),
};

/** Why the last single sign-on failed. Anyone can write the address, so only a known code is shown. */
export function SsoFailureNotice(): ReactNode {
  const error = useSearchParams()[0].get('error');
  const [, words] = Object.entries(WORDS).find(([code]) => code === error) ?? [];
  return words && <Notice tone="danger">{words}</Notice>;
}
