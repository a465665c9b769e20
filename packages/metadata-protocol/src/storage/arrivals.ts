import type { Arrival } from '@objectsmith/driver-sql';
import { embeddedSource, isSystemField } from '@objectsmith/spec';
import { arrivalFillOf } from '../rows/fills.js';
import type { ColumnBinding, TableBinding } from './table-binding.js';

type Table = Pick<TableBinding, 'columns' | 'stale'>;

/** Notes in the column of a field that arrives, or returns, what it gives the rows that are there. */
export function withArrival(table: Table, binding: ColumnBinding, at: string): ColumnBinding {
  const { field, source, workedOut } = binding;
  const [fill, backfill] = [arrivalFillOf(field), replayOf(table, binding)];
  if (workedOut || source?.retired === null || (!backfill && fill === null)) return binding;
  const { scale, options } = field;
  const arrival = { at, since: source?.retired.at, fill, backfill, scale, options };
  return { ...binding, entry: { ...binding.entry, arrival } };
}

/** A backfill, or a default that is an expression, unless it reads what is not stored. */
function replayOf(
  { columns, stale }: Table,
  { field, backfill }: ColumnBinding,
): Arrival['backfill'] {
  const ofDefault = field.expression ? undefined : stale.find(({ name }) => name === field.name);
  const source = backfill?.source ?? (ofDefault && embeddedSource(field.defaultValue));
  const inputs = backfill
    ? [...backfill.inputs].map(
        ([name, input]) => [name, 'shape' in input ? input.id : input.name] as const,
      )
    : (ofDefault?.inputs ?? []).map(
        (name) =>
          [name, columns.find((each) => each.field.name === name)?.entry.id ?? name] as const,
      );
  const readsFormula = backfill
    ? [...backfill.inputs.values()].some(
        (input) => !('shape' in input) && !isSystemField(input.name),
      )
    : ofDefault?.readsFormula;
  if (source === undefined || readsFormula) return undefined;
  const replaces = (backfill?.removed ?? []).map(({ column }) => column.fieldId);
  return { source, columns: Object.fromEntries(inputs), replaces };
}
