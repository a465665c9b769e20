import { createHash } from 'node:crypto';
import { ObjectsmithError, present } from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import type { Cipher } from '@objectsmith/feature';
import { LIMITS, type JsonObject, type Screen } from '@objectsmith/spec';
import { RUNS, type FlowRunRow } from '../tables.js';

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
      'The last screen has just been given this answer. If it is meant for the next one too, send that screen\'s "id" as "screenId", or wait a minute.',
    );
  }
  const at = new Date().toISOString();
  await transaction.table(RUNS).update({ id }, { work: { ...rest, lastAnswer: { mark, at } } });
}
