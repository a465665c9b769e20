import type { Records } from '@objectsmith/engine';
import type { Registry } from '@objectsmith/registry';
import type { Json, JsonObject, Region } from '@objectsmith/spec';
import type { HttpCall } from '../http/call-out.js';
import type { Values } from './values.js';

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
  /** Makes a call between two transactions, and gives its answer. */
  call(request: Omit<HttpCall, 'nodeId' | 'secret' | 'key'>): Promise<Json>;
  runRegion(region: Region): Promise<void>;
  runFlow(name: string, input: JsonObject): Promise<JsonObject>;
}
