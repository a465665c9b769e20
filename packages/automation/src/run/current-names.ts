import { groupBy, remember } from '@objectsmith/core';
import { COMMITS, type CommitRow, type StorageMap, type Store } from '@objectsmith/driver-sql';
import type { Engine, Snapshot } from '@objectsmith/engine';
import { Clues } from '@objectsmith/metadata-protocol';
import { isJsonObject, isSystemField, own, type Json, type JsonObject } from '@objectsmith/spec';
import type { FlowWork, TranscriptEntry } from '../tables.js';
import { currentValues } from './current-values.js';

/** What has happened since a revision: the renames, oldest first, and how the storage map stood then. */
interface Since {
  steps: NonNullable<CommitRow['changes']['renames']>[];
  stood: StorageMap;
}

const known = new WeakMap<Snapshot, Map<number, Since>>();

/** Where the records of one organization's run are read. */
export interface Reading {
  store: Store;
  snapshot: Snapshot;
  engine: Engine;
  organizationId: string | null;
}

/** A waiting run's objects and records as a snapshot has them. */
export interface CurrentNames {
  object(name: string): string;
  record(object: string, record: JsonObject): Promise<JsonObject>;
  work(work: FlowWork): Promise<FlowWork>;
  entries(entries: TranscriptEntry[]): Promise<TranscriptEntry[]>;
}

const UNCHANGED: CurrentNames = {
  object: (name) => name,
  record: (_object, record) => Promise.resolve(record),
  work: (work) => Promise.resolve(work),
  entries: (entries) => Promise.resolve(entries),
};

/**
 * The way from the names and types of a revision to those of a snapshot. A waiting run's flow was carried along by
 * each rename since, and so were the permissions that hide fields from it. A field that is gone is left out.
 */
export async function currentNames(
  revision: number | undefined,
  { store, snapshot, engine, organizationId }: Reading,
): Promise<CurrentNames> {
  if (revision === undefined || revision === snapshot.revision) return UNCHANGED;
  const { steps, stood } = await since(revision, store, snapshot);
  const clues = new Clues({ engine, snapshot, organizationId: organizationId ?? undefined });

  const objectNow = (object: string): string =>
    steps.reduce((name, { objects }) => own(objects, name) ?? name, object);
  function recordNow(object: string, record: JsonObject): JsonObject {
    const storage = { then: stood, now: snapshot.storage };
    let name = object;
    let entries = Object.entries(currentValues(storage, object, record, clues.in(organizationId)));
    for (const { objects, fields } of steps) {
      name = own(objects, name) ?? name;
      const renamed = own(fields, name) ?? {};
      const taken = Object.values(renamed);
      entries = entries
        .filter(([field]) => Object.hasOwn(renamed, field) || !taken.includes(field))
        .map(([field, value]) => [own(renamed, field) ?? field, value]);
    }
    const fields = snapshot.registry.object(name)?.fields;
    return Object.fromEntries(
      entries.filter(([field]) => isSystemField(field) || (fields?.has(field) ?? true)),
    );
  }
  function resultNow(object: string, result: Json): Json {
    if (Array.isArray(result)) return result.map((member) => resultNow(object, member));
    return isJsonObject(result) ? recordNow(object, result) : result;
  }
  const workNow = ({ object, ...work }: FlowWork): FlowWork =>
    object === undefined
      ? work
      : {
          ...work,
          object: objectNow(object),
          record: recordNow(object, work.record),
          previous: work.previous && recordNow(object, work.previous),
        };
  const entryNow = ({ object, ...entry }: TranscriptEntry): TranscriptEntry =>
    object === undefined
      ? entry
      : {
          ...entry,
          object: objectNow(object),
          ...('result' in entry && { result: resultNow(object, entry.result) }),
        };

  return {
    object: objectNow,
    record: (object, record) => clues.settle(store, () => recordNow(object, record)),
    work: (work) => clues.settle(store, () => workNow(work)),
    entries: (entries) => clues.settle(store, () => entries.map(entryNow)),
  };
}

/** How the storage map stood at a revision. */
export async function storageAt(
  revision: number,
  store: Store,
  snapshot: Snapshot,
): Promise<StorageMap> {
  return (await since(revision, store, snapshot)).stood;
}

/** The commits are read once for all the runs that waited through the same ones. */
async function since(revision: number, store: Store, snapshot: Snapshot): Promise<Since> {
  const byStart = remember(known, snapshot, () => new Map<number, Since>());
  let found = byStart.get(revision);
  if (!found) {
    const commits = await store
      .table(COMMITS)
      .find(
        { revision: { above: revision } },
        { only: ['revision', 'changes'], orderBy: ['revision'] },
      );
    const landed = commits.filter((commit) => commit.revision <= snapshot.revision);
    const revisions = [...groupBy(landed, (commit) => commit.revision).values()];
    found = {
      // The commits of one revision each tell of all its renames.
      steps: revisions.flatMap(([commit]) => commit?.changes.renames ?? []),
      stood: revisions.reduceRight(
        (storage, together) =>
          storage.with(
            together
              .flatMap(({ changes }) => changes.storage)
              .map(({ before, after }) => ({ before: after, after: before })),
          ),
        snapshot.storage,
      ),
    };
    byStart.set(revision, found);
  }
  return found;
}
