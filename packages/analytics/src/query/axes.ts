import { nameFieldOf } from '@objectsmith/cells';
import { Day } from '@objectsmith/core';
import type { Grouper, GroupKey, PathEnd, Plain } from '@objectsmith/engine';
import { lookupTarget, type Registry } from '@objectsmith/registry';
import {
  fieldTraits,
  type DatasetSelection,
  type Dimension,
  type Granularity,
  type Json,
} from '@objectsmith/spec';
import type { Wording } from '@objectsmith/translations';
import { noSuchMember, type Dataset } from '../definition/members.js';
import { invalidQuery } from './invalid-query.js';
import { periodDays, periodName } from './periods.js';

/** A dimension that a query groups by. */
export interface Axis extends GroupKey {
  dimension: Dimension;
  end: PathEnd;
  period: Granularity | undefined;
  /** That of its field. */
  label: string | undefined;
  /** The label of each option, in their order. */
  options: ReadonlyMap<string, string>;
}

/** The selected dimensions, and then those that `timeDimensions` gives a granularity. */
export function axesOf(
  dataset: Dataset,
  selection: DatasetSelection,
  grouper: Grouper,
  registry: Registry,
  wording: Wording,
): Axis[] {
  const { dimensions = [], timeDimensions = [], dateGranularity } = selection;
  const cut = timeDimensions.filter(({ granularity }) => granularity !== undefined);
  return [...new Set([...dimensions, ...cut.map(({ dimension }) => dimension)])].map((name) => {
    const dimension = dataset.dimensions?.find((each) => each.name === name);
    if (!dimension) throw invalidQuery(noSuchMember(dataset, 'dimension', name));
    const end = grouper.describe(dimension.field);
    const asked = cut.find((each) => each.dimension === name)?.granularity;
    const usual = dateGranularity ?? dimension.dateGranularity ?? 'day';
    const shown = wording.field(end.object, { ...end.field, options: end.rules.options });
    return {
      dimension,
      end,
      label: shown.label,
      field: dimension.field,
      period: asked ?? (fieldTraits(end.rules).calendar ? usual : undefined),
      nameField: nameFieldBehind(end, registry),
      options: new Map(shown.options?.map(({ value, label }) => [value, label ?? value])),
    };
  });
}

function nameFieldBehind({ field }: PathEnd, registry: Registry): string | undefined {
  const target = lookupTarget(registry, field.reference ?? '');
  if (!target) return undefined;
  const { name, definition, fields } = target;
  return nameFieldOf({ name, nameField: definition.nameField, fields: [...fields.values()] })?.name;
}

/** What tells a group from the others. A bucket goes by its name. */
export function keyOn({ period }: Axis, value: Plain): Plain {
  return period && typeof value === 'string' ? periodName(new Day(value), period) : value;
}

/** What a row shows for a value. `name` is that of a lookup's record. */
export function labelOn(axis: Axis, value: Plain, name: Plain): Plain {
  if (name !== null && name !== '') return name;
  return (typeof value === 'string' ? axis.options.get(value) : undefined) ?? keyOn(axis, value);
}

/** The filter for the records of a group. */
export function filterOn({ field, period }: Axis, value: Plain): Json {
  if (!period || typeof value !== 'string') return { [field]: value };
  const { from, to } = periodDays(new Day(value), period);
  return { [field]: { $between: [from, to] } };
}
