import { LONG_NUMBER } from '@objectsmith/registry';
import type { Findings, Issue } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import type { Origin } from '../origin.js';
import type { Proposal } from './propose.js';

/**
 * Refuses a number that loses digits to the author who writes it. It stays a warning where it was stored already,
 * under whatever name, and in a package that is installed, since the installer cannot mend that.
 */
export function refuseLongNumbers(
  { services: { rules }, snapshot: { registry } }: ChangeContext,
  findings: Findings,
  { items, changeSet }: Proposal,
): Findings {
  const long = findings.warnings.filter(({ code }) => code === LONG_NUMBER);
  if (long.length === 0 || !isAuthored(changeSet.origin)) return findings;
  const stored = new Set(
    items
      .flatMap((item) => registry.served(item) ?? [])
      .flatMap((row) => rules.check({ row, registry, isWalled: false }).warnings)
      .map(({ message }) => message),
  );
  const refused = new Set<Issue>(long.filter(({ message }) => !stored.has(message)));
  return {
    problems: [...findings.problems, ...refused],
    warnings: findings.warnings.filter((warning) => !refused.has(warning)),
  };
}

function isAuthored(origin: Origin): boolean {
  if (origin.kind === 'shipment') return origin.source === 'code';
  if (origin.kind === 'package') return origin.copyOf === undefined;
  return origin.kind === 'edit' || origin.kind === 'manifest';
}
