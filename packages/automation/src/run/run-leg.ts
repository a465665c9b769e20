import type { Snapshot } from '@objectsmith/engine';
import type { FlowStep, JsonObject } from '@objectsmith/spec';
import type { AutomationOptions } from '../automation-options.js';
import type { FlowRunRow, TranscriptEntry } from '../tables.js';
import type { FlowVersion } from '../versions/flow-version.js';
import type { RunWaits } from '../waits/run-waits.js';
import { Actor, type Setting } from './actor.js';
import { TakeBack } from './attempts.js';
import type { Effects } from './effects.js';
import { takeTurns } from './flow-records.js';
import type { NodeCall } from './frame.js';
import { Interpreter } from './interpreter.js';
import { runInput } from './run-input.js';
import { Astray, isLimit, isNodeFailure, RunCancelled, RunFailure } from './signals.js';
import type { Halt, Stage } from './stage.js';
import { Transcript } from './transcript.js';

/** A run that waits for a call, as the node that makes the call keeps it. */
export interface Calling {
  run: FlowRunRow;
  snapshot: Snapshot;
  /** Who its user was, and what was hidden from them. */
  viewpoint: string;
  effects: Effects;
}

/** What a leg goes on from: the answer to the last call, and the run as it waited for that. */
export interface Resumption {
  answer?: TranscriptEntry | undefined;
  calling?: Calling;
}

export interface Failure {
  error: string;
  isCancelled?: boolean;
  /** It failed before it had come to new ground, so it has done nothing. */
  isInReplay?: boolean;
}

/** Where a run ends, for good or for now. */
export type End = { output: JsonObject } | Failure | { isPaused: true };

export type Stop = End | { call: NodeCall; calling: Calling };

/**
 * Runs a flow up to its next call, its next pause or its end. After a call it goes on from where it was if nothing that
 * it stands on has changed. Otherwise it starts over and replays its transcript.
 *
 * A failure undoes what it wrote since its last call or pause, or since the end of the round of a loop that had
 * one. After either, a limit undoes nothing: the writes may be what keeps the call from being made again.
 */
export async function runLeg(
  options: AutomationOptions,
  { version, waits, ...setting }: Setting & { version: FlowVersion; waits: RunWaits },
  { answer, calling }: Resumption,
): Promise<Stop & { steps?: FlowStep[] }> {
  const { run, snapshot } = setting;
  const { flow, registry } = version;
  await takeTurns(flow, registry, setting);
  const actor = await Actor.of(options, setting);
  const stage = { ...setting, actor };
  const runAs = flow.runAs ?? actor.defaultRunAs;
  const input = await runInput(options.cipher, stage, flow, runAs).catch(expected);
  if (input instanceof Error) {
    // A retry is not to make the call again.
    const rest = new Transcript(options, run);
    if (answer && !('error' in answer)) rest.add(answer);
    await rest.save(setting);
    return { error: input.message, isInReplay: true };
  }

  const viewpoint = JSON.stringify([actor.user, [...(input.hidden ?? [])]]);
  const { effects } =
    calling?.snapshot === snapshot && calling.viewpoint === viewpoint
      ? calling
      : new Interpreter(options, version, stage, { input, runAs });
  const { transcript, log } = effects;
  if (answer) transcript.add(answer);

  let halt = await advance(effects, stage, waits);
  if (halt !== 'idle' && 'output' in halt && (await effects.isReplaying())) halt = new Astray();
  if (halt instanceof Error) {
    const isInReplay = halt instanceof Astray || (await effects.isReplaying());
    const failed = log.steps.findLast(({ status }) => status === 'failure');
    const isCancelled = halt instanceof RunCancelled;
    log.close();
    transcript.forgetFailure();
    await transcript.save(setting);
    const error = failed && !isCancelled ? `At "${failed.nodeId}": ${halt.message}` : halt.message;
    return { error, isCancelled, isInReplay, steps: log.steps };
  }
  if (halt !== 'idle' && 'output' in halt) {
    log.close();
    return { ...halt, steps: log.steps };
  }
  await transcript.save(setting);
  if (halt === 'idle') return { isPaused: true, steps: log.steps };
  await waits.keepOnly(effects.strands);
  const moved = { ...run, status: 'running' as const };
  return { ...halt, calling: { run: moved, snapshot, viewpoint, effects }, steps: log.steps };
}

/** Goes from halt to halt, each in a savepoint, for as long as that needs no other transaction. */
async function advance(
  effects: Effects,
  stage: Stage,
  waits: RunWaits,
): Promise<{ call: NodeCall } | { output: JsonObject } | 'idle' | Error> {
  const { transcript, allowance, log } = effects;
  const stopAtLimit = (error: unknown): Error => {
    if (allowance.calls > 0 && isLimit(error)) return error as Error;
    throw error;
  };
  const undo = (error: unknown): Error => {
    log.undo();
    transcript.undo();
    return expected(error);
  };
  for (let isTakenBack = false; ;) {
    const resume = (): Promise<Halt> => (isTakenBack ? effects.goOn() : effects.resume(stage));
    const halt: Halt | Error = await stage.transaction
      .savepoint(() => resume().catch(stopAtLimit))
      .catch((error: unknown) => (error instanceof TakeBack ? error : undo(error)));
    isTakenBack = halt instanceof TakeBack;
    if (halt === 'keep' || isTakenBack) continue;
    if (halt !== 'idle') return halt;
    const answer = await waits.nextAnswer(stage, effects.strands).catch(expected);
    if (answer instanceof Error) return answer;
    if (!answer) return 'idle';
    transcript.add(answer);
  }
}

/** Gives back a failure of the flow's, and throws one of the server's. */
function expected(error: unknown): Error {
  if (error instanceof RunFailure || isNodeFailure(error)) return error;
  throw error;
}
