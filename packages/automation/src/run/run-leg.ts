import { present } from '@objectsmith/core';
import type { FlowWork } from '@objectsmith/driver-sql';
import type { FlowStep, JsonObject } from '@objectsmith/spec';
import type { ArmedFlow } from '../armed-flows.js';
import type { AutomationOptions } from '../create-automation.js';
import type { HttpCall } from '../http/call-out.js';
import { Actor, type Setting } from './actor.js';
import { Interpreter } from './interpreter.js';
import { Journal } from './journal.js';
import { isNodeFailure, Pause, RunFailure } from './signals.js';

/** The log of a long run keeps this many steps from each of its ends. */
const LOGGED_STEPS = 100;

const WRITES = ['create_record', 'update_record', 'delete_record'];

type Stop =
  { output: JsonObject } | { error: string } | { call: HttpCall; journal: FlowWork['journal'] };

/** Runs a flow up to its next call or its end. If it fails, what it wrote since its last call is undone. */
export async function runLeg(
  options: AutomationOptions,
  { flow, ...setting }: Setting & { flow: ArmedFlow },
): Promise<Stop & { steps: FlowStep[] }> {
  const { record, previous, journal: stored } = present(setting.run.work, "the run's work");
  const actor = await Actor.of(options, setting);
  const journal = new Journal(stored);
  const interpreter = new Interpreter(setting, actor, journal, options.vault);
  const runAs = flow.runAs ?? actor.defaultRunAs;

  async function walk(): Promise<Stop> {
    try {
      const { trigger } = flow;
      const isConfined =
        trigger.kind === 'record' && runAs === 'user' && actor.defaultRunAs === 'user';
      const hidden = isConfined ? actor.records(runAs).hiddenFields(trigger.object) : undefined;
      return { output: await interpreter.runFlow(flow, { record, previous, hidden }, runAs) };
    } catch (error) {
      if (error instanceof Pause) return { call: error.call, journal: journal.entries };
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
      WRITES.includes(step.nodeType);
    return isUndone ? { ...step, status: 'undone' } : step;
  });
  steps.splice(LOGGED_STEPS, steps.length - 2 * LOGGED_STEPS);
  return { ...stop, steps };
}
