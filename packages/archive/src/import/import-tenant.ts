import { ObjectsmithError } from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import type { ArchivePart } from '@objectsmith/feature';
import type { Contents } from '../manifest.js';
import type { Importing, ImportOptions, Target } from './importing.js';
import { makeRoom } from './make-room.js';
import type { OutdatedItem } from './named-ids.js';
import { refuseStrays } from './refuse-strays.js';
import { discardBytes, storeBytes } from './store-bytes.js';
import { storeOrganization } from './store-organization.js';
import { storeRows } from './store-rows.js';
import { surveyArchive, type Survey } from './survey.js';

export type { ImportOptions };

export interface ImportReport extends Contents {
  organization: { id: string; slug: string };
  /** Some of the archive's ids were taken here, so all records have others. */
  hasNewIds: boolean;
  /** The items that name something of the archive by an id which it does not have here. */
  outdated: OutdatedItem[];
  /** How many sample records made way. */
  replaced: number;
  /** The addresses of members who had an account here. It is as it was. */
  joined: string[];
  /** Those of new accounts that cannot sign in until their password is reset. */
  withoutPassword: string[];
}

/** Brings an archive into an environment, whole or not at all. No hook, rule or flow runs. */
export async function importTenant(
  { parts, ...target }: Target & { parts: readonly ArchivePart[] },
  file: string,
  options: ImportOptions = {},
): Promise<ImportReport> {
  const importing: Importing = {
    ...target,
    file,
    options,
    tables: new Map(
      parts.flatMap((part) => (part.kind === 'rows' ? [[part.table.name, part]] : [])),
    ),
    entries: new Map(parts.flatMap((part) => (part.kind === 'entries' ? [[part.name, part]] : []))),
  };
  const survey = await surveyArchive(importing);
  const hasBytes =
    !options.dryRun &&
    [...importing.tables].some(([name, { bytes }]) => bytes && survey.contents.rows[name]);
  try {
    // Outside the transaction, which on SQLite keeps every other writer waiting.
    if (hasBytes) await storeBytes(importing, survey);
    const replaced = await target.environment.write(
      (transaction, snapshot) => {
        const work = (): Promise<number> => land(importing, survey, transaction, snapshot);
        return options.dryRun ? transaction.rehearse(work) : work();
      },
      // A write is refused for a party that does not exist, as a new organization does not until the end.
      { long: { bytes: Infinity }, party: survey.home.exists ? survey.home.id : null },
    );
    return reportOf(survey, replaced);
  } catch (error) {
    if (hasBytes) await discardBytes(importing, survey);
    throw error;
  }
}

async function land(
  importing: Importing,
  survey: Survey,
  transaction: Transaction,
  snapshot: Snapshot,
): Promise<number> {
  const { environment, engine } = importing;
  const { home, mapping } = survey;
  if (snapshot.revision !== mapping.snapshot.revision || environment.watchesIn(transaction)) {
    throw new ObjectsmithError(
      'RESOURCE_CONFLICT',
      'The metadata is being changed. Nothing was imported: try again when that has ended.',
    );
  }
  await transaction.takeTurn('archive', home.id);
  const rows = engine.rowsAsStored(transaction, snapshot, home.id, {
    kind: 'archive',
    isQuiet: true,
  });
  const replaced = home.exists ? await makeRoom(importing, survey, transaction, rows) : 0;
  await storeRows(importing, survey, transaction, rows);
  for (const part of importing.tables.values()) await refuseStrays(transaction, part, mapping);
  await storeOrganization(importing.identity, survey, transaction);
  return replaced;
}

function reportOf(survey: Survey, replaced: number): ImportReport {
  const { home, contents, people, hasNewIds, outdated } = survey;
  const members = people.flatMap(({ membership, hasAccount }) =>
    membership ? [{ ...membership, hasAccount }] : [],
  );
  return {
    organization: { id: home.id, slug: home.slug },
    ...contents,
    hasNewIds,
    outdated,
    replaced,
    joined: members.filter(({ hasAccount }) => hasAccount).map(({ email }) => email),
    withoutPassword: members
      .filter(({ hasAccount, passwordHash }) => !hasAccount && passwordHash === null)
      .map(({ email }) => email),
  };
}
