import type { WriteAction } from '@objectsmith/engine';
import type { FlowDefinition } from '@objectsmith/spec';

/** What starts a flow. */
export type FlowTrigger =
  | { kind: 'manual' }
  | { kind: 'record'; object: string; actions: readonly WriteAction[] }
  | { kind: 'schedule'; cron: string; timezone: string; perOrganization: boolean }
  | { kind: 'inbound'; hookId: string; organization: string | undefined };

/** A published flow that runs. */
export interface ArmedFlow extends FlowDefinition {
  packageId: string | null;
  trigger: FlowTrigger;
  variableNames: readonly string[];
}
