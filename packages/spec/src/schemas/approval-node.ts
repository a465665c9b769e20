import { z } from 'zod';
import { LIMITS } from '../limits.js';
import { NameSchema } from './names.js';

const GROUP_TYPES = ['user', 'position', 'team', 'department'] as const;

/** How an approver's expression names the record: as it is now, and as it started the run. */
export const APPROVER_VARIABLES: readonly string[] = ['current', 'trigger'];

export const ApproverSchema = z.object({
  type: z.enum([...GROUP_TYPES, 'org_membership_level', 'field', 'manager', 'expression']),
  /** Whom or what its type names. Without one it names nobody, except that `manager` is then the owner's. */
  value: z.string().max(LIMITS.expressionLength).optional(),
  /** What the result of an `expression` names. The default is users. */
  resolveAs: z.enum(GROUP_TYPES).optional(),
  /** For `per_group`. An approver without one is a group by itself. */
  group: z.string().max(LIMITS.nameLength).optional(),
});

const OutputKeySchema = z
  .string()
  .max(LIMITS.nameLength)
  .regex(/^[A-Za-z]\w*$/, 'An output is named with letters, digits and "_"')
  .refine((key) => !['decision', 'requestId'].includes(key), 'This name is taken');

/** A value that an approver gives with their decision. */
export const DecisionOutputSchema = z.object({
  key: OutputKeySchema,
  label: z.string().optional(),
  type: z.enum(['text', ...GROUP_TYPES]).optional(),
  multiple: z.boolean().optional(),
  /** It is needed to approve, and never to reject. */
  required: z.boolean().optional(),
});

export const EscalationSchema = z.object({
  enabled: z.boolean().optional(),
  timeoutHours: z.number().positive().max(87_600),
  /** The default is `notify`. */
  action: z.enum(['notify', 'reassign', 'auto_approve', 'auto_reject']).optional(),
  /** A position, a user's id or an address. Without one, `reassign` goes to each approver's manager. */
  escalateTo: z.string().max(255).optional(),
  /** The default is true. */
  notifySubmitter: z.boolean().optional(),
});

export const ApprovalConfigSchema = z.object({
  approvers: z.array(ApproverSchema).max(LIMITS.approvers),
  /** The default is `first_response`. */
  behavior: z.enum(['first_response', 'unanimous', 'quorum', 'per_group']).optional(),
  /** For `quorum`, where the default is all, and for `per_group`, where it is one. */
  minApprovals: z.int().min(1).max(LIMITS.approvers).optional(),
  /** The default is true. */
  lockRecord: z.boolean().optional(),
  approvalStatusField: NameSchema.optional(),
  /** The default is `admin_rescue`. */
  onEmptyApprovers: z.enum(['admin_rescue', 'fail', 'auto_approve']).optional(),
  allowSelfApproval: z.boolean().optional(),
  decisionOutputs: z
    .array(z.union([OutputKeySchema, DecisionOutputSchema]))
    .max(LIMITS.decisionOutputs)
    .optional(),
  /** How often a request can be sent back. The default is 3. */
  maxRevisions: z.int().min(0).max(100).optional(),
  escalation: EscalationSchema.optional(),
});

export const ApprovalReviseConfigSchema = z.object({});

export type Approver = z.infer<typeof ApproverSchema>;
export type DecisionOutput = z.infer<typeof DecisionOutputSchema>;
export type Escalation = z.infer<typeof EscalationSchema>;
export type ApprovalConfig = z.infer<typeof ApprovalConfigSchema>;
