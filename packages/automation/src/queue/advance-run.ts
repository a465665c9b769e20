import { present } from '@objectsmith/core';
import type { AutomationOptions } from '../automation-options.js';
import { startingObject, type ArmedFlow } from '../definition/armed-flow.js';
import type { Setting } from '../run/actor.js';
import { currentNames } from '../run/current-names.js';
import { runLeg, type Resumption, type Stop } from '../run/run-leg.js';
import { RUNS, TRANSCRIPTS, type FlowRunRow } from '../tables.js';
import { currentVersion, versionOf } from '../versions/flow-version.js';
import { RunWaits } from '../waits/run-waits.js';
import { overlaps } from './overlaps.js';
import { tellOfFailure, tellOfScreen } from './run-notices.js';
import { ended, type RunPayload } from './run-queue.js';

export const SWITCHED_OFF = 'Its flow was switched off or removed.';

/** A run that waits for another looks again after a quarter of its age, within these bounds. */
const WAIT_MS = { least: 100, most: 60_000 };

type Leg = Awaited<ReturnType<typeof runLeg>>;

/** Takes a run to its next call, its next pause or its end, and stores how far it has come. */
export async function advanceRun(
  options: AutomationOptions,
  { id, payload }: { id: string; payload: RunPayload },
  scene: Omit<Setting, 'run'>,
  from: Resumption,
): Promise<Stop | { waitMs: number }> {
  const { transaction, snapshot } = scene;
  const run =
    from.calling?.snapshot === snapshot ? from.calling.run : await loadRun(options, id, scene);
  const setting = { ...scene, run };
  const waits = new RunWaits(options, setting);
  const store = (leg: Leg, version: number | null): Promise<Stop> =>
    storeLeg(options, { ...setting, waits, payload }, leg, version);

  const own = await versionOf(run, transaction, snapshot);
  if (!own || (run.version === null && !stillStarts(own.flow, run))) {
    const error = own ? 'Its flow was given another trigger.' : SWITCHED_OFF;
    return store({ error, isCancelled: true }, null);
  }
  if (!from.answer && (await overlaps(transaction, own.registry, own.flow, run))) {
    const quarter = (Date.now() - Date.parse(run.startedAt)) / 4;
    return { waitMs: Math.min(Math.max(quarter, WAIT_MS.least), WAIT_MS.most) };
  }

  // A retry takes a mended flow, if what the run has done so far fits that.
  const mended = payload.isRetry && !from.answer && currentVersion(run.flow, snapshot);
  if (mended && mended.flow !== own.flow && stillStarts(mended.flow, run)) {
    const moved = { ...run, version: snapshot.revision };
    const leg = await runLeg(options, { ...scene, run: moved, version: mended, waits }, from);
    if (!('error' in leg && leg.isInReplay)) return store(leg, moved.version);
  }
  const pinned = { ...run, version: run.version ?? snapshot.revision };
  const leg = await runLeg(options, { ...scene, run: pinned, version: own, waits }, from);
  return store(leg, pinned.version);
}

async function storeLeg(
  options: AutomationOptions,
  { waits, payload, ...scene }: Setting & { waits: RunWaits; payload: RunPayload },
  { steps, ...stop }: Leg,
  version: number | null,
): Promise<Stop> {
  const { run, transaction } = scene;
  const update = (columns: Partial<FlowRunRow>): Promise<number> =>
    transaction.table(RUNS).update({ id: run.id }, { steps, version, ...columns });
  if ('call' in stop) await update({ status: 'running' });
  else if ('isPaused' in stop) {
    await update({ status: 'paused', error: null });
    const isShown = payload.isManual && !payload.isForOther;
    if (!isShown) await tellOfScreen(options, scene, [...waits.asked]);
  } else if ('error' in stop && !stop.isCancelled) {
    await waits.close('Its run has failed.', { mayRetry: true });
    await update({ ...ended('failed', stop.error), work: undefined, version });
    if (!payload.isManual) await tellOfFailure(options, scene);
  } else {
    const error = 'error' in stop ? stop.error : null;
    await waits.close(error ?? 'Another branch of its run has failed.', { mayRetry: false });
    await update(ended(error === null ? 'completed' : 'cancelled', error));
    await transaction.table(TRANSCRIPTS).delete({ runId: run.id });
  }
  return stop;
}

async function loadRun(
  { engine }: AutomationOptions,
  id: string,
  { transaction: store, snapshot }: Omit<Setting, 'run'>,
): Promise<FlowRunRow> {
  const run = present(await store.table(RUNS).first({ id }), "the job's run");
  const work = present(run.work, "the run's work");
  const { organizationId } = run;
  const names = await currentNames(work.revision, { store, snapshot, engine, organizationId });
  return { ...run, work: await names.work(work) };
}

/** Whether a flow, as it is now, answers to what started a run. */
function stillStarts({ trigger }: ArmedFlow, run: FlowRunRow): boolean {
  if (run.trigger === 'manual') return true;
  return trigger.kind === run.trigger && startingObject(trigger) === run.work?.object;
}
