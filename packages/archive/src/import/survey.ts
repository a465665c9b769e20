import { remember } from '@objectsmith/core';
import type { Snapshot } from '@objectsmith/engine';
import type { JsonObject } from '@objectsmith/spec';
import { carriedObject } from '../carried-fields.js';
import { LAST_ENTRY } from '../container/entry-names.js';
import { damaged, readArchive, type Entry } from '../container/read-archive.js';
import {
  EndSchema,
  PersonSchema,
  SharedRecordSchema,
  type Contents,
  type Manifest,
} from '../manifest.js';
import { rowChecker, unknownHere } from './check-rows.js';
import { checkValues } from './check-values.js';
import { findHome, type Home } from './find-home.js';
import { fitObject, type FittedObject } from './fit-object.js';
import type { Importing } from './importing.js';
import { Mapping } from './mapping.js';
import { matchPeople, type MatchedPerson } from './match-people.js';
import { matchShared } from './match-shared.js';
import { NamedIds, type OutdatedItem } from './named-ids.js';
import { Problems } from './problems.js';
import { readManifest } from './read-manifest.js';
import { TakenIds } from './taken-ids.js';

/** An archive that has been read to its end, and fits. */
export interface Survey {
  manifest: Manifest;
  contents: Contents;
  home: Home;
  objects: ReadonlyMap<string, FittedObject>;
  people: readonly MatchedPerson[];
  mapping: Mapping;
  hasNewIds: boolean;
  outdated: OutdatedItem[];
}

/** Reads a whole archive and writes nothing. It refuses one that is damaged, or names all that does not fit. */
export async function surveyArchive(importing: Importing): Promise<Survey> {
  const { environment, file, options } = importing;
  const manifest = await readManifest(file);
  const [store, snapshot, problems] = [
    environment.database.reader,
    environment.current,
    new Problems(),
  ];
  const { organization } = manifest;
  const home = await findHome(store, environment.tenancy, organization, options.slug, problems);
  const objects = fitObjects(snapshot, manifest, problems);
  const taken = new TakenIds(store, snapshot, [...importing.tables.values()], home.id);
  const named = new NamedIds(snapshot.registry);
  const checkRows = rowChecker(snapshot, problems);
  const people: MatchedPerson[] = [];
  const shared = new Map<string, Map<string, string>>();
  const total = manifest.objects.reduce((sum, { count }) => sum + count, 0);
  let [entries, records] = [0, 0];
  let contents: Contents | undefined;

  async function take(entry: Entry, rows: JsonObject[]): Promise<void> {
    const { section, subject } = entry;
    const part = importing.tables.get(subject);
    if (section === 'people') {
      const batch = entry.checked(PersonSchema.array(), rows);
      people.push(...(await matchPeople(store, batch, importing, problems)));
    } else if (section === 'records') {
      const object = objects.get(subject);
      if (object) checkValues(object, rows, problems);
      if (object) await taken.inRecords(object, rows);
      named.note(rows);
      if (manifest.objects.some(({ name }) => name === subject)) records += rows.length;
      else throw damaged(`it does not describe "${subject}"`);
      options.onProgress?.('Checking', records, total);
    } else if (section === 'shared') {
      const carried = carriedObject(snapshot, subject);
      // Otherwise the lookup does not fit, which has been noted.
      if (carried?.object.tenanted !== false) return;
      const batch = entry.checked(SharedRecordSchema.array(), rows);
      const found = remember(shared, subject, () => new Map());
      await matchShared(store, carried, batch, found, problems);
    } else if (part && (section === 'tables' || (section === 'bytes' && part.bytes))) {
      checkRows(part, rows);
      named.note(rows, part);
      await taken.inRows(part, rows);
    } else if (section !== 'entries' || !importing.entries.has(subject)) {
      problems.add(unknownHere(`${section}/${subject}`));
    }
  }

  for await (const entry of readArchive(file)) {
    if (contents) throw damaged('it goes on past its end');
    if (entry.name === LAST_ENTRY) {
      const end = entry.checked(EndSchema, await entry.document());
      if (end.entries === entries && records === total) contents = end.contents;
    } else if (entry.name.endsWith('.ndjson')) await take(entry, await entry.rows());
    entries++;
  }
  if (!contents) throw damaged('a part of it is missing');
  problems.refuseIfAny();

  const users = new Map(people.map(({ id, userId }) => [id, userId]));
  const hasNewIds = taken.isAny;
  const mapping = new Mapping(snapshot, { organizationId: home.id, hasNewIds, users, shared });
  const outdated = named.outdated(people, mapping);
  return { manifest, contents, home, objects, people, mapping, hasNewIds, outdated };
}

function fitObjects(
  snapshot: Snapshot,
  { objects, organization }: Manifest,
  problems: Problems,
): Map<string, FittedObject> {
  return new Map(
    objects.flatMap((object) => {
      const fitted = fitObject(snapshot, object, organization.timeZone, problems);
      return fitted ? [[object.name, fitted]] : [];
    }),
  );
}
