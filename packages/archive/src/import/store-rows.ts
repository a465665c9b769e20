import { present } from '@objectsmith/core';
import { UniqueViolation, type Transaction } from '@objectsmith/driver-sql';
import type { StoredRows } from '@objectsmith/engine';
import { own, type Json, type JsonObject } from '@objectsmith/spec';
import { readArchive } from '../container/read-archive.js';
import type { FittedObject } from './fit-object.js';
import type { Importing } from './importing.js';
import type { Mapping } from './mapping.js';
import { refusal } from './problems.js';
import type { Survey } from './survey.js';

/** Stores an archive's records and counters, and what features keep. Ids are known beforehand, so lookups need no order. */
export async function storeRows(
  { file, options, tables, entries }: Importing,
  { manifest, objects, mapping }: Survey,
  transaction: Transaction,
  stored: StoredRows,
): Promise<void> {
  const total = manifest.objects.reduce((sum, { count }) => sum + count, 0);
  let done = 0;
  for await (const entry of readArchive(file)) {
    const { section, subject } = entry;
    if (section === 'bytes') break;
    if (!entry.name.endsWith('.ndjson')) continue;
    if (section === 'records') {
      const [object, records] = [present(objects.get(subject), subject), await entry.rows()];
      const values = records.map((record) => valuesOf(object, record, mapping));
      await stored.insert(subject, values).catch(nameClash(subject, object));
      options.onProgress?.('Importing', (done += records.length), total);
    } else if (section === 'tables') {
      const part = present(tables.get(subject), subject);
      const rows = (await entry.rows()).map((row) => mapping.row(part, row));
      await transaction.table(part.table).insert(rows).catch(nameClash(subject));
    } else if (section === 'entries') {
      await present(entries.get(subject), subject).arrive(await entry.rows(), mapping, transaction);
    }
  }
  for (const { fieldId, archived, definition } of [...objects.values()].flatMap(
    ({ fields }) => fields,
  )) {
    for (const { series, last } of archived?.counters ?? []) {
      await transaction.raiseCounter({ fieldId, series }, mapping.organizationId, last);
      if (definition.unique !== 'global') continue;
      await transaction.raiseCounter({ fieldId, series }, null, last);
    }
  }
}

function valuesOf(
  { fields }: FittedObject,
  record: JsonObject,
  mapping: Mapping,
): Map<string, Json> {
  const values = new Map<string, Json>([['organization_id', mapping.organizationId]]);
  for (const field of fields) {
    const { name, archived, fill } = field;
    values.set(name, archived ? mapping.inField(field, own(record, name) ?? null) : fill);
  }
  return values;
}

function nameClash(subject: string, object?: FittedObject): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof UniqueViolation)) throw error;
    const names = error.columns
      .filter((column) => column !== 'organization_id')
      .map((column) => object?.fields.find((field) => field.column === column)?.name ?? column);
    throw refusal(
      `"${names.join('" and "')}" of "${subject}" must be unique here, and a value of the archive is taken.`,
    );
  };
}
