import { NodeFailure, subjectObject, type Frame, type WaitScene } from '@objectsmith/automation';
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

/** What a request is about, and what its approvers are worked out from. */
export interface Grounds {
  store: Store;
  organizationId: string;
  tableId: string;
  recordId: string;
  submitterId: string | null;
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
  // Whoever starts a flow by hand chooses its record, and need only be able to read that.
  const changes = config.lockRecord !== false || config.approvalStatusField !== undefined;
  if (run.trigger === 'manual' && changes) {
    const found = await scene.records(frame.runAs).find(object, { ...query, may: 'edit' });
    if (found.records.length === 0) {
      throw new NodeFailure('Only someone who may edit a record can submit it for approval.');
    }
  }

  const ofRun = (source: string): Json => values.render({ dialect: 'cel', source });
  const variable = (name: string): Json =>
    name === 'current' ? record : ofRun(name === 'trigger' ? 'record' : name);
  const follow = (path: string): Promise<JsonObject> =>
    records.get(object, recordId, { fields: [path] });
  // A write by the system, as a hook's may be, must not let the owner approve what they have set off.
  const id = userId ?? (run.trigger === 'record' ? record.owner_id : null);
  // A run goes on after its user has been erased.
  const user = typeof id === 'string' ? await store.table(USERS).first({ id }) : undefined;
  return {
    ...{ store, organizationId, recordId },
    tableId: snapshot.storage.tableOf(object)?.id ?? '',
    submitterId: user?.id ?? null,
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
