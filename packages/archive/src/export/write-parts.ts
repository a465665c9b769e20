import type { Table } from '@objectsmith/driver-sql';
import type { ArchivePart, TravellingRows } from '@objectsmith/feature';
import type { JsonObject } from '@objectsmith/spec';
import { storageNames } from '../storage-names.js';
import { leaveBehind, type Writing } from './writing.js';

/** A row as it is stored, and as the archive has it. */
type Leaving = [stored: JsonObject, archived: JsonObject];

/** Writes what features keep for the organization, and counts what they leave behind. */
export async function writeParts(writing: Writing, parts: readonly ArchivePart[]): Promise<void> {
  const { store, organizationId, writer, contents } = writing;
  const count = (table: Table): Promise<number> =>
    store.table(table as Table<{ organizationId: string }>).count({ organizationId });
  async function write(
    section: 'tables' | 'entries',
    name: string,
    rows: JsonObject[],
  ): Promise<void> {
    await writer.rows(section, name, rows);
    if (rows.length > 0) contents.rows[name] = (contents.rows[name] ?? 0) + rows.length;
  }
  for (const part of parts) {
    if (part.kind === 'stays') leaveBehind(writing, part.reason, await count(part.tables[0]));
    else if (part.kind === 'entries') {
      for await (const entries of part.leave(writing)) await write('entries', part.name, entries);
    } else {
      const { name } = part.table;
      for await (const batch of leaving(writing, part)) {
        await write(
          'tables',
          name,
          batch.map(([, archived]) => archived),
        );
        const secrets = batch.filter(([stored]) => hasSecret(part, stored)).length;
        leaveBehind(writing, `The secrets in ${name} are in no export.`, secrets);
      }
      const rest = (await count(part.table)) - (contents.rows[name] ?? 0);
      leaveBehind(writing, `Rows of ${name} that belong to nothing in the archive.`, rest);
    }
  }
}

/** Writes the bytes of rows, each after its row. They come last, so that an import's transaction need not read past them. */
export async function writeBytes(writing: Writing, parts: readonly ArchivePart[]): Promise<void> {
  const { store, writer, contents } = writing;
  let done = 0;
  for (const part of parts) {
    if (part.kind !== 'rows' || !part.bytes) continue;
    for await (const batch of leaving(writing, part)) {
      for (const [stored, archived] of batch) {
        await writer.rows('bytes', part.table.name, [archived]);
        const { size, stream } = await part.bytes.read(stored);
        await writer.bytes(part.table.name, size, stream);
        contents.bytes += size;
        writing.onProgress('Files', ++done);
        // A server ends a view that says nothing for long.
        await store.revisions();
      }
    }
  }
}

async function* leaving(writing: Writing, part: TravellingRows): AsyncGenerator<Leaving[]> {
  const { store, snapshot, organizationId } = writing;
  const { table, field } = storageNames(snapshot);
  const names = { table: new Map(table), field: new Map(field) };
  function archived(stored: JsonObject): Leaving[] {
    const row = { ...stored };
    for (const [key, role] of Object.entries(part.roles)) {
      const value = stored[key];
      if (role === 'secret') row[key] = null;
      if ((role !== 'table' && role !== 'field') || typeof value !== 'string') continue;
      const name = names[role].get(value);
      if (name === undefined) return [];
      row[key] = name;
    }
    return [[stored, row]];
  }
  for await (const rows of store.table(part.table).scan({ organizationId })) {
    yield (part.leave ? await part.leave(rows, writing) : rows).flatMap(archived);
  }
}

function hasSecret({ roles }: TravellingRows, row: JsonObject): boolean {
  return Object.keys(roles).some((key) => roles[key] === 'secret' && row[key] !== null);
}
