import type { ResolvedField } from '@objectsmith/registry';
import type { AggregateFunction, DateUnit, Json } from '@objectsmith/spec';
import type { ValueRules } from '../values/value-kind.js';

/** What a field or a path ends at. */
export interface PathEnd {
  object: string;
  field: ResolvedField;
  /** Of its values, which a formula or a roll-up works out. */
  rules: ValueRules;
}

/** Something to group by. A record counts once under each member of a list. */
export interface GroupKey {
  field: string;
  /** For a date or a moment: its value is then the first day of its period. */
  period?: DateUnit | undefined;
  /** For a lookup: the field that names the records that it points at. */
  nameField?: string | undefined;
}

/** Something to work out for each group. A field behind a lookup counts once for each record that holds it. */
export interface Figure {
  function: AggregateFunction;
  isDistinct?: boolean;
  field?: string | undefined;
  /** Only the records that pass this count. */
  where?: Json | undefined;
}

/** From each day on, in their order, the value that stands for a date or a moment. */
export type DaySteps = readonly (readonly [from: string, value: string | null])[];

/** Some of the records, grouped by some of the keys. */
export interface Grouping {
  where: Json;
  /** Places among the keys. With none there is one group. */
  by: readonly number[];
  /** By the place of a key: what takes the place of its periods. */
  steps?: ReadonlyMap<number, DaySteps> | undefined;
}

export interface GroupQuery {
  keys: readonly GroupKey[];
  figures: readonly Figure[];
  groupings: readonly Grouping[];
  /** With more groups than this in all, the query is refused. */
  most: number;
}

export type Plain = string | number | boolean | null;

export interface FoundGroup {
  /** In the order of its grouping's keys. */
  values: Plain[];
  /** For each value that is an id: its record's name, if the caller may read that. */
  names: Plain[];
  figures: Plain[];
}
