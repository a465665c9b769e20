import type { Transaction } from '@objectsmith/driver-sql';
import type { Records, Snapshot } from '@objectsmith/engine';
import type { Notice } from '@objectsmith/notifications';
import type { HttpCall } from '@objectsmith/outbound';
import type { Registry } from '@objectsmith/registry';
import type { Json, JsonObject, Region } from '@objectsmith/spec';
import type { Doer, FlowChain, FlowRunRow } from '../tables.js';
import type { HeldRecord } from './held-records.js';
import type { FlowInput, Subject, Values } from './values.js';
import type { Exit } from './walk.js';

export type RunAs = 'user' | 'system';

/** A call, and the node that waits for its answer. */
export interface NodeCall extends HttpCall {
  doer: Doer;
  /** A `try_catch` around it says whether it is tried again. */
  isAttempted: boolean;
}

/** The run's transaction, for work that is done once. It is in a savepoint, which a failure rolls back. */
export interface NodeScene {
  transaction: Transaction;
  snapshot: Snapshot;
  /** `flow` is the run's own, and `userId` is who began it. */
  run: Pick<FlowRunRow, 'id' | 'flow' | 'organizationId' | 'trigger' | 'recordId' | 'startedAt'> & {
    userId: string | null;
    chain: FlowChain;
  };
  timeZone: string;
  /** The records of the run's organization. `runIdOf` tells of their writes that the run made them. */
  records(runAs: RunAs): Records;
}

export interface WaitScene extends NodeScene {
  /** What `FlowRuns.answer` takes, and what `NodeSupplier.cancelled` gets. */
  waitId: string;
}

/** How a wait begins: with its answer at hand, or with what it waits for. */
export type WaitOpening =
  | { answer: Json }
  | {
      /** Then it ends by itself: a signal's with a failure, any other with the answer null. */
      dueAt?: Date | undefined;
      /** The record whose deletion ends it. The default is the frame's `subject`. */
      about?: Subject | undefined;
      /** For a screen: who has to answer, and what they are shown. */
      userId?: string;
      detail?: Json;
      /** For a signal: its name, which may be empty. */
      signal?: string;
    };

/**
 * What a node has at hand. After a pause or a restart the run is replayed from its start, so a node's `run` is called
 * again and again. All that it does to the world has to go through this frame, which does it only once.
 */
export interface Frame {
  values: Values;
  /** Its flows are those that the run began with. */
  registry: Registry;
  /** The flow that the node is in, which may be a subflow. */
  flowName: string;
  nodeId: string;
  runAs: RunAs;
  /** The labels of the edges that leave the node, in lower case. */
  labels: readonly string[];
  /** The record that the flow is about, if any: the written one, or the one that an action or a caller named. */
  subject: Subject | undefined;
  /** For each visit to a `parallel` that the node is inside of, through subflows too: which of its branches. */
  branches: Readonly<Record<string, number>>;
  /** The run's clock. It stands still between two pauses. */
  now(): Date;
  /** Reads or writes an object's records, whole or not at all, and once in the run. `home` names a new record's organization. */
  withRecords(
    object: string,
    work: (records: Records) => Promise<Json>,
    home?: Json,
  ): Promise<Json>;
  /** Does any other work in the run's transaction, whole or not at all, and once in the run. Its result follows no renames. */
  once(work: (scene: NodeScene) => Promise<Json>): Promise<Json>;
  /** Whether the run may change an object's records. Then it locks those that it reads. */
  mayChange(object: string): boolean;
  /** A record as the run last read it, if it has made a call or paused since, and so has let go of its lock. */
  readBeforeCall(object: string, id: string): HeldRecord | undefined;
  /** Notes that the run itself has changed some fields of some records. */
  wrote(object: string, ids: readonly string[], fields: readonly string[]): void;
  /** Sends a notice in the run's organization, once in the run. It fails if that reaches nobody. */
  notify(notice: Omit<Notice, 'organizationId'>): Promise<Json>;
  /** Makes a call between two transactions, and gives its answer. */
  call(request: Omit<HttpCall, 'secret' | 'key'>): Promise<Json>;
  /**
   * Pauses the run, or this branch of it, and gives the answer: that of `FlowRuns.answer`, or null at `dueAt`.
   *
   * `open` runs in the transaction that stores the pause, once no other branch can go on. Fill in templates and store
   * your own rows there; a `NodeFailure` or a refusal fails the node. It does not run in a replay. It runs again,
   * with another `waitId`, only if the wait was cancelled and the run is then retried or brought back by an undo.
   *
   * @example await frame.wait(() => ({ dueAt: new Date(+frame.now() + 60_000) }));
   */
  wait(open: (scene: WaitScene) => WaitOpening | Promise<WaitOpening>): Promise<Json>;
  /** Has the run leave the node by the edges with one label only. Their conditions still count. */
  leaveBy(exit: Exit): void;
  /** Calls a function of the app's config as the flow's user or the system, whole or not at all, and once in the run. */
  callFunction(name: string, input: () => JsonObject): Promise<Json>;
  runRegion(region: Region): Promise<void>;
  /** Does one round of a loop. If that makes a call or pauses, no later failure takes back what it wrote. */
  asRound(work: () => Promise<void>): Promise<void>;
  /** Reads the records behind the lookups in the node's templates again, after it has set a variable that they use. */
  followAnew(): Promise<void>;
  /**
   * Runs a region, and gives its failure if it has one. What it wrote since its last call or pause is then taken
   * back. Each attempt of one node makes its calls under the same keys, and tries none of them twice.
   */
  attempt(region: Region): Promise<{ nodeId: string; error: Error } | undefined>;
  /** Runs regions in turn, each until it ends or waits, and goes on when all have ended. The first failure ends the others. */
  runBranches(regions: readonly Region[]): Promise<void>;
  /** The flow may pause. */
  runFlow(name: string, input: FlowInput): Promise<JsonObject>;
}
