import { COLUMNS, defineTable, type RowOf } from '@objectsmith/driver-sql';
import { timetableTable } from '@objectsmith/jobs';
import { credentialTable, type CredentialHolder } from '@objectsmith/outbound';
import type { FlowRun, FlowStep, Json, JsonObject, RunStatus } from '@objectsmith/spec';

const { label, text, integer, json, optional } = COLUMNS;

/** The runs that led to a write: the first one's id, their flows, and the user who began it all. */
export interface FlowChain {
  rootId: string;
  flows: string[];
  userId: string | null;
}

/** What a run needs until it ends. It holds records' values, so it is dropped then. */
export interface FlowWork {
  /** The record that started it, or the parameters that it was given. */
  record: JsonObject;
  previous?: JsonObject;
  /** The object of `record`, where a write started the run. */
  object?: string;
  /** The revision whose names its records bear. Absent while it holds none. */
  revision?: number;
  chain: FlowChain;
}

/** What a read, a write or a call has given. `object` is the one whose records it worked on. */
export type TranscriptEntry = { nodeId: string; object?: string } & (
  { result: Json } | { error: string; isLimit?: boolean }
);

/** The log of runs. One that has not ended has a job with the same id. */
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
  },
  indexes: [['flow', 'organizationId', 'id'], ['finishedAt'], ['rootId']],
});

export type FlowRunRow = RowOf<typeof RUNS>;

/** The transcripts of the runs that have not ended. Each call adds a part, and none is written twice. */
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

export const SCHEDULES = timetableTable('sys_flow_schedule', 3);

export const FLOW_CREDENTIALS: CredentialHolder = {
  type: 'flow',
  table: credentialTable('sys_flow_credential', 3),
  keptAs: 'automation.credentials',
};
