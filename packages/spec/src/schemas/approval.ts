import { z } from 'zod';
import { JsonObjectSchema } from '../json.js';
import { DecisionOutputSchema } from './approval-node.js';

export const ApprovalStatusSchema = z.enum([
  'pending',
  'approved',
  'rejected',
  'recalled',
  'returned',
  'cancelled',
]);

/** A request for approval, as one caller may see it. */
export const ApprovalRequestSchema = z.object({
  id: z.string(),
  organization_id: z.string(),
  /** The name of its flow. */
  process_name: z.string(),
  process_label: z.string(),
  step_label: z.string(),
  flow_run_id: z.string(),
  flow_node_id: z.string(),
  object_name: z.string(),
  object_label: z.string(),
  record_id: z.string(),
  record_title: z.string().optional(),
  /** The record as it is now, without what the caller may not see. Absent once they cannot read it. */
  payload: JsonObjectSchema.optional(),
  /** The labels of the payload's fields. */
  payload_labels: z.record(z.string(), z.string()).optional(),
  /** Absent where no user started the run, or that user has been erased. */
  submitter_id: z.string().optional(),
  submitter_name: z.string().optional(),
  status: ApprovalStatusSchema,
  /** It starts at 1, and goes up with each resubmission. */
  round: z.int(),
  pending_approvers: z.array(z.string()),
  pending_approver_names: z.record(z.string(), z.string()),
  /** Whether it lacks approvers, or its submitter, so that an admin has to step in. */
  needs_admin: z.boolean(),
  /** The approvals that it has, of those that it needs. */
  decision_progress: z.object({ got: z.int(), need: z.int() }),
  decision_output_defs: z.array(DecisionOutputSchema),
  /** Whether it locks its record now. */
  lock_record: z.boolean(),
  /** When it escalates. */
  sla_due_at: z.string().optional(),
  created_at: z.string(),
  /** Absent while it waits: for a decision, or to be resubmitted. */
  completed_at: z.string().optional(),
  /** What the caller can do with it now. */
  viewer: z.object({
    is_submitter: z.boolean(),
    /** Approve and reject. */
    can_act: z.boolean(),
    can_revise: z.boolean(),
    can_reassign: z.boolean(),
    can_recall: z.boolean(),
    can_resubmit: z.boolean(),
    can_comment: z.boolean(),
  }),
});

/** One line of a request's trail. */
export const ApprovalActionSchema = z.object({
  id: z.string(),
  request_id: z.string(),
  action: z.enum([
    ...(['submit', 'approve', 'reject', 'recall', 'revise', 'resubmit', 'cancel'] as const),
    ...(['reassign', 'escalate', 'remind', 'request_info', 'comment'] as const),
  ]),
  /** Absent for what happened by itself, and for an erased user. */
  actor_id: z.string().optional(),
  actor_name: z.string().optional(),
  comment: z.string().optional(),
  reassign_from: z.string().optional(),
  reassign_from_name: z.string().optional(),
  reassign_to: z.string().optional(),
  reassign_to_name: z.string().optional(),
  /** Whether its actor stepped in as an admin. */
  via_override: z.boolean(),
  created_at: z.string(),
});

export type ApprovalStatus = z.infer<typeof ApprovalStatusSchema>;
export type ApprovalRequest = z.infer<typeof ApprovalRequestSchema>;
export type ApprovalAction = z.infer<typeof ApprovalActionSchema>;
