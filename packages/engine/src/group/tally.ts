import {
  choice,
  column,
  constant,
  type Aggregate,
  type ColumnType,
  type Operand,
  type Predicate,
  type Source,
  type SqlValue,
  type Stage,
} from '@objectsmith/driver-sql';
import { fieldTraits } from '@objectsmith/spec';
import type { Criteria } from '../query/criteria.js';
import { WHOLE_NUMBER } from '../query/term.js';
import { totalTerm } from '../query/total-term.js';
import { columnTypeOf } from '../values/field-values.js';
import type { Figure, Plain } from './group-query.js';
import { plainOperand, type Slot } from './slots.js';

/** A figure as the database works it out. */
export interface Tally {
  aggregate: Aggregate;
  column: ColumnType;
  /** The lookup, or path of lookups, whose records each count once. It is empty for the records that are grouped. */
  holder: string;
  decode(stored: SqlValue): Plain;
}

export function tallyOf(figure: Figure, criteria: Criteria): Tally {
  const { function: work, isDistinct, field, where } = figure;
  const term = totalTerm({ function: work, field, alias: work }, (name) => {
    const of = criteria.plainTerm(name, 'INVALID_FIELD');
    // A checkbox is stored as 1 or 0, so its sum is a count and its average a share.
    const isTicks = fieldTraits(of.rules).holds === 'boolean' && (work === 'sum' || work === 'avg');
    return isTicks ? { ...of, rules: WHOLE_NUMBER } : of;
  });
  const counts = where === undefined || criteria.bind(where);
  const value = term.of && plainOperand(term.of);
  const of = counts === true ? value : choice(counts, value ?? constant(1));
  const mindsRepeats = !isDistinct && work !== 'min' && work !== 'max';
  return {
    aggregate: { ...term.operand, of, isDistinct },
    column: columnTypeOf(term.rules),
    holder: mindsRepeats ? (field?.split('.').slice(0, -1).join('.') ?? '') : '',
    decode: (stored) => term.decode(stored) as Plain,
  };
}

/** Some records, and the id of what counts once in each group, unless that is each of them. */
export interface Counted extends Omit<Source, 'columns'> {
  where: Predicate;
  holder: Operand | undefined;
}

/** A row for each group: its slots, and then its tallies. */
export function tallied(
  { where, holder, ...table }: Counted,
  slots: readonly Slot[],
  tallies: readonly Tally[],
): Stage {
  const read = (others: readonly Operand[], groups: number): Stage => {
    const columns = [...slots.map(({ operand }) => operand), ...others];
    return { kind: 'table', source: { ...table, columns }, where, groups };
  };
  const aggregates = tallies.map(({ aggregate }) => aggregate);
  const hasLists = slots.some(({ isList }) => isList);
  if (!holder && !hasLists) return read(aggregates, slots.length);

  // Many records may lead to one holder, and a list may hold a member twice. So each holder first gets one row in each group.
  const values = [holder ?? column('id'), ...aggregates.map(({ of }) => of ?? constant(1))];
  const isList = [...slots.map((slot) => slot.isList === true), ...values.map(() => false)];
  const rows: Stage = hasLists
    ? { kind: 'members', from: read(values, 0), isList }
    : read(values, 0);
  const keys = slots.map((slot, at) => column(`c${at}`, slot.column));
  const valueAt = (at: number): Operand => column(`c${slots.length + 1 + at}`);
  const once: Stage = {
    kind: 'select',
    from: [rows],
    columns: [
      ...keys,
      column(`c${slots.length}`),
      ...aggregates.map((_, at): Aggregate => ({
        kind: 'aggregate',
        function: 'max',
        of: valueAt(at),
      })),
    ],
    groups: slots.length + 1,
  };
  const totals = aggregates.map((aggregate, at) => ({ ...aggregate, of: valueAt(at) }));
  return { kind: 'select', from: [once], columns: [...keys, ...totals], groups: slots.length };
}
