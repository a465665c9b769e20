import { ObjectsmithError, present } from '@objectsmith/core';
import type { Transaction, TransactionOptions } from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import { fieldTraits, toJson, type JsonObject } from '@objectsmith/spec';
import { opensFlow } from '../definition/widens.js';
import type { Parts } from '../parts.js';
import type { Admitted } from './admit.js';

/**
 * Starts an action's flow. A run is stored before its first step, so the action is admitted twice: before there
 * is a run, and again in the transaction of that step, where its record then stays locked.
 */
export async function startFlow(
  { environment, runs }: Parts,
  admit: (transaction: Transaction, snapshot: Snapshot) => Promise<Admitted>,
  party: TransactionOptions['party'],
  request: { readonly changeId: string | undefined },
): Promise<JsonObject> {
  const [
    {
      action,
      caller,
      object,
      recordIds: [id],
    },
    params,
  ] = await environment.write(
    async (transaction, snapshot) => {
      const admitted = await admit(transaction, snapshot);
      return [admitted, await paramsOf(admitted)] as const;
    },
    { brief: true, party },
  );
  const result = await runs.start(caller, present(action.target, 'a flow'), {
    params,
    subject: id === undefined ? undefined : { object, id },
    secrets: action.inputs.filter((input) => fieldTraits(input).isSecret).map(({ name }) => name),
    isOpened: opensFlow(action),
    changeId: request.changeId,
    recheck: async (transaction, snapshot) => paramsOf(await admit(transaction, snapshot)),
  });
  return toJson(result);
}

async function paramsOf(admitted: Admitted): Promise<JsonObject> {
  const {
    action,
    object,
    records,
    input,
    isEach,
    recordIds: [recordId],
  } = admitted;
  if (isEach) {
    const message = 'A flow runs once. Give it a "recordId", or the param "_selectedIds".';
    throw new ObjectsmithError('INVALID_REQUEST', message);
  }
  if (recordId === undefined) return input;
  const record = await records.get(object, recordId);
  return { ...record, ...input, recordId, [action.recordIdParam ?? 'recordId']: recordId };
}
