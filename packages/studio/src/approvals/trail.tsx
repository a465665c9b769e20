import type { ApprovalAction, ApprovalRequest } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { formatMoment } from '../text/moments.js';
import { Timestamp } from '../ui/timestamp.js';
import { t } from '../words/t.js';
import { awaitedBy } from './approval-queries.js';
import './approvals.css';
import { StatusBadge } from './status-badge.js';

const DEEDS: Record<ApprovalAction['action'], string> = {
  submit: t('approval::Submitted'),
  approve: t('approval::Approved'),
  reject: t('approval::Rejected'),
  recall: t('approval::Recalled'),
  revise: t('approval::Sent back'),
  resubmit: t('approval::Resubmitted'),
  cancel: t('approval::Cancelled'),
  reassign: t('approval::Reassigned'),
  escalate: t('approval::Overdue'),
  remind: t('approval::Reminder'),
  request_info: t('approval::Question'),
  comment: t('approval::Comment'),
};

interface Props {
  request: ApprovalRequest;
  actions: readonly ApprovalAction[];
}

/** A request's state, and who has done what with it. */
export function Trail({ request, actions }: Props): ReactNode {
  const { step_label: step, round, decision_progress: progress, sla_due_at: due } = request;
  const title = round > 1 ? t('{step}, round {round}', { step, round }) : step;
  const state = [
    awaitedBy(request),
    request.status === 'pending' && progress.need > 1 && t('{got} of {need} approvals', progress),
    due && t('Due {moment}', { moment: formatMoment(due) }),
  ];
  return (
    <section className="card trail" aria-label={title}>
      <header className="line">
        <div className="grow">
          <h2>{title}</h2>
          {!request.completed_at && <p className="muted">{state.filter(Boolean).join(' · ')}</p>}
        </div>
        <StatusBadge status={request.status} />
      </header>
      <ol className="lines">
        {actions.map((action) => (
          <li key={action.id} className="line">
            <div className="grow">
              <strong>{deedOf(action)}</strong>
              <p className="muted">
                {action.actor_name && `${actorOf(action.actor_name, action.via_override)} · `}
                <Timestamp at={action.created_at} />
              </p>
              {action.comment && <p className="said">{action.comment}</p>}
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}

function actorOf(name: string, isAdmin: boolean): string {
  return isAdmin ? t('{name}, as an admin', { name }) : name;
}

function deedOf({
  action,
  reassign_from_name: from,
  reassign_to_name: to,
}: ApprovalAction): string {
  if (to === undefined) return DEEDS[action];
  return from === undefined
    ? t('Assigned to {to}', { to })
    : t('Reassigned from {from} to {to}', { from, to });
}
