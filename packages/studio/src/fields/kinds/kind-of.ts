import { fieldTraits, type FieldDefinition, type FieldKind } from '@objectsmith/spec';
import { COMMON_KINDS } from './common-kinds.js';
import { FORMULA } from './formula.js';
import type { KindView } from './kind-view.js';
import { RARER_KINDS } from './rarer-kinds.js';
import { REFERENCE } from './reference.js';
import { SUMMARY } from './summary.js';

const KINDS: Record<FieldKind, KindView> = {
  ...COMMON_KINDS,
  ...RARER_KINDS,
  reference: REFERENCE,
  formula: FORMULA,
  summary: SUMMARY,
};

/** How Studio handles a field. */
export function kindOf(field: FieldDefinition): KindView {
  return KINDS[fieldTraits(field).kind];
}
