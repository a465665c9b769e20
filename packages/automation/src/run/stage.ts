import { present } from '@objectsmith/core';
import type { FlowStep, JsonObject } from '@objectsmith/spec';
import type { ArmedFlow } from '../definition/armed-flow.js';
import type { Actor, Setting } from './actor.js';
import type { Frame, NodeCall, NodeScene, RunAs } from './frame.js';
import type { Keys } from './keys.js';
import type { Subject, Values } from './values.js';

/** The transaction that a run is in for now, and whom it acts for there. */
export interface Stage extends Setting {
  actor: Actor;
}

/** One flow in a run: the run's own, or one that it called. Each parallel branch has its own `values`. */
export interface Activation {
  flow: ArmedFlow;
  values: Values;
  runAs: RunAs;
  depth: number;
  subject: Subject | undefined;
  /** The innermost attempt that it is in. */
  attempt: Keys | undefined;
  branches: Frame['branches'];
}

/** A node that waits. */
export interface OpenWait {
  step: FlowStep;
  subject: Subject | undefined;
  open: Parameters<Frame['wait']>[0];
}

/** Where a run hands back: for a call, at its end, where what it has written is to stay, or where all of it waits. */
export type Halt = { call: NodeCall } | { output: JsonObject } | 'keep' | 'idle';

export function sceneOf({ run, transaction, snapshot, actor }: Stage): NodeScene {
  const { id, flow, organizationId, trigger, recordId, startedAt } = run;
  const { chain } = present(run.work, "the run's work");
  return {
    transaction,
    snapshot,
    run: { id, flow, organizationId, trigger, recordId, startedAt, userId: chain.userId, chain },
    timeZone: actor.timeZone,
    records: (runAs) => actor.records(runAs),
  };
}
