import type { Plan, StorageStep } from './plan.js';

/** The steps that take stored values away. */
export function hidingSteps(steps: readonly StorageStep[]): StorageStep[] {
  return steps.filter(
    ({ action, rows }) => (action === 'retire' || action === 'purge') && rows > 0,
  );
}

/** How many values, records and legacy rows a plan takes away. */
export function hiddenBy({ storage, legacy = [] }: Plan): number {
  return hidingSteps(storage).reduce((sum, { rows }) => sum + rows, legacy.length);
}
