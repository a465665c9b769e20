import type { RouteAnswer } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { api } from '../server/client.js';
import { useWorkspace } from '../session/workspace.js';
import { Badge } from '../ui/badge.js';
import { ConfirmButton } from '../ui/confirm-button.js';
import { DialogButton } from '../ui/dialog-button.js';
import { EraseMemberDialog } from './erase-member-dialog.js';

interface Props {
  member: RouteAnswer<'listMembers'>['members'][number];
}

export function StandingBadge({ member: { state } }: Props): ReactNode {
  return (
    state && <Badge tone="warning">{state === 'erasing' ? 'Being erased' : 'Deactivated'}</Badge>
  );
}

/** The buttons that deactivate, reactivate and erase a member. */
export function StandingActions({ member: { user, state } }: Props): ReactNode {
  const workspace = useWorkspace();
  if (user.id === workspace.user.id) return null;
  const body = { user: user.id };
  return (
    <>
      {/* Each is an element of its own, so that an open dialog never turns into its opposite. */}
      {state === undefined && (
        <ConfirmButton
          variant="quiet"
          label="Deactivate"
          subject={user.name}
          act={() => api.deactivateUser({ body })}
        >
          They lose access at once, and their API keys end. Their role, grants and records stay.
        </ConfirmButton>
      )}
      {state === 'deactivated' && (
        <ConfirmButton
          variant="quiet"
          label="Reactivate"
          subject={user.name}
          act={() => api.reactivateUser({ body })}
        >
          They can sign in again, with the role and grants that they had.
        </ConfirmButton>
      )}
      {workspace.isAdmin && state !== 'erasing' && (
        <DialogButton
          variant="quiet"
          aria-label={`Erase ${user.name}`}
          dialog={(close) => <EraseMemberDialog user={user} onClose={close} />}
        >
          Erase
        </DialogButton>
      )}
    </>
  );
}
