import { filterFault } from '@objectsmith/core';
import {
  dateTokenIssues,
  inDottedName,
  inFilter,
  toObject,
  type Reference,
  type Registry,
  type ResolvedField,
  type TypeRules,
} from '@objectsmith/registry';
import {
  fieldTraits,
  isGroupable,
  isList,
  isSortable,
  issueAt,
  isVirtual,
  LIMITS,
  type DatasetDefinition,
  type Dimension,
  type JsonPath,
  type Measure,
} from '@objectsmith/spec';
import { memberFaults, type Fault } from './member-faults.js';
import { fieldOfMeasure } from './members.js';
import { stepsIn } from './paths.js';

export const datasetRules: TypeRules<DatasetDefinition> = {
  references: datasetReferences,
  check(dataset, { row, registry }) {
    const faults = [...memberFaults(dataset, registry), ...fieldFaults(dataset, registry)];
    return {
      problems: [
        ...faults.map(([path, message]) => issueAt(row, path, 'invalid_dataset', message)),
        ...dateTokenIssues(row, datasetReferences(dataset), registry),
      ],
      warnings: [],
    };
  },
  isIdle: () => false,
  // It is worked out for whoever asks, from the records that they may read.
  reach: () => undefined,
  ownRecords: null,
};

function* datasetReferences(dataset: DatasetDefinition): Generator<Reference> {
  const { object, include = [], filter, dimensions = [], measures = [] } = dataset;
  yield toObject(object, ['object']);
  for (const [at, path] of include.entries()) {
    yield* inDottedName(object, path, ['include', at], { isInferred: true });
  }
  yield* inFilter(object, filter, ['filter']);
  for (const [at, { field }] of dimensions.entries()) {
    yield* inDottedName(object, field, ['dimensions', at, 'field']);
  }
  for (const [at, measure] of measures.entries()) {
    const field = fieldOfMeasure(measure);
    if (field !== undefined) yield* inDottedName(object, field, ['measures', at, 'field']);
    yield* inFilter(object, measure.filter, ['measures', at, 'filter']);
  }
}

function* fieldFaults(dataset: DatasetDefinition, registry: Registry): Generator<Fault> {
  const { object, filter, dimensions = [], measures = [] } = dataset;
  /** A field that does not exist is reported as a reference, and what a formula gives is known only to a query. */
  function pathFault(
    path: string,
    fit: (field: ResolvedField) => string | undefined,
  ): string | undefined {
    const [names, steps] = [path.split('.'), stepsIn(object, path, registry)];
    const field = steps.at(-1)?.field;
    if (names.length > LIMITS.pathHops + 1) {
      return `A path follows at most ${LIMITS.pathHops} lookups.`;
    }
    if (steps.some((step, at) => step.field.name !== names[at])) {
      return `In "${path}", name the lookup itself in place of "parent".`;
    }
    if (!field) return undefined;
    if (steps.length === names.length) return isVirtual(field) ? undefined : fit(field);
    const leadsOn = field.reference !== undefined && !isList(field);
    return leadsOn ? undefined : `In "${path}", "${field.name}" is no lookup of one record.`;
  }
  const at = (path: JsonPath, message: string | undefined): Fault[] =>
    message === undefined ? [] : [[path, message]];

  yield* at(['filter'], filterFault(filter));
  for (const [place, dimension] of dimensions.entries()) {
    const fault = pathFault(dimension.field, (field) => dimensionMisfit(dimension, field));
    yield* at(['dimensions', place, 'field'], fault);
  }
  for (const [place, measure] of measures.entries()) {
    const path = fieldOfMeasure(measure);
    const fault = path && pathFault(path, (field) => measureMisfit(measure, field));
    yield* at(['measures', place, 'field'], fault);
    yield* at(['measures', place, 'filter'], filterFault(measure.filter));
  }
}

function dimensionMisfit({ dateGranularity }: Dimension, field: ResolvedField): string | undefined {
  if (!isGroupable(field)) return `The values of "${field.name}" form no groups.`;
  return dateGranularity && !fieldTraits(field).calendar
    ? `"${field.name}" holds no date, so it takes no "dateGranularity".`
    : undefined;
}

function measureMisfit({ aggregate }: Measure, field: ResolvedField): string | undefined {
  if (!isSortable(field)) return `"${field.name}" holds no single value that a measure could read.`;
  const addsUp = ['number', 'boolean'].includes(fieldTraits(field).holds);
  return (aggregate === 'sum' || aggregate === 'avg') && !addsUp
    ? `"${aggregate}" needs a number, and "${field.name}" is a ${field.type} field.`
    : undefined;
}
