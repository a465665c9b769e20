import type { WriteAction } from '@objectsmith/engine';
import type { FlowDefinition, Schedule, TimeRelative } from '@objectsmith/spec';

/** With `dates`, the schedule says when records are looked for, and may be left out. */
export interface ScheduleTrigger {
  kind: 'schedule';
  schedule: Schedule | undefined;
  dates: TimeRelative | undefined;
  perOrganization: boolean;
}

/** The object of a flow's `record`, where records start it. */
export function startingObject(trigger: FlowTrigger | undefined): string | undefined {
  if (trigger?.kind === 'schedule') return trigger.dates?.object;
  return trigger?.kind === 'record' ? trigger.object : undefined;
}

/** What starts a flow. */
export type FlowTrigger =
  | { kind: 'manual' }
  | { kind: 'record'; object: string; actions: readonly WriteAction[] }
  | ScheduleTrigger
  | { kind: 'inbound'; hookId: string; organization: string | undefined };

/** A published flow that runs. */
export interface ArmedFlow extends FlowDefinition {
  packageId: string | null;
  trigger: FlowTrigger;
  variableNames: readonly string[];
}
