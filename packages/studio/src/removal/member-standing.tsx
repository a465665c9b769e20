import type { RouteAnswer, User } from '@objectsmith/spec';
import { useState, type ReactNode } from 'react';
import { api } from '../server/client.js';
import { useAction } from '../server/use-action.js';
import { useWorkspace } from '../session/workspace.js';
import { ActionDialog } from '../ui/action-dialog.js';
import { Badge } from '../ui/badge.js';
import { Menu } from '../ui/menu.js';
import { t } from '../words/t.js';
import { EraseMemberDialog } from './erase-member-dialog.js';

const SWITCHES = {
  deactivate: {
    verb: t('Deactivate'),
    ask: (name: string) => t('Deactivate {name}?', { name }),
    act: api.deactivateUser,
    description: t(
      'They lose access at once, and their API keys end. Their role, grants and records stay.',
    ),
  },
  reactivate: {
    verb: t('Reactivate'),
    ask: (name: string) => t('Reactivate {name}?', { name }),
    act: api.reactivateUser,
    description: t('They can sign in again, with the role and grants that they had.'),
  },
};

type Switch = keyof typeof SWITCHES;

interface Props {
  member: RouteAnswer<'listMembers'>['members'][number];
}

export function StandingBadge({ member: { state } }: Props): ReactNode {
  return (
    state && (
      <Badge tone="warning">{state === 'erasing' ? t('Being erased') : t('Deactivated')}</Badge>
    )
  );
}

/** The menu that deactivates, reactivates and erases a member. */
export function StandingActions({ member: { user, state } }: Props): ReactNode {
  const workspace = useWorkspace();
  const [open, setOpen] = useState<Switch | 'erase'>();
  const onClose = (): void => setOpen(undefined);
  const way = state ? 'reactivate' : 'deactivate';
  const isOpenTo = user.id !== workspace.user.id && state !== 'erasing';
  return (
    <>
      <Menu
        label={t('More for {name}', { name: user.name })}
        entries={[
          isOpenTo && { label: SWITCHES[way].verb, onAction: () => setOpen(way) },
          isOpenTo &&
            workspace.isAdmin && {
              label: t('Erase'),
              danger: true,
              onAction: () => setOpen('erase'),
            },
        ]}
      />
      {open === 'erase' ? (
        <EraseMemberDialog {...{ user, onClose }} />
      ) : (
        open && <SwitchDialog way={open} {...{ user, onClose }} />
      )}
    </>
  );
}

interface DialogProps {
  way: Switch;
  user: User;
  onClose: () => void;
}

function SwitchDialog({ way, user, onClose }: DialogProps): ReactNode {
  const { verb, ask, act, description } = SWITCHES[way];
  const action = useAction(() => act({ body: { user: user.id } }), onClose);
  return (
    <ActionDialog title={ask(user.name)} submitLabel={verb} {...{ description, action, onClose }} />
  );
}
