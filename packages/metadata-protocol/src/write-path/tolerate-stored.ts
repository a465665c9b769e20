import { INVALID_SETTING, UNKNOWN_TOKEN } from '@objectsmith/registry';
import type { Findings, Issue } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import type { Origin } from '../origin.js';

/**
 * An item may have been stored when its unknown token or setting was not refused. That stays a warning, in the item
 * as it is and where it is brought back or carried over, so that it keeps nothing else from changing.
 */
export function tolerateStored(
  { services, snapshot: { registry } }: ChangeContext,
  { problems, warnings }: Findings,
  { kind }: Origin,
): Findings {
  const isStored = (problem: Issue): boolean => {
    if (problem.code !== UNKNOWN_TOKEN && problem.code !== INVALID_SETTING) return false;
    const row = registry.served(problem);
    const before = row ? services.rules.check({ row, registry, isWalled: false }).problems : [];
    return (
      kind === 'undo' ||
      kind === 'upkeep' ||
      before.some(({ message }) => problem.message.startsWith(message))
    );
  };
  const stored = new Set(problems.filter(isStored));
  return {
    problems: problems.filter((problem) => !stored.has(problem)),
    warnings: [...warnings, ...stored],
  };
}
