import { parseExpression, type Operation } from '@objectsmith/core';
import { and, type Predicate } from '@objectsmith/driver-sql';
import type { Opening, Outlook } from '@objectsmith/engine';
import { isList, type SharingRuleDefinition } from '@objectsmith/spec';
import { is, leadsTo } from '../organization/groups.js';
import { audienceOf } from './audience.js';
import { stepsTo } from './rule-type.js';
import { rulesInForce } from './rules-in-force.js';

/** Whether a rule opens its records to an operation. */
export function covers({ accessLevel }: SharingRuleDefinition, operation: Operation): boolean {
  return operation === 'read' || (operation === 'edit' && accessLevel === 'edit');
}

/** The rules that may be for a user. */
export function ruleOpenings(outlook: Outlook, operation: Operation): Opening[] {
  const { registry, object, userId, part } = outlook;
  const rules = rulesInForce(registry).get(object.name) ?? [];
  return rules.flatMap((rule): Opening[] => {
    const audience = audienceOf(rule.sharedWith);
    if (!covers(rule, operation) || !audience.admits(userId, part)) return [];
    const { memberships, field, text } = audience;
    const { name, accessLevel = 'read' } = rule;
    const detail = `The sharing rule "${name}" gives ${accessLevel} access to ${text}.`;
    const home = 'organization_id';
    return [
      {
        link: memberships
          ? leadsTo(home, memberships.table, home, and(is('user_id', userId), memberships.where))
          : true,
        where: and(field === undefined || namedIn(field, outlook), outlook.rowsWhere(rule.parsed)),
        describe: () => ({ kind: 'rule', name, detail }),
      },
    ];
  });
}

function namedIn(name: string, outlook: Outlook): Predicate {
  const field = stepsTo(name, outlook.object, outlook.registry).at(-1)?.field;
  const sign = field && isList(field) ? 'in' : '==';
  return outlook.rowsWhere(parseExpression(`current_user.id ${sign} record.${name}`));
}
