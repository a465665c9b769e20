import type { ReactNode } from 'react';
import { needsProvider } from '../server/refusals.js';
import { useWorkspace } from '../session/workspace.js';
import { ResumeLink } from '../sso/resume-link.js';
import { Dialog } from '../ui/dialog.js';
import { t } from '../words/t.js';

/** Says why the organization that this window shows no longer answers. */
export function OutsideDialog({ error }: { error: Error | null }): ReactNode {
  const name = useWorkspace().organization?.name ?? '';
  const leaving = { closeLabel: t('Leave'), onClose: () => location.assign('/') };
  return needsProvider(error) ? (
    <Dialog title={t('{name} now requires single sign-on', { name })} {...leaving}>
      <ResumeLink />
    </Dialog>
  ) : (
    <Dialog
      title={t('You are no longer a member of {name}', { name })}
      description={t('Nothing here can be read or saved any more.')}
      {...leaving}
    />
  );
}
