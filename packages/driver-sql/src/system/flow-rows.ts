import type { FlowRun, FlowStep, Json, JsonObject, RunStatus } from '@objectsmith/spec';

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
  /** What each read, write and call has given so far. A run goes on by replaying these. */
  journal: ({ nodeId: string; object?: string } & ({ result: Json } | { error: string }))[];
}

export interface FlowRunRow {
  id: string;
  flow: string;
  packageId: string | null;
  organizationId: string | null;
  status: RunStatus;
  trigger: FlowRun['trigger'];
  recordId: string | null;
  rootId: string;
  /** When a node may take it. Null once it has ended. */
  dueAt: string | null;
  /** Goes up with each change, so that of two nodes which saw the same turn only one goes on. */
  turn: number;
  retries: number;
  work: FlowWork | null;
  steps: FlowStep[];
  error: string | null;
  startedAt: string;
  finishedAt: string | null;
}

export interface FlowScheduleRow {
  /** The flow's name. */
  id: string;
  /** The cron expression and time zone that `dueAt` follows from. */
  schedule: string;
  dueAt: string | null;
}

export interface FlowCredentialRow {
  /** `active:` or `draft:`, and the flow's name. */
  id: string;
  /** By slot. In a draft, null clears the slot at publish. */
  sealed: Record<string, string | null>;
}
