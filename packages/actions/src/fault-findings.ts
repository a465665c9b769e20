import type { CheckSetting } from '@objectsmith/registry';
import type { Findings, Issue } from '@objectsmith/spec';

/** Faults refuse an item that its author publishes. Whoever installs a package cannot mend it, so there it stays off and the rest goes ahead. */
export function faultFindings(faults: readonly Issue[], { row, registry }: CheckSetting): Findings {
  if (registry.row(row, 'package') !== row) return { problems: [...faults], warnings: [] };
  const warnings = faults.map((fault) => ({
    ...fault,
    code: 'cannot_run',
    message: `This ${row.type} does not run. ${fault.message}`,
  }));
  return { problems: [], warnings };
}
