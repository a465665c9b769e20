import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { Loaded } from '../ui/loaded.js';
import { Notice } from '../ui/notice.js';
import { Door } from './door.js';
import { JoinForm } from './join-form.js';
import { readJoinLink } from './join-link.js';
import { SESSION_QUERY } from './session-query.js';

/** Where an invitation's link leads. */
export function JoinScreen(): ReactNode {
  const link = readJoinLink(useLocation().hash);
  const session = useQuery(SESSION_QUERY);
  return (
    <Door title="Accept your invitation" description={link ? `It is for ${link.email}.` : ''}>
      {link ? (
        <Loaded query={session}>
          {(current) => <JoinForm {...link} isSignedIn={current?.user.email === link.email} />}
        </Loaded>
      ) : (
        <Notice tone="danger">This link is not whole. Ask its sender for it again.</Notice>
      )}
    </Door>
  );
}
