import type { ApprovalStatus } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { Badge, type Tone } from '../ui/badge.js';
import { t } from '../words/t.js';

const STATUSES: Record<ApprovalStatus, [string, Tone]> = {
  pending: [t('approval::Pending'), 'accent'],
  approved: [t('approval::Approved'), 'good'],
  rejected: [t('approval::Rejected'), 'danger'],
  returned: [t('approval::Sent back'), 'warning'],
  recalled: [t('approval::Recalled'), 'neutral'],
  cancelled: [t('approval::Cancelled'), 'neutral'],
};

export function StatusBadge({ status }: { status: ApprovalStatus }): ReactNode {
  const [label, tone] = STATUSES[status];
  return <Badge tone={tone}>{label}</Badge>;
}
