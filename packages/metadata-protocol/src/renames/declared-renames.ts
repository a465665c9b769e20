import { sameJson } from '@objectsmith/spec';

/** The `renamedFrom` of the objects in a change, or of one object's fields, on both sides of it. */
export interface Declarations {
  /** The names to look at, whichever side has them. */
  names: readonly string[];
  /** What a name declares, oldest first; `undefined` where that side lacks the name. */
  before: (name: string) => string[] | undefined;
  after: (name: string) => string[] | undefined;
  /** The names that a live name's storage has had in this environment, declared or not. */
  earlier: (name: string) => readonly string[];
  /** Whether a name after the change and one before it belong to one package. */
  isKin: (name: string, former: string) => boolean;
}

export interface DeclaredRenames {
  /** Each new name with the live one that it takes over. No live name stands here twice. */
  formerNames: Map<string, string>;
  /** The declarations that cannot be followed, each with the reason, which reads on from its name. */
  refused: Map<string, string>;
}

/** The renames that a change declares. A declaration stays in its file, so one that has been followed is passed over. */
export function declaredRenames(declarations: Declarations): DeclaredRenames {
  const { before, after, isKin } = declarations;
  const names = declarations.names.filter(after);
  const found: DeclaredRenames = { formerNames: new Map(), refused: new Map() };
  const taken = new Set<string>();
  function give(name: string, former: string | undefined): void {
    if (former === undefined) return;
    if (isKin(name, former) && !taken.has(former)) {
      found.formerNames.set(name, former);
      taken.add(former);
    } else {
      found.refused.set(
        name,
        `cannot take over "${former}": that belongs to another package, or something else takes its place.`,
      );
    }
  }

  const staying = names.filter(before);
  for (const name of names) if (!before(name)) give(name, predecessor(declarations, name));
  for (const name of staying) {
    const former = newcomer(declarations, name);
    if (former === undefined || !isUnclear(declarations, name, former)) give(name, former);
    else {
      found.refused.set(
        name,
        `was called "${former}" before, so its "renamedFrom" could mean that rename or a new one. Leave the key out, or rename it in two changes, by way of a free name.`,
      );
    }
  }
  // A name whose values move on follows its declaration again, if that leaves no other name bare.
  for (const name of taken) {
    const former = after(name)?.at(-1);
    if (former === undefined || found.formerNames.has(name) || !before(former)) continue;
    if (!taken.has(former) && (!after(former) || found.formerNames.has(former))) give(name, former);
  }
  return found;
}

/** For a new name: the latest of its earlier names that is live. */
function predecessor({ before, after, isKin }: Declarations, name: string): string | undefined {
  const live = after(name)?.filter(before) ?? [];
  const kin = live.filter((former) => isKin(name, former));
  const latest = kin.filter((former) => !kin.some((other) => before(other)?.includes(former)));
  return latest.findLast((former) => !after(former)) ?? latest.at(-1) ?? kin.at(-1) ?? live.at(-1);
}

/** For a name that is live already: another live name, whose values it is now declared to get. */
function newcomer(declarations: Declarations, name: string): string | undefined {
  const { before, after, earlier, isKin } = declarations;
  const [had = [], has = []] = [before(name), after(name)];
  const last = has.at(-1);
  if (last === undefined || sameJson(had, has)) return undefined;
  const isOther = (former: string): boolean => former !== name && before(former) !== undefined;
  if (isOther(last)) {
    const moves = !sameJson(before(last), after(last));
    if (carriesOn(declarations, name, last) || (moves && !had.includes(last))) return last;
  }
  const known = [...had, ...earlier(name)];
  return has
    .slice(has.findLastIndex((former) => known.includes(former)) + 1)
    .findLast((former) => isOther(former) && (former === last || isKin(name, former)));
}

/** Whether a name declares all the earlier names of another, and then that one. */
function carriesOn({ before, after }: Declarations, name: string, former: string): boolean {
  const older = before(former) ?? [];
  return older.length > 0 && sameJson(after(name), [...older, former]);
}

/** Once a swap's declarations are dropped, to declare it again reads just like its history. */
function isUnclear(declarations: Declarations, name: string, former: string): boolean {
  return (
    declarations.after(former) !== undefined &&
    declarations.earlier(name).includes(former) &&
    !carriesOn(declarations, name, former)
  );
}
