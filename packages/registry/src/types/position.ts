import type { Definitions } from '@objectsmith/spec';
import { toItems } from '../references/reference.js';
import { DECIDES_ACCESS, onlyProblems, type TypeRules } from './type-rules.js';

export const positionRules: TypeRules<Definitions['position']> = {
  references: ({ permissionSets }) => toItems('permission', permissionSets, ['permissionSets']),
  check: () => onlyProblems(),
  isIdle: () => false,
  reach: () => DECIDES_ACCESS,
  ownRecords: null,
};
