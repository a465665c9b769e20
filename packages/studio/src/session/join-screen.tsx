import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router';
import { api } from '../server/client.js';
import { hasCode } from '../server/refusals.js';
import { SsoChoices } from '../sso/sso-choices.js';
import { LinkButton } from '../ui/link-button.js';
import { Loaded } from '../ui/loaded.js';
import { Notice } from '../ui/notice.js';
import { t } from '../words/t.js';
import { Door } from './door.js';
import { JoinForm } from './join-form.js';
import { readJoinLink } from './join-link.js';

const INVITED_AS = {
  member: (email: string) => t('The invitation is for {email}, as a member.', { email }),
  admin: (email: string) => t('The invitation is for {email}, as an admin.', { email }),
  owner: (email: string) => t('The invitation is for {email}, as an owner.', { email }),
};

const RETURNED = '?signed-in';

/** Where an invitation's link leads. */
export function JoinScreen(): ReactNode {
  const { hash, search } = useLocation();
  const link = readJoinLink(hash);
  const query = useQuery({
    queryKey: ['invitation', link],
    async queryFn() {
      if (!link) return null;
      const [invitation, session] = await Promise.all([
        api.previewInvitation({ body: link }),
        api.getSession(),
      ]);
      return { ...link, ...invitation, isSignedIn: session?.user.email === link.email };
    },
  });
  const { data, error, refetch } = query;
  if (!link || hasCode(error, 'PERMISSION_DENIED') || hasCode(error, 'INVALID_REQUEST')) {
    // The provider that signed them in has taken the invitation.
    if (search === RETURNED) return <Navigate to="/" replace />;
    return (
      <Door title={t('This invitation is not open')} description="">
        <Notice tone="danger">
          {link
            ? t('It has been used or withdrawn, or it has expired.')
            : t('This link is not whole.')}{' '}
          {t('Ask its sender for a new one.')}
        </Notice>
        <LinkButton to="/">{t('Go to Studio')}</LinkButton>
      </Door>
    );
  }
  return (
    <Door
      hasLanguages
      title={data ? t('Join {name}', { name: data.organizationName }) : t('Accept your invitation')}
      description={
        data
          ? INVITED_AS[data.role](link.email)
          : t('The invitation is for {email}.', { email: link.email })
      }
    >
      <Loaded query={query}>{(open) => open && <JoinForm {...open} onFailure={refetch} />}</Loaded>
      {data?.isSignedIn === false && (
        <SsoChoices next={`/join${RETURNED}${hash}`} email={link.email} />
      )}
    </Door>
  );
}
