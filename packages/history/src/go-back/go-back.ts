import { ObjectsmithError, type Access } from '@objectsmith/core';
import { newId, type Cause } from '@objectsmith/engine';
import type { Keep, RouteRequest } from '@objectsmith/feature';
import { DryRun } from '@objectsmith/metadata-protocol';
import type { ChangePlan, GoBackOptions } from '@objectsmith/spec';
import { loggedIn } from '../log/recorder.js';
import { isAdminOf, readingOf, type Parts, type Reading } from '../parts.js';
import { countObjects } from '../reads/count-objects.js';
import { Comeback, type Writing } from './comeback.js';

/** About what one record takes in its table and in the log. */
const ROW_BYTES = 1000;

/** From so many records on, a change of metadata waits for the work without keeping others waiting. */
const MANY = 1000;

type Request = Pick<
  RouteRequest<'undoChange'>,
  'caller' | 'receipt' | 'changeId' | 'query' | 'body'
>;

export interface Way<More> {
  cause: Pick<Cause, 'kind' | 'subject'>;
  undoneAt?(reading: Reading): Promise<string | undefined>;
  coversHooks(access: Access): boolean;
  /** What its plan says of the metadata that it leaves alone. */
  metadata?: ChangePlan['metadata'];
  /** About how many records it writes. */
  size: () => Promise<number>;
  run(comeback: Comeback): Promise<void>;
  /** Refuses a real run by its plan. Gives what its answer holds beyond that. */
  conclude(plan: ChangePlan, writing: Writing, isForced: boolean): More | Promise<More>;
}

type Answer<More> = (More & { changeId: string | null; plan: ChangePlan }) | DryRun<ChangePlan>;

/** Takes records back as one change, which lands whole and is quiet. A dry run is the real one, rolled back. */
export async function goBack<More extends object>(
  parts: Parts,
  request: Request,
  way: Way<More>,
): Promise<Answer<More>> {
  const { environment, engine } = parts;
  const { caller, receipt, query, body } = request;
  const { dryRun, force, digest } = optionsOf(query, body);
  const changeId = (dryRun ? undefined : request.changeId) ?? newId();

  async function run(keep?: Keep<Answer<More>>): Promise<Answer<More>> {
    const [size, party] = [await way.size(), environment.partyOf(caller)];
    return environment.write(
      async (store, snapshot) => {
        const reading = await readingOf(parts, caller, store, snapshot);
        const undoneAt = await way.undoneAt?.(reading);
        const cause = { ...way.cause, undoneAt, changeId, isQuiet: true };
        const promised = new Set<string>();
        const [coversHooks, checks] = [
          way.coversHooks(reading.access),
          new Map<string, () => Promise<void>>(),
        ];
        const writing: Writing = {
          ...reading,
          store,
          cause,
          promised,
          coversHooks,
          records: engine.recordsWithin(caller, store, snapshot, {
            cause,
            comeback: { ids: promised, coversHooks, checks },
          }),
          recordsForHooks: engine.recordsWithin(caller, store, snapshot, {
            cause: { kind: 'hook', parent: cause },
          }),
        };
        const planned = async (): Promise<ChangePlan> => {
          // Two at once would each take the other's writes for edits, or for nothing.
          await store.takeTurn('going back', party ?? null);
          const comeback = new Comeback(engine, writing);
          await way.run(comeback);
          for (const check of checks.values()) await check();
          return { ...planOf(comeback), metadata: way.metadata };
        };
        if (dryRun) return new DryRun(await store.rehearse(planned));

        const plan = await planned();
        if (digest !== undefined && digest !== plan.digest) {
          throw new ObjectsmithError(
            'CHANGE_CONFLICT',
            'The records have changed since the plan was made. Look at the new one.',
            { plan },
          );
        }
        const more = await way.conclude(plan, writing, force === true);
        const answer = { ...more, changeId: loggedIn(store).size > 0 ? changeId : null, plan };
        return keep ? keep(store, answer) : answer;
      },
      size >= MANY ? { party, long: { bytes: size * ROW_BYTES }, isHopeful: true } : { party },
    );
  }
  return receipt && !dryRun ? receipt.once(run) : run();
}

/** Refuses a plan that has conflicts, unless it is forced. */
export function refuseConflicts(plan: ChangePlan, isForced: boolean): void {
  const { conflicts, conflictCount } = plan;
  if (conflicts.length === 0 || isForced) return;
  const first = conflicts.slice(0, 3).map(({ message }) => message);
  throw new ObjectsmithError(
    'CHANGE_CONFLICT',
    `${first.join(' ')}${conflictCount > 3 ? ` There are ${conflictCount - 3} more.` : ''} Nothing is written. Send "force" to go on all the same.`,
    { conflicts, plan },
  );
}

/** Whoever asks for a dry run in either place gets one. */
function optionsOf(query: GoBackOptions, body: GoBackOptions): GoBackOptions {
  return { ...query, ...body, dryRun: query.dryRun === true || body.dryRun };
}

function planOf({ writing, conflicts, warnings, digest }: Comeback): ChangePlan {
  const { store, access } = writing;
  const counted = [...loggedIn(store)].map(([home, counts]) => ({
    counts,
    isAdmin: isAdminOf(access, home),
  }));
  const plan = {
    objects: countObjects(writing, counted),
    conflicts: conflicts.named,
    warnings: warnings.named,
    conflictCount: conflicts.count,
    warningCount: warnings.count,
  };
  return { ...plan, digest: digest.update(JSON.stringify(plan)).digest('hex').slice(0, 24) };
}
