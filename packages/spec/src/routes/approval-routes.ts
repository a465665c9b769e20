import { z } from 'zod';
import { JsonObjectSchema } from '../json.js';
import { LIMITS } from '../limits.js';
import {
  ApprovalActionSchema,
  ApprovalRequestSchema,
  ApprovalStatusSchema,
} from '../schemas/approval.js';
import { CountSchema, FlagSchema, StorableTextSchema, type Route } from './route.js';

const IdSchema = StorableTextSchema.min(1).max(255);

const ListSchema = StorableTextSchema.transform((text) => text.split(','));

const RemarkSchema = z.object({
  /** It can only be the caller. */
  actorId: IdSchema.nullish(),
  comment: StorableTextSchema.max(LIMITS.approvalComment).nullish(),
  attachments: z.array(z.string()).max(0, 'Attach files to the record instead').nullish(),
});

const DecisionSchema = RemarkSchema.extend({ outputs: JsonObjectSchema.nullish() });

const ChangedSchema = z.object({ request: ApprovalRequestSchema });

/** `resumed` says whether the request's run goes on. */
const MovedSchema = ChangedSchema.extend({ runId: z.string(), resumed: z.boolean() });

const DecidedSchema = MovedSchema.extend({
  decision: z.enum(['approve', 'reject']),
  /** False while it needs further approvals. */
  finalized: z.boolean(),
});

/** An approval is a person's word, so a program with a narrow key cannot give it. */
const VERB = {
  method: 'POST',
  access: 'user',
  scope: 'never',
  body: RemarkSchema.prefault({}),
} as const;

export const APPROVAL_ROUTES = {
  listApprovals: {
    method: 'GET',
    path: '/approvals/requests',
    summary: 'Lists the requests that the caller takes part in, newest first. An admin gets all.',
    access: 'user',
    scope: 'never',
    query: z.object({
      status: ListSchema.pipe(z.array(ApprovalStatusSchema)).optional(),
      object: StorableTextSchema.optional(),
      recordId: IdSchema.optional(),
      /** Those that wait for one of these users. */
      approverId: ListSchema.pipe(z.array(IdSchema).max(LIMITS.approvers)).optional(),
      submitterId: IdSchema.optional(),
      /** Those that wait for the caller: to decide, to resubmit, or to step in as an admin. */
      waiting: FlagSchema.optional(),
      limit: CountSchema.optional(),
      offset: CountSchema.optional(),
    }),
    response: z.object({ data: z.array(ApprovalRequestSchema), total: z.int() }),
  },
  getApproval: {
    method: 'GET',
    path: '/approvals/requests/:id',
    summary: 'Gives a request that the caller takes part in.',
    access: 'user',
    scope: 'never',
    response: ApprovalRequestSchema,
  },
  listApprovalActions: {
    method: 'GET',
    path: '/approvals/requests/:id/actions',
    summary: "Gives a request's trail, oldest first.",
    access: 'user',
    scope: 'never',
    response: z.object({ data: z.array(ApprovalActionSchema) }),
  },
  listRecordApprovals: {
    method: 'GET',
    path: '/data/:object/:id/approvals',
    summary: "Gives a record's latest requests with their trails, to anyone who can read it.",
    access: 'user',
    scope: 'records:read',
    response: z.object({
      data: z.array(ApprovalRequestSchema.extend({ actions: z.array(ApprovalActionSchema) })),
    }),
  },
  approveRequest: {
    ...VERB,
    path: '/approvals/requests/:id/approve',
    summary: 'Approves a request.',
    body: DecisionSchema.prefault({}),
    response: DecidedSchema,
  },
  rejectRequest: {
    ...VERB,
    path: '/approvals/requests/:id/reject',
    summary: 'Rejects a request.',
    body: DecisionSchema.prefault({}),
    response: DecidedSchema,
  },
  reviseRequest: {
    ...VERB,
    path: '/approvals/requests/:id/revise',
    summary: 'Sends a request back to its submitter, or rejects it past its `maxRevisions`.',
    response: MovedSchema.extend({ autoRejected: z.boolean() }),
  },
  resubmitRequest: {
    ...VERB,
    path: '/approvals/requests/:id/resubmit',
    summary: 'Submits a request again that was sent back.',
    response: MovedSchema,
  },
  recallRequest: {
    ...VERB,
    path: '/approvals/requests/:id/recall',
    summary: 'Withdraws a request.',
    response: MovedSchema,
  },
  reassignRequest: {
    ...VERB,
    path: '/approvals/requests/:id/reassign',
    summary: "Hands an approver's part in a request to another member.",
    body: RemarkSchema.extend({ to: IdSchema, from: IdSchema.nullish() }),
    response: ChangedSchema,
  },
  remindOfRequest: {
    ...VERB,
    path: '/approvals/requests/:id/remind',
    summary: 'Reminds those whom a request waits for, at most once an hour.',
    response: ChangedSchema.extend({ notified: z.int() }),
  },
  askAboutRequest: {
    ...VERB,
    path: '/approvals/requests/:id/request-info',
    summary: "Asks a request's submitter a question.",
    response: ChangedSchema,
  },
  commentOnRequest: {
    ...VERB,
    path: '/approvals/requests/:id/comment',
    summary: "Adds a comment to a request's trail.",
    response: ChangedSchema,
  },
} as const satisfies Record<string, Route>;
