import type { User } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { startViewing } from '../server/this-window.js';
import { useWorkspace } from '../session/workspace.js';
import { Button } from '../ui/button.js';
import { t } from '../words/t.js';

/** Lets an admin see Studio as another member does, beginning at an address. */
export function ViewAsButton({ user, at = '/' }: { user: User; at?: string }): ReactNode {
  const workspace = useWorkspace();
  if (!workspace.isAdmin || user.id === workspace.user.id) return null;
  return (
    <Button
      variant="quiet"
      aria-label={t('View as {name}', { name: user.name })}
      onClick={() => startViewing(user, at)}
    >
      {t('View as')}
    </Button>
  );
}
