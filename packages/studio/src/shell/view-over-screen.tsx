import type { ReactNode } from 'react';
import { hasCode } from '../server/refusals.js';
import { stopViewing } from '../server/this-window.js';
import { Door } from '../session/door.js';
import { Button } from '../ui/button.js';
import { t } from '../words/t.js';

/** Takes the place of all that was read as a member, once the server refuses to show more. */
export function ViewOverScreen({ error }: { error: Error | null }): ReactNode {
  const why = hasCode(error, 'PERMISSION_DENIED')
    ? t('You are no longer an admin here.')
    : t('They have been removed or deactivated.');
  return (
    <Door title={t('This view has ended')} description={why}>
      <Button variant="primary" autoFocus onClick={stopViewing}>
        {t('Go on as yourself')}
      </Button>
    </Door>
  );
}
