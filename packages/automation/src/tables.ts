import type { CallerKey, Powers } from '@objectsmith/core';
import { COLUMNS, defineTable, type Migration, type RowOf } from '@objectsmith/driver-sql';
import { timetableTable } from '@objectsmith/jobs';
import { credentialTable, type CredentialHolder, type Sealed } from '@objectsmith/outbound';
import type { ItemRow } from '@objectsmith/registry';
import type { FlowRun, FlowStep, Json, JsonObject, RunStatus } from '@objectsmith/spec';

const { label, text, integer, json, optional } = COLUMNS;

/** The runs that led to a write: the first one's id, their flows, and the user who began it all. */
export interface FlowChain {
  rootId: string;
  flows: string[];
  userId: string | null;
  /** The API key with which they did. */
  keyId?: string | undefined;
  /** That key, if it limits what runs as the user to some objects. Revoking it frees no run of them. */
  key?: CallerKey | undefined;
  /** The most that their session or key might do, and each that has answered the run since. */
  ceiling?: Powers | undefined;
}

/** What a run needs to go on. It holds records' values, so it is dropped once the run cannot. */
export interface FlowWork {
  /** The record that started it, or the parameters that it was given. */
  record: JsonObject;
  previous?: JsonObject;
  /** The parameters that are secrets, as an encrypted map. */
  secrets?: string;
  /** The table of the record that it is about. Runs from before format 10 lack it. */
  tableId?: string;
  /** The object of `record`, where a write started the run. */
  object?: string;
  /** The revision whose names its records bear. Absent while it holds none. */
  revision?: number;
  chain: FlowChain;
  /** A keyed hash of the last answer to a screen that named none, and its time. */
  lastAnswer?: { mark: string; at: string };
}

/** What a read, a write, a call or a wait has given. A result that holds a secret is `sealed`. */
export type Given = { result: Json } | { sealed: string } | { error: string; isLimit?: boolean };

/** Which part of a run an entry is for. Up to format 9 only nodes' work had entries, and those have no `visit`. */
export interface Doer {
  nodeId: string;
  /** Counts the times that the run has come to this node. */
  visit?: number;
  /**
   * Absent for the node's own work. Else: the lookups that are followed before or after that, a choice between ways,
   * the node's failure, the end of a wait, or a jump of the clock.
   */
  role?: 'before' | 'after' | 'choice' | 'failure' | 'answer' | 'clock';
  /** The one whose records it worked on. */
  object?: string;
  /** For a function: the ids of the records that it read, whose values its result may hold in any form. */
  read?: string[];
}

/** `place` is that of the wait which an answer ends. `at` is what `now()` gives from here on. */
export type TranscriptEntry = Doer & Given & { place?: number; at?: string };

const PINNED = {
  /**
   * The revision whose flows it runs under. Null before its first transaction, and once it has ended for good:
   * a run that has ended and has a version can be retried.
   */
  version: optional(integer()),
};

const FINDING = [['status', 'flow', 'organizationId'], ['recordId']];

/** The log of runs. One that has neither ended nor paused has a job with the same id. */
export const RUNS = defineTable({
  name: 'sys_flow_run',
  since: 3,
  columns: {
    id: label(),
    flow: label(),
    packageId: optional(label()),
    organizationId: optional(label()),
    status: label<RunStatus>(),
    trigger: label<FlowRun['trigger']>(),
    recordId: optional(label()),
    rootId: label(),
    retries: integer(),
    work: optional(json<FlowWork>()),
    steps: json<FlowStep[]>(),
    error: optional(text()),
    startedAt: label(),
    finishedAt: optional(label()),
    ...PINNED,
  },
  indexes: [['flow', 'organizationId', 'id'], ['finishedAt'], ['rootId'], ...FINDING],
});

/** The runs that are under way at the upgrade go on under the flows of that moment. */
export const PIN_RUNS: Migration = {
  format: 10,
  former: RUNS,
  adds: PINNED,
  addsIndexes: FINDING,
  drops: [],
  async run(transaction) {
    const { revision } = await transaction.revisions();
    await transaction
      .table(RUNS)
      .update({ status: ['running', 'retrying'] }, { version: revision });
  },
};

export type FlowRunRow = RowOf<typeof RUNS>;

/** The transcripts of the runs that can go on. Each call and each pause adds a part, and none is written twice. */
export const TRANSCRIPTS = defineTable({
  name: 'sys_flow_transcript',
  since: 4,
  columns: {
    runId: label(),
    part: integer(),
    organizationId: optional(label()),
    /** The revision whose names its records bear. */
    revision: integer(),
    entries: json<TranscriptEntry[]>(),
  },
  primaryKey: ['runId', 'part'],
});

/** What paused runs wait for. A row stays until its run has taken the answer in. */
export const WAITS = defineTable({
  name: 'sys_flow_wait',
  since: 10,
  columns: {
    id: label(),
    organizationId: optional(label()),
    runId: label(),
    /** The run's own flow. The node may be a subflow's. */
    flow: label(),
    /** Counts the waits of its run. */
    place: integer(),
    nodeId: text(),
    nodeType: label(),
    /** For a screen, who has to answer. */
    userId: optional(label()),
    signal: optional(label()),
    /** The record that it is about. */
    tableId: optional(label()),
    recordId: optional(label()),
    /** What its node has to say to whoever answers, encrypted. */
    detail: optional(text()),
    createdAt: label(),
    /** When it ends by itself. Null once it has an answer. */
    dueAt: optional(label()),
    answer: optional(json<Given>()),
    answeredAt: optional(label()),
  },
  indexes: [['organizationId', 'userId'], ['runId'], ['dueAt'], ['recordId']],
});

export type WaitRow = RowOf<typeof WAITS>;

/** Flows as they were before a change, for the runs that had begun by then. Later renames rewrite them. */
export const VERSIONS = defineTable({
  name: 'sys_flow_version',
  since: 10,
  columns: {
    flow: label(),
    /** The revision that replaced it. */
    until: integer(),
    /** The flow, and then all that it calls. */
    items: json<ItemRow[]>(),
    /** By the names of those. */
    credentials: json<Record<string, Sealed>>(),
  },
  primaryKey: ['flow', 'until'],
});

export type VersionRow = RowOf<typeof VERSIONS>;

/** When an organization's admins were last told that a flow fails. */
export const ALARMS = defineTable({
  name: 'sys_flow_alarm',
  since: 10,
  columns: { organizationId: label(), flow: label(), at: label() },
  primaryKey: ['organizationId', 'flow'],
});

export const SCHEDULES = timetableTable('sys_flow_schedule', 3);

export const FLOW_CREDENTIALS: CredentialHolder = {
  type: 'flow',
  table: credentialTable('sys_flow_credential', 3),
  keptAs: 'automation.credentials',
};
