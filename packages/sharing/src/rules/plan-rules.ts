import {
  objectPermission,
  OPERATION_FLAGS,
  remember,
  resolveMembership,
  scopesOf,
  type OrganizationAccess,
} from '@objectsmith/core';
import { and, column } from '@objectsmith/driver-sql';
import {
  applyRenames,
  returningGrants,
  type ChangeContext,
  type Proposal,
} from '@objectsmith/metadata-protocol';
import { definitionOf, type Registry } from '@objectsmith/registry';
import { sourceOf, type AccessChange, type SharingRuleDefinition } from '@objectsmith/spec';
import { is } from '../organization/groups.js';
import { audienceOf } from './audience.js';
import { covers } from './rule-openings.js';
import { rulesInForce, type Rule } from './rules-in-force.js';

const OPERATIONS = ['read', 'edit'] as const;

interface Member {
  userId: string;
  organizationId: string;
  /** What they hold before the change, and after it. */
  parts: [OrganizationAccess, OrganizationAccess];
}

/** A rule on one side of a change, with the members that it is for. */
interface Side {
  rule: SharingRuleDefinition;
  members: Set<Member>;
}

/** Who gains and loses records by the sharing rules in one change. */
export class RulePlan {
  readonly #before = new Map<string, Side>();
  #names: string[] = [];
  #members: Member[] = [];

  constructor(private readonly proposal: Proposal) {}

  /** Takes note of whom the rules are for before anything is written: those that change or, if asked, `all`. */
  async begin(context: ChangeContext, { all }: { all: boolean }): Promise<void> {
    const { next, renames } = this.proposal;
    const { snapshot, services, store, confinedTo } = context;
    // A rename moves nobody's access, so the old rules are read under the new names.
    const before = new Map(
      rulesOf(snapshot.registry).map((rule) => {
        const renamed = applyRenames(services.rules, rule.row, renames, next.registry);
        return [rule.name, definitionOf(renamed, 'sharing_rule') ?? rule];
      }),
    );
    const after = new Map(rulesOf(next.registry).map((rule) => [rule.name, rule]));
    this.#names = [...new Set([...before.keys(), ...after.keys()])]
      .filter((name) => all || effectOf(before.get(name)) !== effectOf(after.get(name)))
      .sort();
    if (this.#names.length === 0) return;

    const now = Date.now();
    const cohorts = await services.grants.cohorts(
      store,
      confinedTo,
      returningGrants(this.proposal),
    );
    this.#members = cohorts.flatMap((cohort) => {
      const { membership, returning, members } = cohort;
      const regained = { ...membership, grants: [...membership.grants, ...returning] };
      const parts: Member['parts'] = [
        resolveMembership(cohort, membership, snapshot.registry.catalog, now),
        resolveMembership(cohort, regained, next.registry.catalog, now),
      ];
      return members.map(({ userId, organizationId }) => ({ userId, organizationId, parts }));
    });
    for (const name of this.#names) {
      const rule = before.get(name);
      if (rule) this.#before.set(name, await this.#sideOf(context, rule, 0));
    }
  }

  /** Compares that with whom they are for afterwards, by the units and teams that the store has now. */
  async changes(context: ChangeContext): Promise<AccessChange[]> {
    const rules = new Map(rulesOf(this.proposal.next.registry).map((rule) => [rule.name, rule]));
    const changes: AccessChange[] = [];
    for (const name of this.#names) {
      const [before, rule] = [this.#before.get(name), rules.get(name)];
      const after = rule && (await this.#sideOf(context, rule, 1));
      changes.push(
        ...this.#moves(context, after, before, 'gain'),
        ...this.#moves(context, before, after, 'lose'),
      );
    }
    return changes;
  }

  async #sideOf(
    { store, confinedTo }: ChangeContext,
    rule: SharingRuleDefinition,
    at: 0 | 1,
  ): Promise<Side> {
    const audience = audienceOf(rule.sharedWith);
    const { memberships } = audience;
    const rows =
      memberships &&
      (await store.records.select({
        table: memberships.table,
        columns: [column('organization_id'), column('user_id')],
        guard: and(
          confinedTo === undefined || is('organization_id', confinedTo),
          memberships.where,
        ),
      }));
    const listed = rows && new Set(rows.map((row) => row.join()));
    const members = this.#members.filter(
      ({ userId, organizationId, parts }) =>
        audience.admits(userId, parts[at]) && (listed?.has(`${organizationId},${userId}`) ?? true),
    );
    return { rule, members: new Set(members) };
  }

  /** Those whom one side opens records to, and the other does not. A rule with another condition opens other records. */
  #moves(
    { snapshot }: ChangeContext,
    side: Side | undefined,
    other: Side | undefined,
    change: AccessChange['change'],
  ): AccessChange[] {
    if (!side) return [];
    const { name: rule, object: name } = side.rule;
    const { next, renames } = this.proposal;
    const formerName = [...renames.objects].find(([, to]) => to === name)?.[0] ?? name;
    return OPERATIONS.filter((operation) => covers(side.rule, operation)).flatMap((operation) => {
      const keeps =
        other && covers(other.rule, operation) && rowsOf(other.rule) === rowsOf(side.rule);
      const verdicts = new Map<Member['parts'], boolean>();
      const moved = [...side.members].filter(
        (member) =>
          !(keeps && other.members.has(member)) &&
          remember(verdicts, member.parts, () => {
            const was = reachOf(member.parts[0], snapshot.registry, formerName, operation);
            const will = reachOf(member.parts[1], next.registry, name, operation);
            return was !== 'all' && will !== 'all' && (change === 'gain' ? will : was) === 'some';
          }),
      );
      const distinct = (key: 'userId' | 'organizationId'): number =>
        new Set(moved.map((member) => member[key])).size;
      const counts = { users: distinct('userId'), organizations: distinct('organizationId') };
      return moved.length > 0 ? [{ kind: 'rows', name, operation, change, rule, ...counts }] : [];
    });
  }
}

function rulesOf(registry: Registry): Rule[] {
  return [...rulesInForce(registry).values()].flat();
}

/** Which records a rule opens, as text. */
function rowsOf({ object, condition, sharedWith }: SharingRuleDefinition): string {
  return JSON.stringify([object, sourceOf(condition), audienceOf(sharedWith).field]);
}

/** All that a rule does, as text. */
function effectOf(rule: SharingRuleDefinition | undefined): string | undefined {
  const { type, value } = rule?.sharedWith ?? {};
  return rule && JSON.stringify([rowsOf(rule), type, value, covers(rule, 'edit')]);
}

/** How many of an object's records a member reaches without any rule. A rule matters only to those with `some`. */
function reachOf(
  part: OrganizationAccess,
  registry: Registry,
  name: string,
  operation: (typeof OPERATIONS)[number],
): 'none' | 'some' | 'all' {
  const object = registry.object(name);
  if (!object || !registry.isEnabled(object.packageId)) return 'none';
  const permission = objectPermission(part, object);
  if (!permission[OPERATION_FLAGS[operation]]) return 'none';
  const isOpen =
    permission[operation === 'read' ? 'viewAllRecords' : 'modifyAllRecords'] ||
    scopesOf(part, object, operation).includes('org') ||
    object.sharingModel === 'public_read_write' ||
    (object.sharingModel === 'public_read' && operation === 'read');
  return isOpen ? 'all' : 'some';
}
