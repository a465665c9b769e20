import type { CoreParts, Feature } from '@objectsmith/feature';
import { JobWorker } from '@objectsmith/jobs';
import type { AsyncHooks } from './async-hooks.js';
import { sweepsOf } from './sweeps.js';

/** One worker for the clocks and the ordinary jobs, and one for each feature's slow jobs. */
export function workersOf(
  parts: CoreParts,
  all: readonly Feature[],
  asyncHooks: AsyncHooks,
): JobWorker[] {
  const worker = new JobWorker(
    parts,
    [asyncHooks.kind(parts), ...all.flatMap((feature) => feature.jobs?.(parts) ?? [])],
    [
      ...all.flatMap((feature) => feature.clocks?.(parts) ?? []),
      ...sweepsOf(parts.environment.database),
      () => parts.protocol.running.clearAbandoned(),
    ],
  );
  return [
    worker,
    ...all
      .map((feature) => feature.slowJobs?.(parts) ?? [])
      .filter((kinds) => kinds.length > 0)
      .map((kinds) => new JobWorker(parts, kinds, [])),
  ];
}
