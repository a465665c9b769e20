import { fieldTraits, type FieldDefinition, type FieldKind } from '@objectsmith/spec';
import { FORMULA } from './formula.js';
import type { KindView } from './kind-view.js';
import { PUBLIC_KINDS } from './public-kinds.js';
import { REFERENCE } from './reference.js';
import { SUMMARY } from './summary.js';

const KINDS: Record<FieldKind, KindView> = {
  ...PUBLIC_KINDS,
  reference: REFERENCE,
  formula: FORMULA,
  summary: SUMMARY,
};

/** How Studio handles a field. */
export function kindOf(field: FieldDefinition): KindView {
  return KINDS[fieldTraits(field).kind];
}
