import type { ReactNode } from 'react';
import { issuesOf, messageOf } from '../server/refusals.js';
import { IssueList } from './issue-list.js';
import { Notice } from './notice.js';

/** Why something failed, in the server's words. Without an error it shows nothing. */
export function Failure({ error, action }: { error: Error | null; action?: ReactNode }): ReactNode {
  if (!error) return null;
  const issues = issuesOf(error);
  return (
    <Notice tone="danger" action={action}>
      {issues.length > 0 ? <IssueList issues={issues} /> : <p>{messageOf(error)}</p>}
    </Notice>
  );
}
