import { ObjectsmithError, type Principal } from '@objectsmith/core';
import { JobFailure, type JobRow } from '@objectsmith/jobs';
import type { FlowResult } from '@objectsmith/spec';
import type { AutomationOptions } from '../automation-options.js';
import type { End } from '../run/run-leg.js';
import { screenFor } from '../screens/stored-screen.js';
import { RunDriver } from './run-driver.js';

/** Drives a run whose job is held for the caller. */
export async function awaitRun(
  options: AutomationOptions,
  caller: Principal,
  flow: string,
  job: JobRow,
): Promise<FlowResult> {
  const end = await options.jobs.attempt(new RunDriver(options), job);
  return resultOf(options, caller, { id: job.id, flow }, end);
}

/** A run's output or its pause, for a caller who has waited. A failure is `FLOW_FAILED`. */
export async function resultOf(
  options: AutomationOptions,
  caller: Principal,
  { id: runId, flow }: { id: string; flow: string },
  end: End | JobFailure,
): Promise<FlowResult> {
  if (end instanceof JobFailure || 'error' in end) {
    const reason = end instanceof JobFailure ? end.message : end.error;
    throw new ObjectsmithError('FLOW_FAILED', `The flow "${flow}" failed. ${reason}`, { runId });
  }
  if ('output' in end) return { success: true, output: end.output, runId };
  const { database, current: snapshot } = options.environment;
  const found = await screenFor(options, { store: database.reader, snapshot }, runId, caller);
  return { success: true, output: {}, runId, status: 'paused', screen: found?.screen };
}
