import { remember, type Access } from '@objectsmith/core';
import {
  and,
  not,
  oneOf,
  or,
  Transaction,
  type Predicate,
  type Source,
} from '@objectsmith/driver-sql';
import type { ObjectModel } from '../model/object-model.js';
import type { ReadContext } from '../record-context.js';
import { findLinks, type Findings } from './narrow-openings.js';
import { Policies } from './policies.js';

// A list is fast only if the database knows whose records it is after. So what a caller's openings link to is
// looked up once, and every list makes sure that the stamps are still those that it was looked up under.

interface Held {
  stamps: string;
  /** Holds while no stamp has changed. */
  proof: Predicate;
  findings: Findings;
  /** By the policies that they narrow, which may end with the clock. */
  narrowed: WeakMap<Policies, Policies>;
}

const held = new WeakMap<Access, Map<ObjectModel, Held>>();

/** A context that finds the same records of an object, and sooner. */
export async function lookAhead(context: ReadContext, object: string): Promise<ReadContext> {
  const model = context.schema.serve(object);
  return hasOpenings(context, model) ? narrow(context, await refresh(context, model)) : context;
}

/**
 * The same for a read that needs no statement to ask for the stamps. It adds `proof` to its first one, and so finds
 * nothing if they have changed. Only then are they asked for.
 */
export async function readAhead<Result extends { records: unknown[] }>(
  context: ReadContext,
  object: string,
  read: (context: ReadContext, proof: Predicate) => Promise<Result>,
): Promise<Result> {
  const model = context.schema.serve(object);
  if (!hasOpenings(context, model)) return read(context, true);
  const last = held.get(context.access)?.get(model);
  const hoped = last && (await read(narrow(context, last), last.proof));
  if (hoped?.records.length) return hoped;
  const current = await refresh(context, model);
  return hoped && current === last ? hoped : read(narrow(context, current), true);
}

function hasOpenings({ policies }: ReadContext, model: ObjectModel): boolean {
  return policies.of(model).standings.some((standing) => standing.openings('read').length > 0);
}

async function refresh(context: ReadContext, model: ObjectModel): Promise<Held> {
  const { access, policies, store } = context;
  const read: [Source, string[]][] = [];
  for (const stampsOf of new Set(policies.setting.shares.map(({ stamps }) => stamps))) {
    const source = stampsOf(access);
    read.push([source, (await store.records.select(source)).flat().map(String).sort()]);
  }
  const stamps = read.map(([, values]) => values).join(';');
  const byModel = remember(held, access, () => new Map());
  const last = byModel.get(model);
  if (last?.stamps === stamps) return last;

  const changed = read.map(([{ table, columns, guard }, values]): Predicate => {
    const isKnown = or(...columns.map((each) => oneOf(each, values)));
    return { kind: 'exists', table, where: and(guard, not(isKnown)) };
  });
  const findings = await findLinks(store, policies.of(model));
  const current = { stamps, proof: not(or(...changed)), findings, narrowed: new WeakMap() };
  // What a transaction sees may yet be rolled back.
  if (!(store instanceof Transaction)) byModel.set(model, current);
  return current;
}

function narrow(context: ReadContext, { findings, narrowed }: Held): ReadContext {
  const { schema, access, policies: whole, now } = context;
  let policies = narrowed.get(whole);
  if (!policies || policies.validUntil < +now) {
    policies = new Policies(schema, access, whole.setting, findings);
    narrowed.set(whole, policies);
  }
  return { ...context, policies };
}
