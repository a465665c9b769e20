import { conditionsOf, ObjectsmithError, UTC, type Clock, type Filter } from '@objectsmith/core';
import type { Grouper, Records } from '@objectsmith/engine';
import type { Registry } from '@objectsmith/registry';
import { fieldTraits, type DatasetSelection, type Json } from '@objectsmith/spec';
import type { Wording } from '@objectsmith/translations';
import { memberFaults } from '../definition/member-faults.js';
import { pathMeant, type Dataset } from '../definition/members.js';
import { axesOf, type Axis } from './axes.js';
import { conditionsIn, filterOf, withoutAsker, withoutToken, type Asker } from './conditions.js';
import { invalidQuery } from './invalid-query.js';
import { columnsOf } from './lines.js';
import { Measuring } from './measuring.js';
import { narrowingOf, rangeCondition, type Narrowing } from './narrowing.js';

/** One caller, under one snapshot. */
export interface Setting {
  records: Records;
  registry: Registry;
  asker: Asker;
  wording: Wording;
}

/** A selection whose names have been checked. */
export interface QueryPlan extends Narrowing {
  grouper: Grouper;
  clock: Clock;
  /** What holds in every period. */
  scope: Filter[];
  axes: Axis[];
  measuring: Measuring;
  columns: string[];
  /** The places among the axes that the rows are grouped by, and then those of each grouping's totals. */
  tables: number[][];
}

export async function planQuery(
  dataset: Dataset,
  selection: DatasetSelection,
  { records, registry, asker, wording }: Setting,
): Promise<QueryPlan> {
  const { timezone, timeDimensions = [], compareTo, totals, order = {} } = selection;
  const clock = { now: new Date(), timeZone: timezone ?? UTC };
  // Without a zone, the engine reads a token by each record's organization.
  const value = (given: Json): Json =>
    withoutAsker(timezone === undefined ? given : withoutToken(given, clock), asker);
  const declared = (filter: Json | undefined): Filter[] =>
    conditionsIn(filter, { field: (name) => name, value });
  const dateField = (name: string): string =>
    dataset.dimensions?.find((dimension) => dimension.name === name)?.field ?? name;

  const asked = conditionsIn(selection.runtimeFilter, {
    field: (name) => pathMeant(dataset, name, registry),
    value,
  });
  // Which fields are hidden depends on the organization that the records are in.
  const pins = asked.filter(
    (each) => each.kind === 'condition' && each.field === 'organization_id',
  );
  const scope = [...declared(dataset.filter), ...pins];
  const grouper = await records.grouper(dataset.object, filterOf(scope), clock.timeZone);
  // A fault tells of the object's fields, so the caller's access to it comes first.
  const [fault] = memberFaults(dataset, registry);
  if (fault) throw invalidQuery(fault[1]);
  const isDate = (field: string): boolean =>
    fieldTraits(grouper.describe(field).rules).calendar !== null;

  const ranges = timeDimensions.flatMap(({ dimension, dateRange }) => {
    const field = dateField(dimension);
    if (isDate(field)) {
      return dateRange === undefined ? [] : [rangeCondition(field, dateRange, clock)];
    }
    throw new ObjectsmithError('INVALID_FIELD', `"${dimension}" holds no date.`, { field });
  });
  const conditions = [...ranges, ...asked.filter((each) => !pins.includes(each))];
  const named = compareTo?.dimension === undefined ? undefined : [dateField(compareTo.dimension)];
  const tested = compareTo ? conditions.flatMap(conditionsOf).map(({ field }) => field) : [];
  const narrowing = narrowingOf(
    conditions,
    compareTo,
    [...new Set(named ?? tested)].filter(isDate),
    clock,
  );

  const axes = axesOf(dataset, selection, grouper, registry, wording);
  const measuring = new Measuring(dataset, selection.measures, registry, ({ filter }) =>
    filter === undefined ? undefined : filterOf(declared(filter)),
  );
  const [names, columns] = [
    axes.map(({ dimension }) => dimension.name),
    columnsOf(measuring, Boolean(compareTo)),
  ];
  const unsorted = Object.keys(order).find((name) => ![...names, ...columns].includes(name));
  if (unsorted !== undefined) {
    throw invalidQuery(
      `Rows sort by the selected dimensions and measures, and "${unsorted}" is none.`,
    );
  }
  const tables = [names, ...(totals?.groupings ?? [])].map((grouping) =>
    [...new Set(grouping)].map((name) => {
      if (names.includes(name)) return names.indexOf(name);
      throw invalidQuery(`Totals go by the selected dimensions, and "${name}" is none.`);
    }),
  );
  return { ...narrowing, grouper, clock, scope, axes, measuring, columns, tables };
}
