import type { ApprovalRequest } from '@objectsmith/spec';
import { usersIn, type Seated } from './seats.js';

/** A member who looks at requests, or acts on one. */
export interface Member {
  userId: string;
  organizationId: string;
  isAdmin: boolean;
}

/** Whether a member may see a request. */
export function takesPart(
  { seats }: Seated,
  { userId, isAdmin }: Pick<Member, 'userId' | 'isAdmin'>,
): boolean {
  return isAdmin || seats.some((seat) => seat.userId === userId && seat.state !== 'barred');
}

/** Why a user cannot get a seat as an approver. Every way to one asks this. */
export function whyUnseatable(
  { request, seats }: Seated,
  userId: string,
): 'submitter' | 'owner' | 'seated' | undefined {
  if (userId === request.submittedBy && !request.terms.allowsSelf) return 'submitter';
  if (usersIn(seats, 'barred').includes(userId)) return 'owner';
  return usersIn(seats, 'waiting', 'approved').includes(userId) ? 'seated' : undefined;
}

/** What a member can do with a request as it stands. */
export function powersOf(seated: Seated, member: Member): ApprovalRequest['viewer'] {
  const [{ request, seats }, { userId, isAdmin }] = [seated, member];
  const [isOpen, isPending] = [request.completedAt === null, request.status === 'pending'];
  const isSubmitter = userId === request.submittedBy;
  const isAwaited = usersIn(seats, 'waiting').includes(userId);
  const mayStepIn = isAdmin && request.needsAdmin && whyUnseatable(seated, userId) === undefined;
  const canAct = isPending && (isAwaited || mayStepIn);
  return {
    is_submitter: isSubmitter,
    can_act: canAct,
    can_revise: canAct && request.terms.maxRevisions !== undefined,
    can_reassign: isPending && (isAwaited || isAdmin),
    can_recall: isOpen && (isSubmitter || isAdmin),
    can_resubmit: isOpen && !isPending && (isSubmitter || (isAdmin && request.needsAdmin)),
    can_comment: isOpen && takesPart(seated, member),
  };
}
