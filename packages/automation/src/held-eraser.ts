import {
  ERASED,
  mentionsUser,
  redactorOf,
  withoutUser,
  type MemberErasure,
} from '@objectsmith/feature';
import { toJson } from '@objectsmith/spec';
import type { AutomationOptions } from './automation-options.js';
import { stopRuns } from './queue/stop-runs.js';
import { isAnswer } from './run/call-answers.js';
import {
  RUNS,
  TRANSCRIPTS,
  WAITS,
  type FlowWork,
  type Given,
  type TranscriptEntry,
} from './tables.js';

/** Takes a user out of what an organization's queued, waiting and failed runs hold. Those at the user's screens are cancelled. */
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

  const where = { organizationId };
  const works = { where, matching: mentionsUser('work', user), only: ['id', 'work'] as const };
  await erasure.each(RUNS, works, async (runs, store) => {
    for (const { id, work } of runs) {
      if (!work) continue;
      const { chain } = work;
      const cleaned = withoutUser(toJson(work), erasure) as unknown as FlowWork;
      cleaned.chain = chain.userId === user.id ? { ...chain, userId: ERASED } : chain;
      await store.table(RUNS).update({ id }, { work: cleaned });
    }
  });
  const only = ['runId', 'part', 'entries'] as const;
  const parts = { where, matching: mentionsUser('entries', user), only };
  await erasure.each(TRANSCRIPTS, parts, async (rows, store) => {
    for (const { entries, ...key } of rows) {
      const cleaned = entries.map((entry) => entryWithout(entry, erasure));
      await store.table(TRANSCRIPTS).update(key, { entries: cleaned });
    }
  });
  const answers = {
    where,
    matching: mentionsUser('answer', user),
    only: ['id', 'answer'] as const,
  };
  await erasure.each(WAITS, answers, async (waits, store) => {
    for (const { id, answer } of waits) {
      await store.table(WAITS).update({ id }, { answer: withoutUser(answer, erasure) as Given });
    }
  });
}

/** What a function or another system gave has no known shape, so it loses the user's name too. */
function entryWithout(entry: TranscriptEntry, erasure: MemberErasure): TranscriptEntry {
  const cleaned = withoutUser(toJson(entry), erasure) as unknown as TranscriptEntry;
  if (!isAnswer(entry) || !('result' in entry)) return cleaned;
  return { ...cleaned, result: withoutUser(entry.result, erasure, redactorOf([erasure.user])) };
}
