import type { Scope } from '@objectsmith/core';
import type { FlowChain, Transaction } from '@objectsmith/driver-sql';
import type { Registry } from '@objectsmith/registry';
import type { HookRecords, JsonObject, WriteAction } from '@objectsmith/spec';
import type { WriteContext } from '../record-context.js';
import type { Hooks } from './hooks.js';

/** A write that is stored and not yet committed. */
export interface StoredWrite {
  /** The whole record; for a delete, as it last stood. */
  record: JsonObject;
  previous: JsonObject | undefined;
  object: string;
  /** The revision of the schema that it was written under. */
  revision: number;
  organizationId: string | null;
  user: Scope['user'];
  /** The flow runs that led to it, if any did. */
  chain: FlowChain | undefined;
  transaction: Transaction;
}

/** Gives what is to hear of one kind of write, if anything is. Seeds, and updates that change nothing, are not told. */
export type ListenerSource = (
  registry: Registry,
  object: string,
  action: WriteAction,
) => ((write: StoredWrite) => Promise<void>) | undefined;

/** What a write sets off. */
export interface Reactions {
  hooks: Hooks;
  listenerFor: ListenerSource;
  /** The records that a hook of the config reaches during a write. */
  recordsFor(context: WriteContext, organizationId: string | null): HookRecords;
}
