import type { FlowCause } from '@objectsmith/automation';
import { isRefusal, systemCaller } from '@objectsmith/core';
import type { Scene } from '../scene.js';
import type { RequestRow } from '../tables.js';
import { objectOf } from './object-of.js';

type Writing = Pick<Scene, 'engine' | 'transaction' | 'snapshot' | 'logger'>;

/**
 * Has a record's `approvalStatusField` follow its request. That is a write of the request's run, under the record's
 * rules and hooks. Those may refuse a request or its approval, but never a way out of one: that would lock it for good.
 */
export async function writeStatus(scene: Writing, request: RequestRow): Promise<void> {
  const { engine, transaction, snapshot, logger } = scene;
  const { tableId, recordId: id, status, terms, runId, rootId, submittedBy } = request;
  const object = objectOf(snapshot, tableId);
  const column = snapshot.storage
    .columnsOf(tableId)
    .find(({ fieldId, retired }) => fieldId === terms.statusFieldId && !retired);
  const field = column && object?.fields.get(column.field);
  if (!object || !field) return;

  const cause: FlowCause = {
    kind: 'flow',
    subject: request.flow,
    runId,
    chain: { rootId, flows: terms.flows, userId: terms.hasUser ? submittedBy : null },
    sparesChain: true,
  };
  const fits = field.options?.some(({ value }) => value === status) ?? true;
  try {
    await engine
      .recordsWithin(systemCaller(request.organizationId), transaction, snapshot, { cause })
      .update({ object: object.name, id }, { [field.name]: fits ? status : null });
  } catch (error) {
    if (!isRefusal(error) || status === 'pending' || status === 'approved') throw error;
    logger.error(
      { err: error, requestId: request.id },
      'A record has refused its approval status.',
    );
  }
}
