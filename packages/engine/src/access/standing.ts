import { parseRowRule, remember, type Expression, type Operation } from '@objectsmith/core';
import type { Predicate } from '@objectsmith/driver-sql';
import { sourceOf, type ObjectPermission, type RowRule } from '@objectsmith/spec';
import type { Opening } from './share-source.js';

/** How a caller stands toward one object, in some organizations where that is the same. */
export interface Standing {
  /** Absent where no wall applies. */
  organizationIds: readonly string[] | undefined;
  permission: ObjectPermission;
  /** Why an operation is refused, where that is not for want of a permission. */
  limit?: string | undefined;
  hidden: ReadonlySet<string>;
  isEditable(field: string): boolean;
  /** The records that the sharing model and its `openings` open to an operation. */
  sharing(operation: Operation): Predicate;
  /** There are none where the sharing model leaves nothing to open. */
  openings(operation: Operation): readonly Opening[];
  /** The records that row rules open: `using` judges one as it stands, `check` as it would be. */
  rules(operation: Operation, clause: 'using' | 'check'): Predicate;
}

const parsedRules = new WeakMap<RowRule, Map<string, Expression>>();

/** A clause of a row rule, parsed once. Without a `check`, `using` judges the new state too. */
export function clauseOf(rule: RowRule, clause: 'using' | 'check'): Expression | undefined {
  const input = rule[clause] ?? rule.using;
  if (input === undefined) return undefined;
  return remember(
    remember(parsedRules, rule, () => new Map()),
    clause,
    () => parseRowRule(sourceOf(input)),
  );
}
