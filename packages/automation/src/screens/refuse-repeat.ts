import { createHash } from 'node:crypto';
import { ObjectsmithError, present, type Principal } from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import type { Environment } from '@objectsmith/engine';
import type { Cipher } from '@objectsmith/feature';
import { LIMITS, type JsonObject, type Screen } from '@objectsmith/spec';
import { RUNS, WAITS, type FlowRunRow } from '../tables.js';

/**
 * For an answer that does not say which screen it is for: refuses it if it is the last one over again, and else notes it.
 * Without inputs that goes only for one node, since users click through several such screens in a row.
 */
export async function refuseRepeat(
  { cipher, transaction }: { cipher: Cipher; transaction: Transaction },
  { id, work }: Pick<FlowRunRow, 'id' | 'work'>,
  { nodeId }: Screen,
  inputs: JsonObject,
): Promise<void> {
  const { lastAnswer, ...rest } = present(work, "the run's work");
  const said = Object.keys(inputs).length > 0 ? JSON.stringify(inputs) : nodeId;
  // Sealed first, so that a secret cannot be guessed from its hash.
  const mark = createHash('sha256')
    .update(cipher.sealAlike(said, id, 'answers'))
    .digest('hex');
  if (lastAnswer?.mark === mark && Date.now() - Date.parse(lastAnswer.at) < LIMITS.screenRepeatMs) {
    throw new ObjectsmithError(
      'RESOURCE_CONFLICT',
      'The last screen has just been given this answer. If it is meant for the next one too, get that screen first, or send its "id" as "screenId".',
    );
  }
  const at = new Date().toISOString();
  await transaction.table(RUNS).update({ id }, { work: { ...rest, lastAnswer: { mark, at } } });
}

/**
 * Whoever asks for the next screen knows that the last is answered, so their next answer is no repeat.
 * That `resume` gave them the screen shows nothing: its answer is the one that may be lost.
 */
export async function forgetLastAnswer(
  environment: Environment,
  caller: Principal,
  runId: string,
  shown: Screen,
): Promise<void> {
  await environment.write(
    async (transaction) => {
      const runs = transaction.table(RUNS);
      const run = await runs.first({ id: runId }, { only: ['work'], lock: 'change' });
      const isOpen = await transaction.table(WAITS).count({ id: shown.id, answeredAt: null });
      if (!run?.work || !isOpen) return;
      await runs.update({ id: runId }, { work: { ...run.work, lastAnswer: undefined } });
    },
    { party: environment.partyOf(caller) },
  );
}
