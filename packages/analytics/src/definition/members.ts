import { fieldOf, lookupTarget, type Registry } from '@objectsmith/registry';
import {
  didYouMean,
  type DatasetDefinition,
  type Dimension,
  type Measure,
} from '@objectsmith/spec';

/** A dataset that is saved, or that a query brings along. */
export type Dataset = Omit<DatasetDefinition, 'name'> & { name?: string };

/** Which of a dataset's members a name has to be. */
export type MemberKind = 'dimension' | 'measure' | 'dimension or measure';

export function membersOf(
  { dimensions = [], measures = [] }: Dataset,
  kind: MemberKind = 'dimension or measure',
): (Dimension | Measure)[] {
  return [...(kind === 'measure' ? [] : dimensions), ...(kind === 'dimension' ? [] : measures)];
}

/** Says that a dataset lacks a member, and what may have been meant. */
export function noSuchMember(dataset: Dataset, kind: MemberKind, name: string): string {
  const names = membersOf(dataset, kind).map((member) => member.name);
  const subject = dataset.name === undefined ? 'The dataset' : `The dataset "${dataset.name}"`;
  return `${subject} has no ${kind} "${name}".${didYouMean(name, names)}`;
}

/** The field that a measure reads. A count of records has none. */
export function fieldOfMeasure({ field, derived }: Measure): string | undefined {
  return derived || field === '*' ? undefined : field;
}

/** The path that a filter means by a name: that of a dimension, unless the object has a field of that name. */
export function pathMeant(dataset: Dataset, name: string, registry: Registry): string {
  const object = lookupTarget(registry, dataset.object);
  if (object && fieldOf(object, name)) return name;
  return dataset.dimensions?.find((dimension) => dimension.name === name)?.field ?? name;
}
