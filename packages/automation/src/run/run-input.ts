import { present } from '@objectsmith/core';
import type { Cipher } from '@objectsmith/feature';
import type { JsonObject } from '@objectsmith/spec';
import type { ArmedFlow } from '../definition/armed-flow.js';
import type { RunAs } from './frame.js';
import { unseal } from './sealed.js';
import type { Stage } from './stage.js';
import type { FlowInput } from './values.js';

/** What a run's own flow starts from. A run that acts for a user sees the written record as that user does today. */
export async function runInput(
  cipher: Cipher,
  { run, snapshot, actor }: Stage,
  { trigger }: ArmedFlow,
  runAs: RunAs,
): Promise<FlowInput> {
  const { record, previous, secrets, tableId = '', ...work } = present(run.work, "the run's work");
  const object = work.object ?? snapshot.storage.tables.get(tableId)?.object;
  const subject = object && run.recordId ? { object, id: run.recordId } : undefined;
  const given = secrets === undefined ? {} : (unseal(cipher, secrets, run.id) as JsonObject);
  if (trigger.kind !== 'record' || runAs !== 'user' || actor.defaultRunAs !== 'user') {
    return { record: { ...record, ...given }, previous, subject };
  }
  const records = actor.records(runAs);
  return {
    hidden: records.hiddenFields(trigger.object),
    record: { ...(await records.withinSight(trigger.object, record)), ...given },
    previous: previous && (await records.withinSight(trigger.object, previous)),
    subject,
  };
}
