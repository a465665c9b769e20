import type { Scope } from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import type { Records } from '@objectsmith/engine';
import type { Json, JsonObject, JsonPath } from '@objectsmith/spec';

/** An open transaction, and the records in it as a function may reach them. */
export interface FunctionStage {
  transaction: Transaction;
  records: Records;
}

/** For work that is too long for one transaction: each write opens its own. */
export interface FunctionStages {
  reader: Records;
  open<Result>(work: (stage: FunctionStage) => Promise<Result>): Promise<Result>;
}

/** One call of a function. It acts as whoever the `records` of its `reach` are for. */
export interface FunctionCall {
  reach: FunctionStage | FunctionStages;
  input: JsonObject;
  /** The record that it is invoked on, as its user may see it. */
  record?: JsonObject | undefined;
  /** As `userIn` gives it. */
  user?: Scope['user'];
  organizationId: string | null;
  /** The same for every try at this call, and for no other call. */
  key: string;
  /** In the place of the function's own. */
  timeoutMs?: number;
  /** Hears the id of each record that the function is given by its `records`. */
  onRead?: (id: string) => void;
  /** Ends the call early. It then throws the signal's reason. */
  stopping?: AbortSignal;
}

/**
 * The functions of the app's config. They run in the server's process, so under a wall
 * no item that a tenant can write may call one.
 */
export interface FunctionCaller {
  has(name: string): boolean;
  /**
   * Gives what the function returns. In an open transaction its writes land whole or not at all. A function that is missing, refuses
   * its input, throws or runs out of time gives a refusal, in words fit for users. Any other error is the server's.
   */
  call(name: string, call: FunctionCall): Promise<Json>;
}

/** A place in an item that names a function. */
export interface FunctionMention {
  name: string;
  path: JsonPath;
}
