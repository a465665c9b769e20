import type { Issue } from '@objectsmith/spec';
import type { ReactNode } from 'react';

interface Props {
  issues: readonly Issue[];
  /** Makes the place of an issue a link. */
  link?: (issue: Issue, place: ReactNode) => ReactNode;
}

/** Faults in metadata, each with its place. */
export function IssueList({ issues, link = (_, place) => place }: Props): ReactNode {
  return (
    <ul className="issues">
      {issues.map((issue, at) => (
        <li key={at}>
          {link(issue, <code>{[issue.name, issue.path].filter(Boolean).join(' › ')}</code>)}{' '}
          {issue.message}
          {issue.sampleIds?.length ? (
            <small>For example: {issue.sampleIds.slice(0, 3).join(', ')}</small>
          ) : null}
        </li>
      ))}
    </ul>
  );
}
