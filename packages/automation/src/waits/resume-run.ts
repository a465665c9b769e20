import { ObjectsmithError, type Principal } from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import { fieldTraits, type FlowResult, type JsonObject, type RouteBody } from '@objectsmith/spec';
import type { AutomationOptions } from '../automation-options.js';
import { awaitRun, resultOf } from '../queue/await-run.js';
import { seal } from '../run/sealed.js';
import { secretInputs } from '../run/secret-inputs.js';
import { checkInputs } from '../screens/check-inputs.js';
import { refuseRepeat } from '../screens/refuse-repeat.js';
import { refuseOthersScreen, viewpointOf } from '../screens/screens.js';
import { screenFor } from '../screens/stored-screen.js';
import { WAITS, type FlowRunRow, type Given } from '../tables.js';
import { watchesRuns } from '../triggers/start-by-hand.js';
import { findRun, homesOf, type RunAddress } from '../watch/reach.js';
import { refuseWiderRun } from '../watch/wider-runs.js';
import { answerWait } from './answer-wait.js';
import { lowerCeiling } from './lower-ceiling.js';

interface Resuming {
  options: AutomationOptions;
  transaction: Transaction;
  snapshot: Snapshot;
  caller: Principal;
  run: Pick<FlowRunRow, 'id' | 'flow' | 'trigger' | 'work'>;
  body: RouteBody<'resumeRun'>;
  /** Its `Idempotency-Key` has shown that it is no repeat. */
  isKeyed: boolean;
}

interface Reply {
  id: string;
  answer: Given;
}

const MOVED_ON = 'That has been answered already. Look at what the run waits for now.';

/** Answers a run's screen, or gives it its signal. Whatever else it waits for has its own way in. */
export async function resumeRun(
  options: AutomationOptions,
  caller: Principal,
  address: RunAddress,
  { body, isKeyed }: Pick<Resuming, 'body' | 'isKeyed'>,
): Promise<FlowResult> {
  const { environment, jobs } = options;
  // Read before this waits for its turn: what the run comes to meanwhile is not what the request was meant for.
  const { reader } = environment.database;
  const { id: runId } = await findRun(reader, homesOf(environment, caller), address, {
    only: ['id'],
  });
  const open = await reader.table(WAITS).find({ runId }, { only: ['id'] });
  const { job, isOwn } = await environment.write(
    async (transaction, snapshot) => {
      const run = await findRun(transaction, homesOf(environment, caller), address, {
        only: ['id', 'status', 'trigger', 'work', 'finishedAt'],
        lock: 'change',
      });
      if (run.finishedAt !== null) {
        throw new ObjectsmithError('RESOURCE_CONFLICT', `This run has ended: it is ${run.status}.`);
      }
      if (run.status !== 'paused' && (body.screenId ?? body.signalName) === undefined) {
        throw new ObjectsmithError(
          'RESUME_IN_PROGRESS',
          'This run is under way. Try again when it has paused, or name a "screenId" or a "signalName".',
        );
      }
      await refuseWiderRun(environment, transaction, caller, runId);
      const lowered = await lowerCeiling(transaction, caller, run);
      const resuming = { options, transaction, snapshot, caller, run: lowered, body, isKeyed };
      const { id, answer } = (await replyToScreen(resuming)) ?? (await replyToSignal(resuming));
      const isOwn = run.work?.chain.userId === caller.userId;
      const manner = { isManual: true, isForOther: !isOwn };
      const answered =
        open.some((wait) => wait.id === id) &&
        (await answerWait(jobs, transaction, { id, runId }, answer, manner));
      if (!answered) throw new ObjectsmithError('RESOURCE_CONFLICT', MOVED_ON);
      return { job: answered.job, isOwn };
    },
    { party: environment.partyOf(caller) },
  );
  // Another branch has the run under way, and it finds this answer by itself.
  const result = await (job
    ? awaitRun(options, caller, address.name, job)
    : resultOf(options, caller, { id: runId, flow: address.name }, { isPaused: true }));
  return isOwn ? result : { ...result, output: {} };
}

async function replyToScreen(resuming: Resuming): Promise<Reply | undefined> {
  const { options, transaction: store, snapshot, caller, run, body } = resuming;
  if (body.signalName !== undefined) return undefined;
  const stored = await screenFor(options, { store, snapshot }, run.id, caller, body.screenId);
  if (!stored && body.screenId !== undefined) {
    await refuseOthersScreen(store, run.id, caller);
    throw new ObjectsmithError('RESOURCE_CONFLICT', MOVED_ON);
  }
  if (!stored) return undefined;
  const cause = { kind: 'request' };
  const inputs = await checkInputs(stored, body.inputs ?? {}, {
    records: options.engine.recordsWithin(caller, store, snapshot, { cause }),
    viewpoint: viewpointOf(options, caller, snapshot),
  });
  if (body.screenId === undefined && !resuming.isKeyed) {
    await refuseRepeat({ ...options, transaction: store }, run, stored.screen, body.inputs ?? {});
  }
  const { id, fields } = stored.screen;
  const secret = fields.filter((field) => fieldTraits(field).isSecret).map(({ name }) => name);
  return { id, answer: answerOf(resuming, inputs, secret) };
}

/** Inputs as they are stored: encrypted, if one of them may be a secret. */
function answerOf(
  { options, snapshot, run }: Resuming,
  inputs: JsonObject,
  secret: string[] = [],
): Given {
  const names = [...secret, ...secretInputs(run.flow, snapshot.registry)];
  return names.length > 0 ? { sealed: seal(options.cipher, inputs, run.id) } : { result: inputs };
}

/** Whoever only wrote the record may not skip what its flow waits for. */
async function replyToSignal(resuming: Resuming): Promise<Reply> {
  const { options, transaction, snapshot, caller, run, body } = resuming;
  const waits = await transaction
    .table(WAITS)
    .find(
      { runId: run.id, answeredAt: null },
      { only: ['id', 'nodeType', 'signal'], orderBy: ['place'] },
    );
  const wait = waits.find(
    ({ signal }) => signal !== null && signal === (body.signalName ?? signal),
  );
  if (!wait) {
    await refuseOthersScreen(transaction, run.id, caller);
    const other = waits.find(({ nodeType }) => nodeType !== 'wait' && nodeType !== 'screen');
    throw other
      ? new ObjectsmithError(
          'PERMISSION_DENIED',
          `This run waits at a node of the type "${other.nodeType}", which cannot be answered here.`,
        )
      : new ObjectsmithError('RESOURCE_CONFLICT', 'This run does not wait for that signal.');
  }
  const access = options.environment.accessOf(caller, snapshot);
  const { requiredPermissions: needed = [] } = snapshot.registry.definition('flow', run.flow) ?? {};
  const isOffered =
    needed.length > 0 && needed.every((each) => access.active?.capabilities.has(each));
  const isOwn = run.trigger === 'manual' && run.work?.chain.userId === caller.userId;
  if (!isOwn && !isOffered && !watchesRuns(access)) {
    const message =
      'A signal takes an admin, the flow\'s "requiredPermissions", or the user who started the run by hand.';
    throw new ObjectsmithError('PERMISSION_DENIED', message);
  }
  return { id: wait.id, answer: answerOf(resuming, body.inputs ?? {}) };
}
