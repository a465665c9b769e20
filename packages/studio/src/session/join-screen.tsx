import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { api } from '../server/client.js';
import { hasCode } from '../server/refusals.js';
import { LinkButton } from '../ui/link-button.js';
import { Loaded } from '../ui/loaded.js';
import { Notice } from '../ui/notice.js';
import { Door } from './door.js';
import { JoinForm } from './join-form.js';
import { readJoinLink } from './join-link.js';

/** Where an invitation's link leads. */
export function JoinScreen(): ReactNode {
  const link = readJoinLink(useLocation().hash);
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
    return (
      <Door title="This invitation is not open" description="">
        <Notice tone="danger">
          {link ? 'It has been used or withdrawn, or it has expired.' : 'This link is not whole.'}{' '}
          Ask its sender for a new one.
        </Notice>
        <LinkButton to="/">Go to Studio</LinkButton>
      </Door>
    );
  }
  return (
    <Door
      title={data ? `Join ${data.organizationName}` : 'Accept your invitation'}
      description={`The invitation is for ${link.email}${data ? `, as ${data.role === 'member' ? 'a' : 'an'} ${data.role}` : ''}.`}
    >
      <Loaded query={query}>{(open) => open && <JoinForm {...open} onFailure={refetch} />}</Loaded>
    </Door>
  );
}
