import { groupBy } from '@objectsmith/core';
import { keyOf, type ItemRules, type Reference, type Registry } from '@objectsmith/registry';
import type { Issue, ItemKey } from '@objectsmith/spec';
import { hasUnits, unitOf, type Cuts } from './cuts.js';

/** One problem of a trial: whether it is a fault of its own, and how to get it out of the way. */
interface Verdict {
  issue: Issue;
  isOwn: boolean;
  cut: () => void;
}

/** Tells the faults that a trial finds from what only follows from earlier cuts, and cuts them all out. */
export class Triage {
  /** `unread` are the types of which the manifest has items that could not be told by name. */
  constructor(
    private readonly cuts: Cuts,
    private readonly rules: ItemRules,
    private readonly unread: readonly string[],
  ) {}

  /** Of faults in the shape of items, those that are new. */
  ofShapes(problems: readonly Issue[]): Issue[] {
    const { cuts } = this;
    return this.#settle(problems, (issue) => {
      const isStump = cuts.stumps.has(keyOf(issue));
      return {
        issue,
        isOwn: !isStump,
        cut() {
          if (issue.code !== 'invalid_shape') cuts.drop(issue);
          else if (hasUnits(issue)) cuts.dropUnit(issue, issue.path);
          else {
            cuts.stumps.set(keyOf(issue), issue);
            cuts.prune(issue, issue.path);
          }
        },
      };
    });
  }

  /** Of the problems with the items in a registry, those that no cut explains. */
  ofChecks(problems: readonly Issue[], registry: Registry): Issue[] {
    const { cuts, rules } = this;
    const mentions = new Map(
      [...groupBy(problems, keyOf)].map(([key, [first]]) => {
        const row = first && registry.served(first);
        const all = row ? rules.referencesOf(row, registry) : [];
        const lost = all.filter((each) => this.#isLost(each));
        return [key, { byPath: groupBy(all, ({ path }) => path.join('.')), lost }];
      }),
    );
    const pruned = new Set<string>();
    const own = this.#settle(problems, (issue, path) => {
      const { byPath, lost = [] } = mentions.get(keyOf(issue)) ?? {};
      const drop = (): void =>
        hasUnits(issue) ? cuts.dropUnit(issue, issue.path) : cuts.drop(issue);
      if (issue.code !== 'unknown_reference') {
        const isOwn =
          !cuts.stumps.has(keyOf(issue)) && !this.#restsOnCuts(issue, path, lost, byPath);
        return { issue, isOwn, cut: drop };
      }
      const named = (byPath?.get(path) ?? []).filter((each) => isAbout(issue, each));
      const isOwn = !named.some((each) => this.#isLost(each));
      // A key can go by itself. A record that misspells one may lack a value, and so tells nothing more.
      const isKey = named.some(({ inKey }) => inKey) && !(isOwn && rules.holdsRecords(issue));
      if (!isKey || hasUnits(issue)) return { issue, isOwn, cut: drop };
      const isRepeat = !isOwn && (pruned.has(keyOf(issue)) || !pruned.add(keyOf(issue)));
      const keys = isOwn ? named : isRepeat ? [] : lost.filter(({ inKey }) => inKey);
      const places = new Set(keys.map((each) => cuts.placeOf(issue, each.path.join('.'))));
      return { issue, isOwn, cut: () => places.forEach((place) => cuts.prune(issue, place)) };
    });
    for (const stump of cuts.stumps.values()) cuts.drop(stump);
    return own;
  }

  /** All are judged before any is cut, since a cut moves the places of the others. */
  #settle(problems: readonly Issue[], judge: (issue: Issue, path: string) => Verdict): Issue[] {
    const { cuts } = this;
    const verdicts = problems.map((each) =>
      judge({ ...each, path: cuts.placeOf(each, each.path) }, each.path),
    );
    const own = verdicts.filter(({ issue, isOwn }) => isOwn && !cuts.isBystander(issue));
    const placeOf = ({ issue }: Verdict): string =>
      `${keyOf(issue)} ${hasUnits(issue) ? unitOf(issue.path) : issue.path}`;
    for (const [, [first]] of groupBy(verdicts, placeOf)) first?.cut();
    return own.map(({ issue }) => issue);
  }

  /** Whether what a reference names is missing, or not as it was written, because of a cut. */
  #isLost({ target, field, mayBeMaster, isLoose }: Reference): boolean {
    const { items, stumps, fields } = this.cuts;
    if (isLoose) return false;
    if (items.has(keyOf(target)) || stumps.has(keyOf(target))) return true;
    if (field === undefined) {
      return this.unread.includes(target.type) && !this.cuts.isWritten(target);
    }
    const lost = fields.get(target.name);
    return lost !== undefined && (lost.has(field) || (mayBeMaster === true && field === 'parent'));
  }

  /** Whether a problem may follow from a cut. An object's sharing and its summaries rest on lookups that they do not name. */
  #restsOnCuts(
    issue: Issue,
    path: string,
    lost: readonly Reference[],
    byPath: ReadonlyMap<string, Reference[]> | undefined,
  ): boolean {
    if (!hasUnits(issue)) {
      // A lost key explains nothing elsewhere, and an expression reads only the fields that it names.
      const isFar = ({ inKey, field }: Reference): boolean =>
        inKey === true || (issue.code === 'invalid_expression' && field !== undefined);
      return lost.some((each) => !isFar(each) || `${each.path.join('.')}.`.startsWith(`${path}.`));
    }
    const unit = unitOf(path);
    if (unit === '' || unit === 'fields') return lost.length > 0;
    if (lost.some((each) => unitOf(each.path.join('.')) === unit)) return true;
    const hasLostFields = ({ name }: ItemKey): boolean => this.cuts.fields.has(name);
    if (issue.code === 'invalid_sharing') return hasLostFields(issue);
    const summed = byPath?.get(`${unit}.summaryOperations.object`) ?? [];
    return issue.code === 'invalid_field' && summed.some(({ target }) => hasLostFields(target));
  }
}

/** One text may name several things, and a problem speaks of one. */
function isAbout({ message }: Issue, { target, field }: Reference): boolean {
  return message.includes(
    field === undefined ? `no ${target.type} "${target.name}"` : `no field "${field}"`,
  );
}
