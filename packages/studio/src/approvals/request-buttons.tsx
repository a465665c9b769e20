import type { ApprovalRequest } from '@objectsmith/spec';
import { useState, type ReactNode } from 'react';
import { useWorkspace } from '../session/workspace.js';
import { Button } from '../ui/button.js';
import './approvals.css';
import { VerbDialog } from './verb-dialog.js';
import { VERBS, type Verb } from './verbs.js';

/** What the user can do with a request. A dialog outlasts its button, so that it can say how its action ended. */
export function RequestButtons({ request }: { request: ApprovalRequest }): ReactNode {
  const [chosen, choose] = useState<Verb>();
  const { viewer } = useWorkspace();
  const offered = viewer ? [] : VERBS.filter(({ power }) => request.viewer[power]);
  return (
    <>
      {offered.length > 0 && (
        <div className="row verbs">
          {offered.map((verb) => (
            <Button key={verb.name} variant={verb.variant} onClick={() => choose(verb)}>
              {verb.label}
            </Button>
          ))}
        </div>
      )}
      {chosen && <VerbDialog request={request} verb={chosen} onClose={() => choose(undefined)} />}
    </>
  );
}
