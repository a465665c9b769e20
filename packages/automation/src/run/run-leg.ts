import { present } from '@objectsmith/core';
import type { Snapshot } from '@objectsmith/engine';
import type { FlowStep, JsonObject } from '@objectsmith/spec';
import type { AutomationOptions } from '../automation-options.js';
import type { ArmedFlow } from '../definition/armed-flow.js';
import type { FlowRunRow, TranscriptEntry } from '../tables.js';
import { Actor, type Setting } from './actor.js';
import { takeTurns } from './flow-records.js';
import type { NodeCall } from './frame.js';
import { Interpreter } from './interpreter.js';
import { isLimit, isNodeFailure, RunFailure } from './signals.js';

/** A run that waits for a call, as the node that makes the call keeps it. */
export interface Paused {
  run: FlowRunRow;
  snapshot: Snapshot;
  /** Who its user was, and what was hidden from them. */
  viewpoint: string;
  interpreter: Interpreter;
}

/** What a leg goes on from: the answer to the last call, and the run as it waited for that. */
export interface Resumption {
  answer?: TranscriptEntry;
  paused?: Paused;
}

export type Stop = { output: JsonObject } | { error: string } | { call: NodeCall; paused: Paused };

/**
 * Runs a flow up to its next call or its end. It goes on from where it paused if nothing that it stands on
 * has changed, and else starts over and replays its transcript.
 *
 * A failure undoes what it wrote since its last call, or since the end of the round of a loop that made
 * that call. After a call, a limit undoes nothing: the writes may be what keeps the call from being made again.
 */
export async function runLeg(
  options: AutomationOptions,
  { flow, ...setting }: Setting & { flow: ArmedFlow },
  { answer, paused }: Resumption,
): Promise<Stop & { steps: FlowStep[] }> {
  const { run, transaction, snapshot } = setting;
  await takeTurns(flow, setting);
  const actor = await Actor.of(options, setting);
  const stage = { ...setting, actor };
  const runAs = flow.runAs ?? actor.defaultRunAs;
  let { record, previous } = present(run.work, "the run's work");
  let hidden: Set<string> | undefined;
  try {
    const { trigger } = flow;
    const isConfined =
      trigger.kind === 'record' && runAs === 'user' && actor.defaultRunAs === 'user';
    if (isConfined) {
      const records = actor.records(runAs);
      hidden = records.hiddenFields(trigger.object);
      record = await records.withinSight(trigger.object, record);
      previous &&= await records.withinSight(trigger.object, previous);
    }
  } catch (error) {
    if (!isNodeFailure(error)) throw error;
    return { error: error.message, steps: [] };
  }

  const viewpoint = JSON.stringify([actor.user, [...(hidden ?? [])]]);
  const interpreter =
    paused?.snapshot === snapshot && paused.viewpoint === viewpoint
      ? paused.interpreter
      : new Interpreter(stage, options.vault, { flow, input: { record, previous, hidden }, runAs });
  const { transcript, allowance, log } = interpreter;
  if (answer) transcript.add(answer);

  const failure = ({ message }: Error): { error: string } => {
    const failed = log.steps.findLast(({ status }) => status === 'failure');
    return { error: failed ? `At "${failed.nodeId}": ${message}` : message };
  };
  const stopAtLimit = (error: unknown): { error: string } => {
    if (allowance.calls > 0 && isLimit(error)) return failure(error as Error);
    throw error;
  };
  const undo = (error: unknown): { error: string } => {
    if (!(error instanceof RunFailure) && !isNodeFailure(error)) throw error;
    log.undo();
    return failure(error);
  };
  for (;;) {
    const halt = await transaction
      .savepoint(() => interpreter.resume(stage).catch(stopAtLimit))
      .catch(undo);
    if (halt === 'keep') continue;
    if (!('call' in halt)) return { ...halt, steps: log.steps };
    await transcript.save(setting);
    return { ...halt, paused: { run, snapshot, viewpoint, interpreter }, steps: log.steps };
  }
}
