import type { ReactNode } from 'react';
import { Notice } from '../ui/notice.js';
import { t } from '../words/t.js';
import { awaitedBy, type RecordRequest } from './approval-queries.js';
import { RequestButtons } from './request-buttons.js';
import { Trail } from './trail.js';

interface Props {
  requests: readonly RecordRequest[];
}

/** Says on a record that it waits, whether it is locked, and what the user can do about that. */
export function OpenRequests({ requests }: Props): ReactNode {
  return requests
    .filter((request) => !request.completed_at)
    .map((request) => {
      const isBack = request.status === 'returned';
      const waits = request.lock_record ? t('Locked for approval') : t('Waiting for approval');
      const reason = isBack && request.actions.findLast(({ action }) => action === 'revise');
      return (
        <Notice
          key={request.id}
          tone={isBack ? 'warning' : 'accent'}
          title={isBack ? t('Sent back for changes') : waits}
        >
          <p>{`${request.step_label} · ${awaitedBy(request)}`}</p>
          {reason && reason.comment && <p className="said">{reason.comment}</p>}
          <RequestButtons request={request} />
        </Notice>
      );
    });
}

export function RecordTrails({ requests }: Props): ReactNode {
  return requests.map((request) => (
    <Trail key={request.id} request={request} actions={request.actions} />
  ));
}
