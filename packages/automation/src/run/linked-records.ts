import { chunks, remember } from '@objectsmith/core';
import type { Records } from '@objectsmith/engine';
import { LIMITS, own, type Json, type JsonObject } from '@objectsmith/spec';
import { isNodeFailure, NodeFailure } from './signals.js';

/** An expression that reads fields behind lookups. `targets` has the object of each, by where its name starts. */
export interface Follower {
  source: string;
  targets: ReadonlyMap<number, string>;
}

/** The records behind the lookups that one step of a flow follows. Expressions do not wait, so these are read first. */
export class LinkedRecords {
  /** By object and id. Null stands for one that the run cannot read. */
  readonly #records = new Map<string, Map<string, JsonObject | null>>();
  /** While expressions are only tried: the ids that they have asked for, by object. */
  #wanted: Map<string, Set<string>> | undefined;

  constructor(private readonly followers: readonly Follower[]) {}

  /** Tries each expression, reads what they asked for, and goes on until they ask for nothing new. */
  async load(
    attempt: (source: string) => unknown,
    read: (object: string, work: (records: Records) => Promise<Json>) => Promise<Json>,
  ): Promise<void> {
    for (let wanted = this.#try(attempt); wanted.size > 0; wanted = this.#try(attempt)) {
      for (const [object, ids] of wanted) {
        const found = (await read(object, (records) =>
          findByIds(records, object, [...ids]),
        )) as JsonObject[];
        const known = remember(this.#records, object, () => new Map());
        for (const id of ids) known.set(id, null);
        for (const record of found) known.set(record.id as string, record);
      }
    }
  }

  /** A field of the record with an id, for the place in an expression that asks for it. */
  follow(source: string, id: string, field: string, at: number): Json {
    const object = this.followers.find((each) => each.source === source)?.targets.get(at);
    if (object === undefined) return null;
    const record = this.#records.get(object)?.get(id);
    if (record === undefined && !this.#wanted) {
      throw new NodeFailure(
        `"${source}" follows a lookup that its own node sets. Set that in a node before.`,
      );
    }
    if (record === undefined && this.#wanted) {
      remember(this.#wanted, object, () => new Set()).add(id);
    }
    const value = record ? own(record, field) : null;
    if (value !== undefined) return value;
    throw new NodeFailure(`"${object}" has no field "${field}" that this run's user may read.`);
  }

  #try(attempt: (source: string) => unknown): Map<string, Set<string>> {
    const wanted = (this.#wanted = new Map<string, Set<string>>());
    for (const { source } of this.followers) {
      try {
        attempt(source);
      } catch (error) {
        // If it matters, it fails again when the node works it out.
        if (!isNodeFailure(error)) throw error;
      }
    }
    this.#wanted = undefined;
    return wanted;
  }
}

/** Those of some records that the run may read. */
export async function findByIds(
  records: Records,
  object: string,
  ids: string[],
): Promise<JsonObject[]> {
  const found: JsonObject[] = [];
  if (!records.describe(object).allows.includes('read')) return found;
  for (const batch of chunks(ids, LIMITS.records)) {
    const query = { where: { id: { $in: batch } }, limit: LIMITS.records, count: false };
    for (let cursor: string | null | undefined; cursor !== null;) {
      const page = await records.find(object, { ...query, cursor });
      found.push(...page.records);
      cursor = page.nextCursor;
    }
  }
  return found;
}
