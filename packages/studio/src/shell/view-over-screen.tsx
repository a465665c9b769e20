import type { ReactNode } from 'react';
import { hasCode } from '../server/refusals.js';
import { stopViewing } from '../server/this-window.js';
import { Door } from '../session/door.js';
import { Button } from '../ui/button.js';

/** Takes the place of all that was read as a member, once the server refuses to show more. */
export function ViewOverScreen({ error }: { error: Error | null }): ReactNode {
  const why = hasCode(error, 'PERMISSION_DENIED')
    ? 'You are no longer an admin here.'
    : 'They have been removed or deactivated.';
  return (
    <Door title="This view has ended" description={why}>
      <Button variant="primary" autoFocus onClick={stopViewing}>
        Go on as yourself
      </Button>
    </Door>
  );
}
