import type { Issue } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { t } from '../words/t.js';

interface Props {
  issues: readonly Issue[];
  /** Makes the place of an issue a link. */
  link?: (issue: Issue, place: ReactNode) => ReactNode;
  /** Shows one of the records that an issue is about. */
  record?: (issue: Issue, id: string) => ReactNode;
}

/** Faults in metadata, each with its place. */
export function IssueList({ issues, link = (_, place) => place, record }: Props): ReactNode {
  return (
    <ul className="issues">
      {issues.map((issue, at) => (
        <li key={at}>
          {link(issue, <code>{[issue.name, issue.path].filter(Boolean).join(' › ')}</code>)}{' '}
          {issue.message}
          {record && issue.sampleIds?.length ? (
            <small className="members">
              {t('For example:')}{' '}
              {issue.sampleIds.slice(0, 3).map((id) => (
                <span key={id}>{record(issue, id)}</span>
              ))}
            </small>
          ) : null}
        </li>
      ))}
    </ul>
  );
}
