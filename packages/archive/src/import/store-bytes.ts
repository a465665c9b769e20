import { present } from '@objectsmith/core';
import type { TravellingRows } from '@objectsmith/feature';
import type { JsonObject } from '@objectsmith/spec';
import { damaged, readArchive, type Entry } from '../container/read-archive.js';
import type { Importing } from './importing.js';
import type { Survey } from './survey.js';

/** Hands each feature the bytes of its rows. */
export async function storeBytes(importing: Importing, survey: Survey): Promise<void> {
  let done = 0;
  for await (const [{ bytes }, row, entry] of unclaimed(importing, survey)) {
    await bytes?.write(row, entry.stream(), importing.environment.database);
    importing.options.onProgress?.('Files', ++done);
  }
}

/** Takes the bytes of a failed import back. */
export async function discardBytes(importing: Importing, survey: Survey): Promise<void> {
  for await (const [{ bytes }, row] of unclaimed(importing, survey)) await bytes?.discard(row);
}

/** The bytes whose rows are not stored. Those of another import of the same archive, which has landed, are left alone. */
async function* unclaimed(
  { file, tables, environment }: Importing,
  { mapping }: Survey,
): AsyncGenerator<[TravellingRows, JsonObject, Entry]> {
  let owner: [TravellingRows, JsonObject] | undefined;
  for await (const entry of readArchive(file)) {
    if (entry.section !== 'bytes') continue;
    if (entry.name.endsWith('.ndjson')) {
      const [part, [row]] = [present(tables.get(entry.subject), entry.subject), await entry.rows()];
      owner = row && [part, mapping.row(part, row)];
      continue;
    }
    if (!owner) throw damaged(`${entry.name} belongs to no row`);
    const [{ table }, row] = owner;
    const key = (table.primaryKey ?? ['id']).map((name) => [name, row[name] as string] as const);
    const stored = await environment.database.reader.table(table).count(Object.fromEntries(key));
    if (stored === 0) yield [...owner, entry];
  }
}
