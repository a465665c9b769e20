import type { Plan, StorageStep } from './plan.js';

/** The steps that take stored values away. */
export function hidingSteps(steps: readonly StorageStep[]): StorageStep[] {
  return steps.filter(
    ({ action, rows }) => (action === 'retire' || action === 'purge') && rows > 0,
  );
}

/** How many values, records and legacy rows a plan takes away. */
export function hiddenBy({ storage, legacy = [], seeds = [] }: Plan): number {
  return [
    ...hidingSteps(storage).map(({ rows }) => rows),
    ...seeds.map(({ overwritten }) => overwritten),
  ].reduce((sum, count) => sum + count, legacy.length);
}
