import { formerNamesOf, renamedFromOf, type FieldDefinition } from '@objectsmith/spec';

export type Option = NonNullable<FieldDefinition['options']>[number];

/** The published values whose records a draft's option is declared to take over. */
export function takenOverBy(option: Option, published: readonly Option[]): string[] {
  const same = published.find(({ value }) => value === option.value);
  return formerNamesOf(option).filter(
    (former) =>
      published.some(({ value }) => value === former) &&
      !formerNamesOf(same ?? {}).includes(former),
  );
}

/** For each option of a draft, the value under which it is published, if it is. */
export function originsOf(
  options: readonly Option[],
  published: readonly Option[],
): (string | undefined)[] {
  const moved = options.flatMap((option) => takenOverBy(option, published));
  return options.map((option) =>
    published.some(({ value }) => value === option.value) && !moved.includes(option.value)
      ? option.value
      : takenOverBy(option, published)[0],
  );
}

/** An option that does, or does not, take over the records of an earlier value. */
export function takingOver(option: Option, former: string, does: boolean): Option {
  const others = formerNamesOf(option).filter((each) => each !== former);
  return { ...option, renamedFrom: renamedFromOf(does ? [...others, former] : others) };
}

/** An option with another value. A published one declares that, so that its records follow. */
export function withValue(option: Option, origin: string | undefined, value: string): Option {
  return {
    ...(origin === undefined ? option : takingOver(option, origin, value !== origin)),
    value,
  };
}

/** Options without the old claims on a value that another now takes over. Those were about records that have moved on. */
export function withoutOldClaims(
  options: readonly Option[],
  published: readonly Option[],
): Option[] {
  const origins = originsOf(options, published);
  const moving = origins.filter((origin, at) => origin !== options[at]?.value);
  return options.map((option, at) =>
    formerNamesOf(option)
      .filter((former) => moving.includes(former) && ![origins[at], option.value].includes(former))
      .reduce((rest, former) => takingOver(rest, former, false), option),
  );
}
