import { isWalled } from '@objectsmith/core';
import { keyOf } from '@objectsmith/registry';
import { issueAt, type Findings, type Issue, type ItemKey } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import type { ChangeSet } from '../change-set.js';
import { SHARED_TYPES } from '../reads/visibility.js';
import { MAKERS } from '../tables.js';
import { packageKey } from './ownership.js';

/**
 * The items and packages that have no say in a change. What a tenant keeps to itself cannot hold up anybody else's
 * change, and no other tenant hears of it. It follows renames, and is otherwise left for its makers to mend.
 */
export class Outsiders {
  private constructor(
    private readonly context: ChangeContext,
    /** By key, the organization of each item and package that a tenant has made. */
    private readonly makers: ReadonlyMap<string, string>,
    private readonly asked: ReadonlySet<string>,
    /** What the change is mainly about. */
    private readonly subject: ItemKey,
  ) {}

  /** What a verb itself asks to change is never among them. */
  static async of(
    context: ChangeContext,
    { items = [], drafts = [], packages = [] }: ChangeSet,
  ): Promise<Outsiders> {
    const matters =
      isWalled(context.services.environment.tenancy.posture) && items.length + packages.length > 0;
    const made = matters ? await context.store.table(MAKERS).find() : [];
    const makers = made.map((row) => [keyOf(row), row.organizationId] as const);
    const asked = [...items, ...drafts, ...packages.map(({ id }) => packageKey(id))];
    const subject = asked.find(({ type }) => type === 'object') ?? asked[0] ?? packageKey('');
    return new Outsiders(context, new Map(makers), new Set(asked.map(keyOf)), subject);
  }

  readonly has = (item: ItemKey): boolean => this.isTenants(item) || this.#isOperatorsWords(item);

  /** Whether some tenant keeps it to itself, and the change is somebody else's. */
  readonly isTenants = (item: ItemKey): boolean =>
    !SHARED_TYPES.includes(item.type) && this.#isAnothers(item);

  /** Whether it is a tenant's object or extension, and the change is the operator's. It has to hold, so it is made to fit. */
  readonly givesWay = (item: ItemKey): boolean =>
    SHARED_TYPES.includes(item.type) &&
    this.context.confinedTo === undefined &&
    this.#isAnothers(item);

  /** Whether the caller may hear of an item. The operator hears of all. */
  readonly isTold = (item: ItemKey): boolean =>
    this.context.confinedTo === undefined || !this.has(item);

  /** Findings in which the faults of outsiders refuse nothing. */
  excuse({ problems, warnings }: Findings): Findings {
    const excused = problems.filter(this.has).map((problem): Issue => ({
      ...problem,
      message: `${problem.message} It is a tenant's own, so it does not stop this change.`,
    }));
    const own = problems.filter((problem) => !this.has(problem));
    return {
      problems: [...own.filter((each) => !this.#isSecret(each)), ...this.#unnamed(own)],
      warnings: [...warnings, ...excused],
    };
  }

  #isAnothers(item: ItemKey): boolean {
    const maker = this.makers.get(keyOf(item));
    return maker !== undefined && maker !== this.context.confinedTo && !this.asked.has(keyOf(item));
  }

  /** One tenant's change takes nothing from another's object, and its refusal does not say whose that is. */
  #isSecret(problem: Issue): boolean {
    const isTenant = this.context.confinedTo !== undefined;
    return isTenant && problem.code === 'unknown_reference' && this.#isAnothers(problem);
  }

  #unnamed(problems: readonly Issue[]): Issue[] {
    if (!problems.some((each) => this.#isSecret(each))) return [];
    const message =
      "Another organization's fields need what this change takes away, so only the operator can make it.";
    return [issueAt(this.subject, [], 'unknown_reference', message)];
  }

  /** A tenant does not rewrite an item that only holds words about objects. That finds what is renamed by its `renamedFrom`. */
  #isOperatorsWords(item: ItemKey): boolean {
    const { confinedTo, services, snapshot } = this.context;
    if (confinedTo === undefined || this.makers.has(keyOf(item))) return false;
    const row = this.asked.has(keyOf(item)) ? undefined : snapshot.registry.served(item);
    const references = row ? services.rules.referencesOf(row, snapshot.registry) : [];
    return references.length > 0 && references.every(({ isLoose }) => isLoose);
  }
}
