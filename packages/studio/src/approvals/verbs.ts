import type { ApprovalRequest } from '@objectsmith/spec';
import { t } from '../words/t.js';

/** Something that can be done with a request. */
export interface Verb {
  name: 'approve' | 'reject' | 'revise' | 'resubmit' | 'reassign' | 'recall' | 'comment';
  power: keyof ApprovalRequest['viewer'];
  label: string;
  variant?: 'primary';
}

export const VERBS: readonly Verb[] = [
  { name: 'approve', power: 'can_act', label: t('Approve'), variant: 'primary' },
  { name: 'reject', power: 'can_act', label: t('Reject') },
  { name: 'revise', power: 'can_revise', label: t('Send back') },
  { name: 'resubmit', power: 'can_resubmit', label: t('Resubmit'), variant: 'primary' },
  { name: 'reassign', power: 'can_reassign', label: t('Reassign') },
  { name: 'recall', power: 'can_recall', label: t('Recall') },
  { name: 'comment', power: 'can_comment', label: t('Add a comment') },
];
