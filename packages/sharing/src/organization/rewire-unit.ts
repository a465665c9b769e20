import { validationFailed } from '@objectsmith/engine';
import { LIMITS } from '@objectsmith/spec';
import { UNIT_PAIRS, UNITS } from '../tables.js';
import { hangUnder, tooDeep } from './hang-under.js';
import type { Rewiring } from './rewiring.js';

/** Follows a write of a unit, unless it would close a loop. */
export async function rewireUnit(rewiring: Rewiring): Promise<void> {
  const { transaction, organizationId, before, after } = rewiring;
  const id = (after ?? before)?.id as string;
  const parent = (after?.parent_business_unit_id ?? null) as string | null;
  // The pairs end at an inactive unit, and a loop through one is still a loop.
  for (let [above, levels] = [parent, 1]; above !== null; levels++) {
    if (above === id) {
      const message = 'A unit cannot lie under itself, or under one of its own subunits.';
      const field = 'parent_business_unit_id';
      throw validationFailed([{ field, code: 'circular_reference', message }]);
    }
    if (levels > LIMITS.hierarchyLevels) throw tooDeep();
    const unit = await transaction.table(UNITS).first({ organizationId, id: above });
    above = unit?.parentBusinessUnitId ?? null;
  }
  await hangUnder(transaction, UNIT_PAIRS, organizationId, id, after?.active ? parent : null);
}
