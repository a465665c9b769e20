import { present } from '@objectsmith/core';
import type { FlowStep, JsonObject, NodeType } from '@objectsmith/spec';
import type { AutomationOptions } from '../automation-options.js';
import type { ArmedFlow } from '../definition/armed-flow.js';
import type { HttpCall } from '../http/call-out.js';
import { NODES } from '../nodes/nodes.js';
import type { FlowWork } from '../tables.js';
import { Actor, type Setting } from './actor.js';
import { Interpreter } from './interpreter.js';
import { isNodeFailure, Pause, RunFailure } from './signals.js';
import { Transcript } from './transcript.js';

/** The log of a long run keeps this many steps from each of its ends. */
const LOGGED_STEPS = 100;

type Stop =
  | { output: JsonObject }
  | { error: string }
  | { call: HttpCall; transcript: FlowWork['transcript'] };

/** Runs a flow up to its next call or its end. If it fails, what it wrote since its last call is undone. */
export async function runLeg(
  options: AutomationOptions,
  { flow, ...setting }: Setting & { flow: ArmedFlow },
): Promise<Stop & { steps: FlowStep[] }> {
  const { record, previous, transcript: stored } = present(setting.run.work, "the run's work");
  const actor = await Actor.of(options, setting);
  const transcript = new Transcript(stored);
  const interpreter = new Interpreter(setting, actor, transcript, options.vault);
  const runAs = flow.runAs ?? actor.defaultRunAs;

  async function walk(): Promise<Stop> {
    try {
      const { trigger } = flow;
      const isConfined =
        trigger.kind === 'record' && runAs === 'user' && actor.defaultRunAs === 'user';
      const hidden = isConfined ? actor.records(runAs).hiddenFields(trigger.object) : undefined;
      return { output: await interpreter.runFlow(flow, { record, previous, hidden }, runAs) };
    } catch (error) {
      if (error instanceof Pause) return { call: error.call, transcript: transcript.entries };
      throw error;
    }
  }
  const stop = await setting.transaction.savepoint(walk).catch((error: unknown): Stop => {
    if (!(error instanceof RunFailure) && !isNodeFailure(error)) throw error;
    const failed = interpreter.steps.findLast(({ status }) => status === 'failure');
    return { error: failed ? `At "${failed.nodeId}": ${error.message}` : error.message };
  });

  const steps = interpreter.steps.map(({ position, ...step }): FlowStep => {
    const isUndone =
      'error' in stop &&
      step.status === 'success' &&
      position >= stored.length &&
      NODES[step.nodeType as NodeType].writesRecords;
    return isUndone ? { ...step, status: 'undone' } : step;
  });
  steps.splice(LOGGED_STEPS, steps.length - 2 * LOGGED_STEPS);
  return { ...stop, steps };
}
