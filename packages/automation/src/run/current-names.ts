import { remember } from '@objectsmith/core';
import { COMMITS, type CommitRow, type Store } from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import { isJsonObject, isSystemField, own, type Json, type JsonObject } from '@objectsmith/spec';
import type { FlowWork, TranscriptEntry } from '../tables.js';

type Renames = NonNullable<CommitRow['changes']['renames']>;

const known = new WeakMap<Snapshot, Map<number, Renames[]>>();

/** A waiting run's objects and records as a snapshot names them. */
export interface CurrentNames {
  work(work: FlowWork): FlowWork;
  entry(entry: TranscriptEntry): TranscriptEntry;
}

/**
 * The way from the names of a revision to those of a snapshot. A waiting run's flow was carried along by
 * each rename since, and so were the permissions that hide fields from it. A field that is gone is left out.
 */
export async function currentNames(
  revision: number | undefined,
  store: Store,
  snapshot: Snapshot,
): Promise<CurrentNames> {
  const { registry } = snapshot;
  if (revision === undefined || revision === snapshot.revision) {
    return { work: (work) => work, entry: (entry) => entry };
  }
  const steps = await renamesSince(revision, store, snapshot);

  const objectNow = (object: string): string =>
    steps.reduce((name, { objects }) => own(objects, name) ?? name, object);
  function recordNow(object: string, record: JsonObject): JsonObject {
    let [name, entries] = [object, Object.entries(record)];
    for (const { objects, fields } of steps) {
      name = own(objects, name) ?? name;
      const renamed = own(fields, name) ?? {};
      const taken = Object.values(renamed);
      entries = entries
        .filter(([field]) => Object.hasOwn(renamed, field) || !taken.includes(field))
        .map(([field, value]) => [own(renamed, field) ?? field, value]);
    }
    const fields = registry.object(name)?.fields;
    return Object.fromEntries(
      entries.filter(([field]) => isSystemField(field) || (fields?.has(field) ?? true)),
    );
  }
  function resultNow(object: string, result: Json): Json {
    if (Array.isArray(result)) return result.map((member) => resultNow(object, member));
    return isJsonObject(result) ? recordNow(object, result) : result;
  }

  return {
    work: ({ object, ...work }) =>
      object === undefined
        ? work
        : {
            ...work,
            object: objectNow(object),
            record: recordNow(object, work.record),
            previous: work.previous && recordNow(object, work.previous),
          },
    entry: ({ object, ...entry }) =>
      object === undefined
        ? entry
        : {
            ...entry,
            object: objectNow(object),
            ...('result' in entry && { result: resultNow(object, entry.result) }),
          },
  };
}

/** Oldest first. They are read once for all the runs that waited through the same commits. */
async function renamesSince(
  revision: number,
  store: Store,
  snapshot: Snapshot,
): Promise<Renames[]> {
  const since = remember(known, snapshot, () => new Map());
  let steps = since.get(revision);
  if (!steps) {
    const commits = await store
      .table(COMMITS)
      .find(
        { revision: { above: revision } },
        { only: ['revision', 'changes'], orderBy: ['revision'] },
      );
    // The commits of one revision each tell of all its renames.
    const byRevision = new Map(commits.map((commit) => [commit.revision, commit.changes.renames]));
    steps = [...byRevision.values()].filter((renames) => renames !== undefined);
    since.set(revision, steps);
  }
  return steps;
}
