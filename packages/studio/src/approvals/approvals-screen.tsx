import type { ApprovalRequest } from '@objectsmith/spec';
import { useQuery } from '@tanstack/react-query';
import { Stamp } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { client } from '../server/client.js';
import { useWorkspace } from '../session/workspace.js';
import { Empty } from '../ui/empty.js';
import { Loaded } from '../ui/loaded.js';
import { Page } from '../ui/page.js';
import { Pager, usePage } from '../ui/pager.js';
import { Tabs } from '../ui/tabs.js';
import { Timestamp } from '../ui/timestamp.js';
import { t } from '../words/t.js';
import { APPROVALS_KEY, awaitedBy, subjectOf } from './approval-queries.js';
import { StatusBadge } from './status-badge.js';

export function ApprovalsScreen(): ReactNode {
  const [[search], { user }] = [useSearchParams(), useWorkspace()];
  const [isSent, isAll] = [search.has('sent'), search.has('all')];
  const waiting = !isSent && !isAll;
  const asked = { ...usePage(), waiting, submitterId: isSent ? user.id : undefined };
  const query = useQuery({
    queryKey: [...APPROVALS_KEY, 'list', asked],
    queryFn: () => client.approvals.list(asked),
  });
  return (
    <Page narrow title={t('Approvals')}>
      <Tabs
        label={t('Kinds of request')}
        tabs={[
          { label: t('Waiting for me'), to: '/approvals', isCurrent: waiting },
          { label: t('Sent by me'), to: '/approvals?sent', isCurrent: isSent },
          { label: t('approval::All'), to: '/approvals?all', isCurrent: isAll },
        ]}
      />
      <Loaded query={query}>
        {({ data, total }) => (
          <>
            {data.length === 0 ? (
              <Empty icon={Stamp} title={waiting ? t('Nothing waits for you') : t('No requests')} />
            ) : (
              <ul className="lines card requests" aria-label={t('approval::Requests')}>
                {data.map((request) => (
                  <RequestLine key={request.id} request={request} />
                ))}
              </ul>
            )}
            <Pager total={total} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function RequestLine({ request }: { request: ApprovalRequest }): ReactNode {
  const { record_title: title, object_label: kind, step_label: step } = request;
  return (
    <li className="line">
      <div className="grow">
        <Link to={`/approvals/${request.id}`}>{subjectOf(request)}</Link>
        <p>{[title && kind, step, request.submitter_name].filter(Boolean).join(' · ')}</p>
        <p className="muted">
          <Timestamp at={request.created_at} />
          {!request.completed_at && ` · ${awaitedBy(request)}`}
        </p>
      </div>
      <StatusBadge status={request.status} />
    </li>
  );
}
