import { convertValue } from '@objectsmith/cells';
import { parseExpression, remember } from '@objectsmith/core';
import type { ColumnEntry } from '@objectsmith/driver-sql';
import { Fault } from '@objectsmith/engine';
import { RESOLVED_SYSTEM_FIELDS, type ResolvedField } from '@objectsmith/registry';
import { fieldTraits, own, type Json } from '@objectsmith/spec';
import { backfiller } from './backfill-value.js';
import type { RowClues } from './clues.js';
import { rulesOf } from './convert-column.js';
import { replayer, sameValue, type RowValues } from './future-value.js';

// For features that keep values of some time ago: what the changes since would have made of them.

/** A value of some time ago, with what its field's columns from before a conversion then held, by their ids. */
export interface PastValue {
  column: string;
  value: Json;
  earlier?: Record<string, Json>;
}

/** Takes a value through the conversions that lead to another column of its field. */
export function carryValue(
  { column, value, earlier }: PastValue,
  to: ColumnEntry,
  all: readonly ColumnEntry[],
  row: Pick<RowValues, 'createdAt' | 'clues'>,
): Json | Fault {
  const from = all.find(({ id }) => id === column);
  if (!from) {
    // Without its column, nothing says whether it is encrypted.
    if (fieldTraits(to.shape).isSecret) return null;
    return convertValue(value, { type: 'json' }, { type: to.shape.type, multiple: to.shape.list });
  }
  const exact = own(earlier, to.id);
  // A field that is back in an earlier column gets exactly what that held.
  return exact !== undefined && sameValue(replayer(to, from, all)(exact, row), value)
    ? exact
    : replayer(from, to, all)(value, row);
}

/** What the backfill of a column's arrival has read, by the names in it. */
export function inputsOf(
  { arrival }: ColumnEntry,
  all: readonly ColumnEntry[],
): Map<string, ColumnEntry | ResolvedField> {
  return new Map(
    Object.entries(arrival?.backfill?.columns ?? {}).flatMap(([name, id]) => {
      const input = all.find((each) => each.id === id) ?? RESOLVED_SYSTEM_FIELDS.get(id);
      return input ? [[name, input] as const] : [];
    }),
  );
}

const backfillers = new WeakMap<ColumnEntry, ReturnType<typeof backfiller> | undefined>();

/** What a column's field would have given a row on its arrival. `read` takes the id of a column, or the name of a system field. */
export function arrivedValue(
  entry: ColumnEntry,
  all: readonly ColumnEntry[],
  read: (id: string) => Json,
  clues: RowClues,
): Json {
  const { at = '', backfill, fill = null, scale, options } = entry.arrival ?? {};
  const compute = remember(backfillers, entry, () => {
    const formula = backfill && {
      expression: parseExpression(backfill.source),
      inputs: inputsOf(entry, all),
    };
    return (
      formula && backfiller(formula, { ...rulesOf(entry), scale, options }, entry, new Date(at))
    );
  });
  const value = compute?.((input) => read('shape' in input ? input.id : input.name), clues) ?? fill;
  return value instanceof Fault ? null : value;
}
