import { resolve } from 'node:path';
import { ObjectsmithError, present, UTC } from '@objectsmith/core';
import type { Database } from '@objectsmith/driver-sql';
import { loadSnapshot } from '@objectsmith/engine';
import type { ArchivePart, Departure } from '@objectsmith/feature';
import { organizationNamed, ORGANIZATIONS, TIME_ZONES } from '@objectsmith/identity';
import type { AccountProofs } from '../account-proofs.js';
import { tenantObjects } from '../carried-fields.js';
import { writeArchive } from '../container/archive-writer.js';
import { FIRST_ENTRY, LAST_ENTRY } from '../container/entry-names.js';
import { FORMAT, type ArchivedObject, type Contents, type Manifest } from '../manifest.js';
import { describeObject } from './describe-object.js';
import { writePackages } from './write-packages.js';
import { writeBytes, writeParts } from './write-parts.js';
import { writePeople } from './write-people.js';
import { writeRecords } from './write-records.js';
import type { Writing } from './writing.js';

export interface ExportOptions {
  /** With false, no member's password hash is in the archive. */
  passwords?: boolean | undefined;
  onProgress?: ((label: string, done?: number, total?: number) => void) | undefined;
}

export interface ExportReport extends Contents {
  file: string;
  organization: Manifest['organization'];
}

/** Writes an organization, named by its slug or id, to a new file. It reads one unchanging view, so the app can go on running. */
export function exportTenant(
  {
    database,
    parts,
    proofs,
  }: { database: Database; parts: readonly ArchivePart[]; proofs: AccountProofs },
  name: string,
  path: string,
  { passwords = true, onProgress = () => undefined }: ExportOptions = {},
): Promise<ExportReport> {
  const file = resolve(path);
  return database.inspect(
    async (store) => {
      const organizationId = await organizationNamed(store, name);
      if (organizationId === undefined) {
        const message = `No organization has the slug or id "${name}".`;
        throw new ObjectsmithError('RESOURCE_NOT_FOUND', message);
      }
      const departure = { store, organizationId, snapshot: await loadSnapshot(store) };
      const manifest = await manifestOf(departure);
      return writeArchive(file, async (writer) => {
        const writing: Writing = { ...departure, writer, contents: noContents(), onProgress };
        await writer.document(FIRST_ENTRY, manifest);
        await writePeople(writing, proofs, passwords);
        await writeRecords(writing, manifest.objects);
        await writeParts(writing, parts);
        await writePackages(writing);
        await writeBytes(writing, parts);
        const { contents } = writing;
        await writer.document(LAST_ENTRY, { entries: writer.entries, contents });
        return { file, organization: manifest.organization, ...contents };
      });
    },
    { view: 'bulk', party: null, unhurried: true },
  );
}

async function manifestOf(departure: Departure): Promise<Manifest> {
  const { store, snapshot, organizationId: id } = departure;
  const organization = present(await store.table(ORGANIZATIONS).first({ id }), 'the organization');
  const { timeZone = UTC } = (await store.table(TIME_ZONES).first({ id })) ?? {};
  const objects: ArchivedObject[] = [];
  for (const carried of tenantObjects(snapshot)) {
    const object = await describeObject(departure, carried);
    if (object.count > 0 || object.fields.some(({ counters }) => counters.length > 0)) {
      objects.push(object);
    }
  }
  const createdAt = new Date().toISOString();
  return { format: FORMAT, createdAt, organization: { ...organization, timeZone }, objects };
}

function noContents(): Contents {
  return {
    members: 0,
    formerMembers: 0,
    records: {},
    rows: {},
    bytes: 0,
    packages: [],
    leftBehind: [],
  };
}
