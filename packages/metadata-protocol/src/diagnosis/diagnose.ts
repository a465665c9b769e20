import { isRefusal } from '@objectsmith/core';
import { RUNNING_CHANGE } from '@objectsmith/driver-sql';
import { keyOf } from '@objectsmith/registry';
import { hidingSteps, LIMITS, type Issue, type ItemKey } from '@objectsmith/spec';
import { wallRefusal } from '../admit/ask-the-wall.js';
import { editingRefusals } from '../admit/editing-rules.js';
import type { ChangeContext, CommitContext } from '../change-context.js';
import type { ChangeSet } from '../change-set.js';
import { isLarge } from '../online/is-large.js';
import type { CommitParticipant } from '../participant.js';
import { planStorage } from '../plan/plan-storage.js';
import { check } from '../write-path/check.js';
import { commit } from '../write-path/commit.js';
import { CUT_SHORT, distinct, issuesIn } from '../write-path/issues.js';
import { clashIssue, plan, unforcedLosses } from '../write-path/plan.js';
import { workOut } from '../write-path/work-out.js';
import { Cuts } from './cuts.js';
import { Triage } from './triage.js';
import { surplusRecords, unsureRecords } from './unsure-records.js';

/** A fault takes what rests on it along, one step in each round. */
const MOST_ROUNDS = 20;

/** Where a change can be tried. Nothing that is done there stays. */
export interface Bench {
  participants: readonly CommitParticipant[];
  inspect<Result>(work: (context: ChangeContext) => Promise<Result>): Promise<Result>;
  /** Runs work under the write lock, and rolls it back. */
  rehearse(work: (context: CommitContext) => Promise<void>): Promise<void>;
}

/** A manifest's change set, as it was worked out against one revision. */
export interface Shipment {
  changeSet: ChangeSet;
  revision: number;
  subject: ItemKey;
  force: boolean;
}

/**
 * All the problems of a manifest that has some. One step's faults keep the next from running, so each
 * fault is cut out with whatever rests on it, and the rest is tried again until it passes every step.
 */
export async function diagnose(bench: Bench, shipment: Shipment): Promise<Issue[]> {
  const found = [...(shipment.changeSet.findings?.problems ?? [])];
  const rest = await bench.inspect(async (context) =>
    context.snapshot.revision === shipment.revision
      ? narrow(context, bench.participants, shipment, found)
      : undefined,
  );
  if (!rest) return found;
  try {
    await bench.rehearse((context) => tryOut(context, bench.participants, rest, shipment.revision));
    return found;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return [...found, ...issuesIn(error, shipment.subject)];
  }
}

/** Gives what is left of a change once that holds, if there is more to find by doing it. Its faults go into `found`. */
async function narrow(
  context: ChangeContext,
  participants: readonly CommitParticipant[],
  { changeSet, subject, force }: Shipment,
  found: Issue[],
): Promise<ChangeSet | undefined> {
  const { rules } = context.services;
  const cuts = new Cuts(changeSet, context.snapshot.registry);
  const triage = new Triage(cuts, rules, changeSet.findings?.unread ?? []);
  const report = (issues: readonly Issue[]): void => issues.forEach((each) => found.push(each));
  for (let round = 0; round < MOST_ROUNDS; round++) {
    // A full list takes no more, so there is no use in looking on.
    if (distinct(found).length >= LIMITS.issues) return undefined;
    const { rest, count } = cuts;
    const { proposal, parts } = await workOut(context, participants, { changeSet: rest });
    // What a malformed item would do shows only once it can be read.
    if (await wallRefusal(context, proposal, parts)) return undefined;
    if (round === 0) {
      report([...editingRefusals(context, proposal)].flatMap((each) => issuesIn(each, subject)));
    }

    const { setAside, clashes, next } = proposal;
    if (setAside.size > 0) {
      const malformed = proposal.problems.filter((problem) => setAside.has(keyOf(problem)));
      report(triage.ofShapes([...malformed, ...clashes.map(clashIssue)]));
      if (cuts.count === count) break;
      continue;
    }
    report(triage.ofChecks((await check(context, proposal)).problems, next.registry));
    if (cuts.count > count) continue;
    const { problems, steps } = await planStorage(context, proposal, new Set());
    report(triage.ofChecks(problems, next.registry));
    if (cuts.count > count) continue;
    if (problems.length > 0) return undefined;
    const hidden = hidingSteps(steps).filter((step) => cuts.isLeftOutByAuthor(step));
    report(unforcedLosses(changeSet, hidden, force));
    for (const row of surplusRecords(cuts, rules, next.registry)) cuts.drop(row);
    for (const row of unsureRecords(cuts, rules, next.registry)) cuts.drop(row);
    const showsMore = parts.some((part) => part.needsRehearsal?.(proposal));
    return showsMore && !(await isLarge(context, proposal)) ? cuts.rest : undefined;
  }
  report([CUT_SHORT]);
  return undefined;
}

async function tryOut(
  context: CommitContext,
  participants: readonly CommitParticipant[],
  changeSet: ChangeSet,
  revision: number,
): Promise<void> {
  if (context.snapshot.revision !== revision) return;
  if ((await context.store.table(RUNNING_CHANGE).count()) > 0) return;
  const { proposal, parts } = await workOut(context, participants, { changeSet });
  const storage = await planStorage(context, proposal, new Set());
  if (storage.problems.length > 0) return;
  const planned = await plan(
    context,
    proposal,
    { problems: [], warnings: [] },
    storage,
    true,
    parts,
  );
  await commit(context, proposal, planned, parts);
}
