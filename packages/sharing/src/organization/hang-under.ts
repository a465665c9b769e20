import { chunks } from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import { validationFailed } from '@objectsmith/engine';
import { LIMITS } from '@objectsmith/spec';
import type { Pairs } from '../tables.js';

/** Moves a member or a unit, with all below it, under another or to the top. The caller has ruled out a loop. */
export async function hangUnder(
  transaction: Transaction,
  table: Pairs,
  organizationId: string,
  node: string,
  parent: string | null,
): Promise<void> {
  const pairs = transaction.table(table);
  const former = await pairs.find({ organizationId, below: node });
  if ((former.find(({ levels }) => levels === 1)?.above ?? null) === parent) return;

  const moved = [
    { below: node, levels: 0 },
    ...(await pairs.find({ organizationId, above: node }, { only: ['below', 'levels'] })),
  ];
  const ancestors =
    parent === null
      ? []
      : [{ above: parent, levels: 0 }, ...(await pairs.find({ organizationId, below: parent }))];
  if (moved.some(({ levels }) => levels + ancestors.length > LIMITS.hierarchyLevels)) {
    throw tooDeep();
  }

  for (const batch of chunks(moved, LIMITS.records)) {
    const below = batch.map((each) => each.below);
    for (const { above } of former) await pairs.delete({ organizationId, above, below });
    await pairs.insert(
      ancestors.flatMap(({ above, levels }) =>
        batch.map((each) => ({
          organizationId,
          above,
          below: each.below,
          levels: levels + 1 + each.levels,
        })),
      ),
    );
  }
}

export function tooDeep(): Error {
  const message = `Nobody and no unit can have more than ${LIMITS.hierarchyLevels} levels above them.`;
  return validationFailed([{ field: null, code: 'too_deep', message }]);
}
