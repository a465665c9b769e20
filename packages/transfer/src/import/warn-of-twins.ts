import { isRefusal } from '@objectsmith/core';
import type { Records } from '@objectsmith/engine';
import { fieldTraits, isList, own } from '@objectsmith/spec';
import type { Row, RowQueue } from '../files/row-queue.js';
import { readRow } from './read-row.js';
import type { Survey } from './survey-file.js';

const SAMPLE = { rows: 20, columns: 8 };

/** A warning if some of a file's first rows are like stored records, and would be made a second time. */
export async function warnOfTwins(
  records: Records,
  survey: Survey,
  queue: RowQueue,
): Promise<string | undefined> {
  const { object, keys, columns, total } = survey;
  const names = columns
    .map(({ field }) => field)
    .filter((field) => fieldTraits(field).isComparable && !isList(field) && !field.reference)
    .filter(({ name, hiddenIn }) => hiddenIn === 'none' && name !== 'id')
    .slice(0, SAMPLE.columns)
    .map(({ name }) => name);
  if (keys.length > 0 || !object.allows.includes('read')) return undefined;

  const first: Row[] = [];
  for await (const rows of queue.batches(...survey.stretch)) {
    first.push(...rows.filter(({ row }) => row <= total));
    if (first.length >= SAMPLE.rows) break;
  }
  const sample = first
    .slice(0, SAMPLE.rows)
    .map((row) => [...readRow(columns, row).values])
    .map((values) => values.filter(([name, value]) => names.includes(name) && value !== null))
    .filter(({ length }) => length > 0);
  if (sample.length === 0) return undefined;
  const where = {
    $or: sample.map((values) => ({ $and: values.map(([name, $eq]) => ({ [name]: { $eq } })) })),
  };
  try {
    const page = await records.find(object.name, { where, fields: names, count: false });
    const twins = sample.filter((values) =>
      page.records.some((record) => values.every(([name, value]) => own(record, name) === value)),
    );
    if (twins.length === 0) return undefined;
    return `${twins.length} of the ${sample.length} rows that were compared would be stored a second time: records with their values exist. To update them instead, set "matchFields".`;
  } catch (error) {
    // A value that no filter takes is in no record.
    if (isRefusal(error) && error.code === 'INVALID_FILTER') return undefined;
    throw error;
  }
}
