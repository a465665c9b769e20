import { demandScope, ObjectsmithError, type Principal } from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import {
  confinedTo,
  type Cause,
  type Judged,
  type Records,
  type Snapshot,
} from '@objectsmith/engine';
import type { CoreParts } from '@objectsmith/feature';
import { WHY_DORMANT } from '@objectsmith/registry';
import { scopeOfAction, type JsonObject } from '@objectsmith/spec';
import { GLOBAL, type ArmedAction } from '../definition/armed-actions.js';
import { SELECTION } from '../definition/inputs-of.js';
import { lackedCapability, stateOf } from './standing.js';
import type { Subject } from './subject-of.js';

/** One request to run an action, in its transaction. */
export interface Invocation extends Subject {
  action: ArmedAction;
  caller: Principal;
  cause: Cause;
  transaction: Transaction;
  snapshot: Snapshot;
}

/** An invocation that has passed every check. Its `caller` and `records` reach only its organization. */
export interface Admitted extends Invocation {
  organizationId: string;
  records: Records;
  input: JsonObject;
}

/** Refuses what the caller is not offered. The records stay locked, so of two at once the second is judged by what the first has left. */
export async function admit(
  { engine, environment }: CoreParts,
  invocation: Invocation,
): Promise<Admitted> {
  const { action, transaction, snapshot, cause, selection, params } = invocation;
  demandScope(invocation.caller.key, scopeOfAction(action));
  const recordsOf = (caller: Principal): Records =>
    engine.recordsWithin(caller, transaction, snapshot, { cause });
  const judged = await judge(recordsOf(invocation.caller), invocation);
  const active = environment.accessOf(invocation.caller, snapshot).active?.organizationId;
  const homes = new Set([...judged.values()].map(({ organizationId }) => organizationId ?? active));
  const [organizationId] = homes;
  if (homes.size > 1) {
    throw new ObjectsmithError('INVALID_REQUEST', 'Choose records of one organization.');
  }
  if (organizationId === undefined) {
    throw denied('You cannot run an action without an active organization.');
  }
  const caller = confinedTo(invocation.caller, organizationId);
  const lacked = lackedCapability(action, environment.accessOf(caller, snapshot));
  if (lacked !== undefined) throw denied(`"${action.name}" takes the capability "${lacked}".`);
  for (const [recordId, each] of judged) demandEnabled(action, each, recordId);
  if (action.widens && snapshot.registry.isDormant({ type: 'action', name: action.name })) {
    throw new ObjectsmithError('ACTION_DISABLED', `The action "${action.name}" ${WHY_DORMANT}`);
  }
  const records = recordsOf(caller);
  const accepted = await records.accept(action.inputs, params);
  const input = { ...accepted, ...(selection && { [SELECTION]: selection }) };
  return { ...invocation, caller, organizationId, records, input };
}

/** Refuses a record that is no longer offered, because of what the runs for earlier ones have written. */
export async function admitAgain({ action, records, object }: Admitted, id: string): Promise<void> {
  const judged = await records.judge(object, [id], Object.values(action.conditions));
  for (const each of judged.values()) demandEnabled(action, each, id);
}

/** By id, or under `undefined` where there is no record. */
async function judge(
  records: Records,
  { action, object, recordIds, selection = [] }: Invocation,
): Promise<Map<string | undefined, Judged>> {
  const ids = [...new Set([...recordIds, ...selection])];
  const isGlobal = action.objectName === undefined && object === GLOBAL;
  if (isGlobal && ids.length > 0) {
    const message = `To give "${action.name}" a record, name its object in place of "${GLOBAL}", or in the param "objectName".`;
    throw new ObjectsmithError('INVALID_REQUEST', message);
  }
  if (ids.length > 0) {
    const query = { where: { id: { $in: ids } }, fields: ['id'], count: false };
    await records.findLocked(object, { ...query, limit: ids.length });
  }
  const judged = isGlobal
    ? new Map<string, Judged>()
    : await records.judge(object, ids, Object.values(action.conditions));
  const recordId = ids.find((id) => !judged.has(id));
  if (recordId !== undefined) {
    const message = `There is no record of "${object}" with that id.`;
    throw new ObjectsmithError('RECORD_NOT_FOUND', message, { recordId });
  }
  if (ids.length > 0) return judged;
  if (!action.needsRecord) return new Map([[undefined, records.judgeAlone()]]);
  const message = `"${action.name}" depends on its record. Give it a "recordId".`;
  throw new ObjectsmithError('INVALID_REQUEST', message);
}

function demandEnabled(action: ArmedAction, judged: Judged, recordId: string | undefined): void {
  const state = stateOf(action, judged);
  const where = recordId === undefined ? '' : ' for this record';
  if (state === 'hidden') {
    throw denied(`"${action.name}" is not offered to you${where}.`, { recordId });
  }
  if (state === 'disabled') {
    const message = `"${action.name}" is disabled${where}.`;
    throw new ObjectsmithError('ACTION_DISABLED', message, { recordId });
  }
}

function denied(message: string, details?: Record<string, unknown>): ObjectsmithError {
  return new ObjectsmithError('PERMISSION_DENIED', message, details);
}
