import type { Frame } from '@objectsmith/automation';
import { COLUMNS, defineTable, type RowOf, type Table } from '@objectsmith/driver-sql';
import type {
  ApprovalAction,
  ApprovalStatus,
  DecisionOutput,
  Escalation,
  JsonObject,
} from '@objectsmith/spec';

const { label, text, flag, integer, json, optional } = COLUMNS;

/** The approvals that a request needs of each group. `per_group` has several, and so has one that asks the approvers of other branches again. */
export type Needs = [group: string, count: number][];

/** What a request keeps of its node, so that no later release changes how it ends. */
export interface Terms {
  flowLabel: string;
  stepLabel: string;
  /** The flows that led to its run, and the run's own. */
  flows: string[];
  /** Absent before format 12. */
  runStartedAt?: string;
  /** Whether its submitter began that chain, and does not only own the record. */
  hasUser: boolean;
  needs: Needs;
  outputs: DecisionOutput[];
  allowsSelf: boolean;
  /** Where its node is among parallel branches. Absent before format 11. */
  branches?: Frame['branches'];
  /** Absent where no edge leads to a revision. */
  maxRevisions?: number | undefined;
  /** The field id of the `approvalStatusField`. */
  statusFieldId?: string | undefined;
  escalation?: Escalation | undefined;
}

/** It holds none of its record's values: those are read when it is shown. */
export const REQUESTS = defineTable({
  name: 'sys_approval_request',
  since: 10,
  columns: {
    id: label(),
    organizationId: label(),
    tableId: label(),
    recordId: label(),
    flow: label(),
    nodeId: text(),
    runId: label(),
    /** The first of the runs that led to its own. */
    rootId: label(),
    /** Where its run waits for it. An approved one keeps that if it had a lock, which lasts until the run has gone on. */
    waitId: optional(label()),
    submittedBy: optional(label()),
    status: label<ApprovalStatus>(),
    round: integer(),
    terms: json<Terms>(),
    /** What its approvers have given so far. Its run gets that at the end. */
    outputs: optional(json<JsonObject>()),
    isLocking: flag(),
    needsAdmin: flag(),
    escalatesAt: optional(label()),
    createdAt: label(),
    completedAt: optional(label()),
  },
  indexes: [
    ['organizationId', 'createdAt', 'id'],
    ['organizationId', 'needsAdmin'],
    ['recordId', 'tableId'],
    ['runId'],
  ],
});

/**
 * An approver is `waiting`, has `approved`, or has been `released` without that. A submitter has `submitted`,
 * and is `revising` while the request is back with them. The record's owner is `barred` from approving, and takes no part by that.
 */
export type SeatState = 'waiting' | 'approved' | 'released' | 'submitted' | 'revising' | 'barred';

/** One user's part in a request. */
export const SEATS = defineTable({
  name: 'sys_approval_seat',
  since: 10,
  columns: {
    id: label(),
    organizationId: label(),
    requestId: label(),
    tableId: label(),
    recordId: label(),
    /** Empty once they are erased. Their approval still counts. */
    userId: optional(label()),
    state: label<SeatState>(),
    groups: json<string[]>(),
  },
  indexes: [['organizationId'], ['requestId'], ['userId', 'state', 'tableId', 'recordId']],
});

/** The trails of requests. */
export const ACTIONS = defineTable({
  name: 'sys_approval_action',
  since: 10,
  columns: {
    id: label(),
    organizationId: label(),
    requestId: label(),
    position: integer(),
    action: label<ApprovalAction['action']>(),
    doneBy: optional(label()),
    asAdmin: flag(),
    comment: optional(text()),
    fromUserId: optional(label()),
    toUserId: optional(label()),
    createdAt: label(),
  },
  indexes: [['organizationId'], ['requestId', 'position']],
});

/** The ids of the tables whose records have ever had a request. */
export const WATCHED = defineTable({
  name: 'sys_approval_table',
  since: 10,
  columns: { id: label() },
});

export type RequestRow = RowOf<typeof REQUESTS>;
export type SeatRow = RowOf<typeof SEATS>;
export type ActionRow = RowOf<typeof ACTIONS>;

export const APPROVAL_TABLES: readonly Table[] = [REQUESTS, SEATS, ACTIONS, WATCHED];
