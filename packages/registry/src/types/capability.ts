import type { Definitions } from '@objectsmith/spec';
import { DECIDES_ACCESS, onlyProblems, type TypeRules } from './type-rules.js';

export const capabilityRules: TypeRules<Definitions['capability']> = {
  references: () => [],
  check: () => onlyProblems(),
  isIdle: () => false,
  reach: () => DECIDES_ACCESS,
  ownRecords: null,
};
