import { column, or, type Predicate } from '@objectsmith/driver-sql';
import type { MemberErasure } from '@objectsmith/feature';
import { isJsonObject, toJson, type Json } from '@objectsmith/spec';
import type { AutomationOptions } from './automation-options.js';
import { stopRuns } from './queue/stop-runs.js';
import { RUNS, TRANSCRIPTS, WAITS, type FlowWork, type TranscriptEntry } from './tables.js';

/** Stands for the user of a run. With none at all, the run would act as the system. */
const ERASED = '(erased)';

/** Takes a user out of what an organization's waiting and failed runs hold. Those at the user's screens are cancelled. */
export async function eraseFromHeld(
  options: AutomationOptions,
  erasure: MemberErasure,
): Promise<void> {
  const { organizationId, user } = erasure;
  const reason = 'Its user was erased.';
  const screens = { where: { organizationId, userId: user.id }, only: ['runId'] as const };
  await erasure.each(WAITS, screens, (waits, transaction, snapshot) => {
    const scene = { transaction, snapshot, engine: options.engine, reason };
    const ids = waits.map(({ runId }) => runId);
    return stopRuns(options, scene, ids, { mayReturn: false });
  });

  const mentionedIn = (name: string): Predicate =>
    or(
      ...[user.id, user.email].map((text): Predicate => ({
        kind: 'text',
        subject: column(name),
        match: 'contains',
        text,
      })),
    );
  const where = { organizationId };
  const works = { where, matching: mentionedIn('work'), only: ['id', 'work'] as const };
  await erasure.each(RUNS, works, async (runs, store) => {
    for (const { id, work } of runs) {
      if (!work) continue;
      const { chain } = work;
      const cleaned = without(toJson(work), erasure) as unknown as FlowWork;
      cleaned.chain = chain.userId === user.id ? { ...chain, userId: ERASED } : chain;
      await store.table(RUNS).update({ id }, { work: cleaned });
    }
  });
  const only = ['runId', 'part', 'entries'] as const;
  const parts = { where, matching: mentionedIn('entries'), only };
  await erasure.each(TRANSCRIPTS, parts, async (rows, store) => {
    for (const { entries, ...key } of rows) {
      const cleaned = without(entries.map(toJson), erasure) as unknown as TranscriptEntry[];
      await store.table(TRANSCRIPTS).update(key, { entries: cleaned });
    }
  });
}

/** As in stored records, the heir owns what the user did, and other mentions are emptied. */
function without(value: Json, erasure: MemberErasure, key = ''): Json {
  const { user, heirId } = erasure;
  if (value === user.id) return key === 'owner_id' ? heirId : null;
  if (typeof value === 'string') return value.replaceAll(user.email, ERASED);
  if (Array.isArray(value)) {
    return value.filter((each) => each !== user.id).map((each) => without(each, erasure));
  }
  if (!isJsonObject(value)) return value;
  if (value.id === user.id) return { id: ERASED, name: ERASED, email: ERASED };
  return Object.fromEntries(
    Object.entries(value).map(([name, member]) => [name, without(member, erasure, name)]),
  );
}
