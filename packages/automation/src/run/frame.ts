import type { Records } from '@objectsmith/engine';
import type { Notice } from '@objectsmith/notifications';
import type { HttpCall } from '@objectsmith/outbound';
import type { Registry } from '@objectsmith/registry';
import type { Json, JsonObject, Region } from '@objectsmith/spec';
import type { HeldRecord } from './held-records.js';
import type { FlowInput, Values } from './values.js';

/** A call, and the node that waits for its answer. */
export interface NodeCall extends HttpCall {
  nodeId: string;
}

/** What a node has at hand. */
export interface Frame {
  values: Values;
  registry: Registry;
  /** Reads or writes an object's records, whole or not at all, and once in the run. `home` names a new record's organization. */
  withRecords(
    object: string,
    work: (records: Records) => Promise<Json>,
    home?: Json,
  ): Promise<Json>;
  /** Whether the run may change an object's records. Then it locks those that it reads. */
  mayChange(object: string): boolean;
  /** A record as the run last read it, if it has made a call since, and so has let go of its lock. */
  readBeforeCall(object: string, id: string): HeldRecord | undefined;
  /** Notes that the run itself has changed some fields of some records. */
  wrote(object: string, ids: readonly string[], fields: readonly string[]): void;
  /** Sends a notice in the run's organization, once in the run. It fails if that reaches nobody. */
  notify(notice: Omit<Notice, 'organizationId'>): Promise<Json>;
  /** Makes a call between two transactions, and gives its answer. */
  call(request: Omit<HttpCall, 'secret' | 'key'>): Promise<Json>;
  /** Runs a region once. If that makes a call, no later failure takes back what it wrote. */
  runRound(region: Region): Promise<void>;
  runFlow(name: string, input: FlowInput): Promise<JsonObject>;
}
