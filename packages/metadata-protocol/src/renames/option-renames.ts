import type { ColumnEntry } from '@objectsmith/driver-sql';
import type { ResolvedField } from '@objectsmith/registry';
import { fieldTraits, formerNamesOf, sameJson } from '@objectsmith/spec';
import { goesBack as isGoingBack, type Matching } from '../storage/matching.js';

type Options = Pick<ResolvedField, 'type' | 'options'>;

/**
 * Old values of a field's options with their new ones. Where an option that stays takes others in, it
 * stands for itself too. A declaration stays in its file, so one that has been followed is passed over.
 * A change that `goesBack` also reads the declarations that it leaves, backwards.
 */
export function optionRenames(
  previous: Options | undefined,
  field: Options,
  goesBack: boolean,
): Map<string, string> {
  const [had, has] = [declarationsOf(previous), declarationsOf(field)];
  const isClosed = previous !== undefined && fieldTraits(previous).needs === 'options';
  const renames = new Map<string, string>();
  for (const [value, formers] of has) {
    const comesBack = formers.includes(value) && !sameJson(had.get(value), formers);
    for (const former of formers.filter((each) => each !== value)) {
      const isFollowed = [value, ...formers].some((each) => had.get(each)?.includes(former));
      const isNew = !isFollowed || (comesBack && former === formers.at(-1));
      const isThere = had.has(former)
        ? isNew || !has.has(former)
        : isNew && !isClosed && !has.has(former);
      if (isThere) renames.set(former, value);
    }
  }

  const claimed = new Set([...had].flatMap(([value, all]) => all.filter((each) => each !== value)));
  for (const [value, formers] of goesBack ? had : []) {
    const isLeft = !has.has(value) || claimed.has(value);
    const former = formers.find((each) => has.has(each) && !has.get(value)?.includes(each));
    if (isLeft && former !== undefined && !renames.has(value)) renames.set(value, former);
  }
  for (const value of [...renames.values()]) {
    if (had.has(value) && !renames.has(value)) renames.set(value, value);
  }
  return renames;
}

/** The same for a field whose latest values are in a column. One that an undo brings back is as it was. */
export function renamedOptionsOf(
  matching: Matching,
  field: ResolvedField,
  source: ColumnEntry | undefined,
  previous: ResolvedField | undefined,
): Map<string, string> {
  const goesBack = isGoingBack(matching);
  return source && (previous ?? !goesBack)
    ? optionRenames(previous, field, goesBack)
    : new Map<never, never>();
}

function declarationsOf(field: Options | undefined): Map<string, string[]> {
  return new Map(field?.options?.map((option) => [option.value, formerNamesOf(option)]));
}
