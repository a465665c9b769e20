import { remember } from '@objectsmith/core';
import { remarkOn } from '@objectsmith/jobs';
import { definitionOf, type ItemRow, type Registry } from '@objectsmith/registry';
import type { JobDefinition, JobInput } from '@objectsmith/spec';

/** A published job that runs. */
export interface ArmedJob extends JobInput {
  packageId: string | null;
}

const known = new WeakMap<Registry, Map<string, ArmedJob>>();

/** The jobs that run under a snapshot, by name. */
export function armedJobs(registry: Registry): ReadonlyMap<string, ArmedJob> {
  return remember(known, registry, () => {
    const armed = new Map<string, ArmedJob>();
    for (const row of registry.list('job')) {
      const job = whyOff(row, registry) ? undefined : definitionOf(row, 'job');
      if (isWhole(job)) armed.set(row.name, { ...job, packageId: row.packageId });
    }
    return armed;
  });
}

export function isWhole(job: JobDefinition | undefined): job is JobInput {
  return job?.schedule !== undefined && job.handler !== undefined;
}

/** One that was stored before jobs were checked may be `invalid`. */
export function whyOff(
  row: ItemRow,
  registry: Registry,
): 'invalid' | 'disabled' | 'package_disabled' | 'dormant' | undefined {
  const job = definitionOf(row, 'job');
  if (!isWhole(job) || remarkOn(job.schedule)?.isFault) return 'invalid';
  if (job.enabled === false) return 'disabled';
  if (!registry.isEnabled(row.packageId)) return 'package_disabled';
  return registry.isDormant(row) ? 'dormant' : undefined;
}
