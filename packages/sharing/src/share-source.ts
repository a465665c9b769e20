import { parseExpression } from '@objectsmith/core';
import type { ShareSource } from '@objectsmith/engine';
import { definitionOf } from '@objectsmith/registry';
import { sourceOf } from '@objectsmith/spec';
import { ruleOpenings } from './rules/rule-openings.js';
import { scopeOpenings } from './scope-openings.js';
import { shareOpenings } from './shares/share-openings.js';
import { stampsOf } from './stamps.js';

export const shareSource: ShareSource = {
  openings: (outlook, operation) => [
    ...scopeOpenings(outlook, operation),
    ...ruleOpenings(outlook, operation),
    ...shareOpenings(outlook, operation),
  ],
  stamps: stampsOf,
  conditionOf(row) {
    const rule = definitionOf(row, 'sharing_rule');
    const condition = rule && parseExpression(sourceOf(rule.condition));
    return condition && { object: rule.object, condition, path: ['condition'] };
  },
};
