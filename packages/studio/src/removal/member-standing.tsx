import type { RouteAnswer, User } from '@objectsmith/spec';
import { useState, type ReactNode } from 'react';
import { api } from '../server/client.js';
import { useAction } from '../server/use-action.js';
import { useWorkspace } from '../session/workspace.js';
import { ActionDialog } from '../ui/action-dialog.js';
import { Badge } from '../ui/badge.js';
import { Menu } from '../ui/menu.js';
import { EraseMemberDialog } from './erase-member-dialog.js';

const SWITCHES = {
  Deactivate: {
    act: api.deactivateUser,
    description:
      'They lose access at once, and their API keys end. Their role, grants and records stay.',
  },
  Reactivate: {
    act: api.reactivateUser,
    description: 'They can sign in again, with the role and grants that they had.',
  },
};

type Switch = keyof typeof SWITCHES;

interface Props {
  member: RouteAnswer<'listMembers'>['members'][number];
}

export function StandingBadge({ member: { state } }: Props): ReactNode {
  return (
    state && <Badge tone="warning">{state === 'erasing' ? 'Being erased' : 'Deactivated'}</Badge>
  );
}

/** The menu that deactivates, reactivates and erases a member. */
export function StandingActions({ member: { user, state } }: Props): ReactNode {
  const workspace = useWorkspace();
  const [open, setOpen] = useState<Switch | 'Erase'>();
  const onClose = (): void => setOpen(undefined);
  const verb = state ? 'Reactivate' : 'Deactivate';
  const isOpenTo = user.id !== workspace.user.id && state !== 'erasing';
  return (
    <>
      <Menu
        label={`More for ${user.name}`}
        entries={[
          isOpenTo && { label: verb, onAction: () => setOpen(verb) },
          isOpenTo &&
            workspace.isAdmin && { label: 'Erase', danger: true, onAction: () => setOpen('Erase') },
        ]}
      />
      {open === 'Erase' ? (
        <EraseMemberDialog {...{ user, onClose }} />
      ) : (
        open && <SwitchDialog verb={open} {...{ user, onClose }} />
      )}
    </>
  );
}

interface DialogProps {
  verb: Switch;
  user: User;
  onClose: () => void;
}

function SwitchDialog({ verb, user, onClose }: DialogProps): ReactNode {
  const { act, description } = SWITCHES[verb];
  const action = useAction(() => act({ body: { user: user.id } }), onClose);
  return (
    <ActionDialog
      title={`${verb} ${user.name}?`}
      submitLabel={verb}
      {...{ description, action, onClose }}
    />
  );
}
