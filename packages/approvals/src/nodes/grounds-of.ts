import {
  NodeFailure,
  subjectObject,
  type Frame,
  type Subject,
  type WaitScene,
} from '@objectsmith/automation';
import { evaluate, parseFlowExpression, toJsonValue } from '@objectsmith/core';
import type { Store } from '@objectsmith/driver-sql';
import { NOBODY } from '@objectsmith/engine';
import { USERS } from '@objectsmith/identity';
import {
  APPROVER_VARIABLES,
  own,
  type ApprovalConfig,
  type Json,
  type JsonObject,
} from '@objectsmith/spec';
import { REQUESTS } from '../tables.js';

/** What a request is about, and what its approvers are worked out from. */
export interface Grounds {
  store: Store;
  organizationId: string;
  tableId: string;
  recordId: string;
  submitterId: string | null;
  ownerId: string | null;
  /** A field of the record as it is now, or a path from it. */
  read(path: string): Promise<Json>;
  evaluate(source: string): Json;
}

/** Locks the record, so that no write passes between what is read here and the request's own lock. */
export async function groundsOf(
  config: ApprovalConfig,
  frame: Frame,
  scene: WaitScene,
): Promise<Grounds> {
  const { transaction: store, snapshot, run, timeZone } = scene;
  const [{ subject, values }, { organizationId, userId }] = [frame, run];
  if (!subject) {
    throw new NodeFailure(
      'An approval is about a record, and this run has none. Start it by a write or by an action.',
    );
  }
  if (organizationId === null) {
    throw new NodeFailure('This run is in no organization, so it has no approvers.');
  }
  const { object, id: recordId } = subject;
  const flow = frame.registry.definition('flow', frame.flowName);
  if (((flow && subjectObject(flow)) ?? object) !== object) {
    throw new NodeFailure(`Its flow is not about records of "${object}".`);
  }
  const query = { where: { id: recordId }, count: false };
  const records = scene.records('system');
  const [record] = (await records.findLocked(object, query)).records;
  if (!record) throw new NodeFailure('Its record is gone.');
  const isChosen = run.trigger === 'manual' || recordId !== run.recordId;
  if (isChosen) await demandAccess(config, frame.runAs, scene, subject);

  const variable = (name: string): Json => {
    if (name === 'current') return record;
    if (name === 'trigger') return values.firstRecord;
    return values.render({ dialect: 'cel', source: name });
  };
  const follow = (path: string): Promise<JsonObject> =>
    records.get(object, recordId, { fields: [path] });
  // A hook's write or a schedule must not let the owner approve what they have filed.
  const id = userId ?? record.owner_id;
  // A run goes on after its user has been erased.
  const user = typeof id === 'string' ? await store.table(USERS).first({ id }) : undefined;
  return {
    ...{ store, organizationId, recordId },
    tableId: snapshot.storage.tableOf(object)?.id ?? '',
    submitterId: user?.id ?? null,
    ownerId: typeof record.owner_id === 'string' ? record.owner_id : null,
    read: async (path) => own(path.includes('.') ? await follow(path) : record, path) ?? null,
    evaluate: (source) =>
      toJsonValue(
        evaluate(parseFlowExpression(source, APPROVER_VARIABLES), {
          record: (field) => own(record, field) ?? null,
          user: { ...NOBODY, id: userId },
          ...{ now: frame.now(), timeZone, variable },
        }),
      ),
  };
}

/**
 * A request shows its record to others, and most lock or change it. So a run that has chosen the record has to be
 * allowed as much. That is asked once: a record that is under review may well be closed to its submitter.
 */
async function demandAccess(
  { lockRecord = true, approvalStatusField }: ApprovalConfig,
  runAs: Frame['runAs'],
  scene: WaitScene,
  { object, id }: Subject,
): Promise<void> {
  const asked = { runId: scene.run.id, recordId: id };
  if (await scene.transaction.table(REQUESTS).first(asked, { only: ['id'] })) return;
  const may = lockRecord || approvalStatusField !== undefined ? 'edit' : undefined;
  const { records } = await scene.records(runAs).find(object, { where: { id }, count: false, may });
  if (records.length > 0) return;
  throw new NodeFailure(
    `Only someone who may ${may ?? 'read'} a record can submit it for approval.`,
  );
}
