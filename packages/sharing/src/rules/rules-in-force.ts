import { groupBy, parseExpression, remember, type Expression } from '@objectsmith/core';
import { definitionOf, type ItemRow, type Registry } from '@objectsmith/registry';
import { byName, sourceOf, type SharingRuleDefinition } from '@objectsmith/spec';
import { isEffective } from './rule-type.js';

/** A rule that opens records. */
export interface Rule extends SharingRuleDefinition {
  row: ItemRow;
  parsed: Expression;
}

const known = new WeakMap<Registry, Map<string, Rule[]>>();

/** By their objects, the rules that are sound, active and not in a disabled package. */
export function rulesInForce(registry: Registry): ReadonlyMap<string, readonly Rule[]> {
  return remember(known, registry, () => {
    const rules = registry
      .list('sharing_rule')
      .sort(byName)
      .flatMap((row): Rule[] => {
        const rule = definitionOf(row, 'sharing_rule');
        const isOn = rule && rule.active !== false && registry.isEnabled(row.packageId);
        if (!isOn || !isEffective(rule, { row, registry })) return [];
        return [{ ...rule, row, parsed: parseExpression(sourceOf(rule.condition)) }];
      });
    return groupBy(rules, (rule) => rule.object);
  });
}
