import type { ApprovalRequest, RouteAnswer } from '@objectsmith/spec';
import { useQuery } from '@tanstack/react-query';
import { INBOX_KEY } from '../notifications/use-live-inbox.js';
import { client } from '../server/client.js';
import { formatList } from '../text/lists.js';
import { t } from '../words/t.js';

/** The server touches a user's inbox whenever their part in a request changes, so what is kept under its key stays fresh. */
export const APPROVALS_KEY = [INBOX_KEY, 'approvals'];

export type RecordRequest = RouteAnswer<'listRecordApprovals'>['data'][number];

/** A record's latest requests, newest first. */
export function useRecordApprovals(object: string, id: string): RecordRequest[] {
  const { data = [] } = useQuery({
    queryKey: [...APPROVALS_KEY, 'record', object, id],
    queryFn: () => client.approvals.ofRecord(object, id),
    meta: { live: true },
  });
  return data;
}

/** What to call a request. Someone who can no longer read its record learns only its kind. */
export function subjectOf(request: ApprovalRequest): string {
  return request.record_title ?? request.object_label;
}

/** Whom an open request waits for. */
export function awaitedBy(request: ApprovalRequest): string {
  const names =
    request.status === 'returned' && !request.needs_admin
      ? [request.submitter_name ?? '']
      : Object.values(request.pending_approver_names);
  const all = request.needs_admin ? [...names, t('an admin')] : names;
  return t('Waits for {names}', { names: formatList(all) });
}
