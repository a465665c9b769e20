import { ExpressionError, remember, type Scope } from '@objectsmith/core';
import {
  causesOf,
  editedFields,
  type ChangeObserver,
  type Environment,
  type StoredChange,
  type WriteAction,
  type WriteScene,
} from '@objectsmith/engine';
import type { JobQueue } from '@objectsmith/jobs';
import type { Registry } from '@objectsmith/registry';
import { LIMITS, type JsonObject } from '@objectsmith/spec';
import { armedFlows } from '../armed-flows.js';
import type { ArmedFlow } from '../definition/armed-flow.js';
import { asksForDecision } from '../definition/awaits-decision.js';
import { configOf } from '../definition/config-of.js';
import { startOf } from '../definition/flow-trigger.js';
import { followersAt } from '../definition/lookups-followed.js';
import { ended, newRun, queueRuns } from '../queue/run-queue.js';
import { chainOf, sparedBy } from '../run/flow-cause.js';
import { fieldsKnownTo } from '../run/flow-records.js';
import { Values } from '../run/values.js';
import { RUNS, type FlowChain, type FlowRunRow } from '../tables.js';

/** A write as a flow sees it. */
interface StoredWrite extends Omit<WriteScene, 'record' | 'user'> {
  user: Scope['user'];
  timeZone: string;
  record: JsonObject;
  chain: FlowChain | undefined;
  keyId: string | undefined;
}

/** Queues the runs that a write starts, in that write's transaction. An update that changes nothing starts none. */
export function recordTriggers(jobs: JobQueue, environment: Environment): ChangeObserver {
  const known = new WeakMap<Registry, Map<string, ArmedFlow[]>>();
  function flowsFor(
    registry: Registry,
    object: string,
    action: WriteAction,
  ): ArmedFlow[] | undefined {
    const byWrite = remember(known, registry, () => flowsByWrite(registry));
    return byWrite.size === 0 ? undefined : byWrite.get(`${action} ${object}`);
  }
  async function start({ change, scene }: StoredChange): Promise<void> {
    const { action, cause } = change;
    const { registry } = scene.snapshot;
    const quiet = causesOf(cause).find(({ isQuiet }) => isQuiet);
    // An undo could otherwise put values that nobody has approved into a record that has been.
    if (quiet && (quiet.kind !== 'undo' || action !== 'update')) return;
    const flows = (flowsFor(registry, scene.object, action) ?? []).filter(
      (flow) => !quiet || asksForDecision(flow, registry),
    );
    if (flows.length === 0) return;
    if (action === 'update' && editedFields(change).length === 0) return;
    const write = {
      ...scene,
      user: scene.user(),
      timeZone: environment.timeZones.of(scene.organizationId),
      record: await scene.record(),
      chain: chainOf(cause),
      keyId: change.keyId,
    };
    for (const flow of flows) {
      if (!sparedBy(cause).includes(flow.name) && mayStart(flow, write, registry)) {
        await queueRuns(jobs, scene.transaction, [await runFor(flow, write)]);
      }
    }
  }
  return {
    watches: (registry, object, action) => flowsFor(registry, object, action) !== undefined,
    async rowsChanged(changes) {
      for (const each of changes) await start(each);
    },
    // A conversion starts no flow.
    tableChanged: () => Promise.resolve(),
  };
}

function flowsByWrite(registry: Registry): Map<string, ArmedFlow[]> {
  const byWrite = new Map<string, ArmedFlow[]>();
  for (const flow of armedFlows(registry).values()) {
    const { trigger } = flow;
    if (trigger.kind !== 'record') continue;
    for (const action of trigger.actions) {
      remember(byWrite, `${action} ${trigger.object}`, () => []).push(flow);
    }
  }
  return byWrite;
}

/** A condition that cannot be worked out does not fail the write: it fails the run, which says why. */
function mayStart(
  flow: ArmedFlow,
  { record, previous, user, timeZone, chain }: StoredWrite,
  registry: Registry,
): boolean {
  const start = startOf(flow);
  const condition = configOf(start, 'start')?.condition;
  // The run reads what lies behind lookups, and looks up who began a chain of system writes.
  if (
    condition === undefined ||
    followersAt(flow, registry, { nodeId: start?.id ?? '', isAfterNode: false }).length > 0 ||
    (user.id === null && chain?.userId && JSON.stringify(condition).includes('current_user'))
  ) {
    return true;
  }
  try {
    return new Values(
      flow,
      { record, previous },
      { user, now: new Date(), timeZone, definitionOf: fieldsKnownTo(flow, registry) },
    ).holds(condition);
  } catch (error) {
    if (error instanceof ExpressionError) return true;
    throw error;
  }
}

async function runFor(flow: ArmedFlow, write: StoredWrite): Promise<FlowRunRow> {
  const { chain, transaction } = write;
  const userId = (write.user.id as string | null) ?? chain?.userId;
  const { key, ceiling } = write.user.id === null && chain ? chain : write;
  // A run in no organization writes under an empty id.
  const organizationId = write.organizationId === '' ? null : write.organizationId;
  const run = newRun(flow, {
    ...write,
    revision: write.snapshot.revision,
    tableId: write.snapshot.storage.tableOf(write.object)?.id,
    trigger: 'record',
    organizationId,
    userId,
    key,
    ceiling,
  });
  if (!chain) return run;
  if (chain.flows.length >= LIMITS.chainDepth) {
    const reason = `Flows have set each other off ${LIMITS.chainDepth} deep: ${chain.flows.join(', ')}.`;
    return { ...run, ...ended('failed', reason) };
  }
  // Depth alone does not stop a flow that starts itself many times over.
  const isRunaway =
    chain.flows.includes(flow.name) &&
    (await transaction
      .table(RUNS)
      .first({ rootId: chain.rootId }, { only: ['id'], offset: LIMITS.flowRepeats }));
  return isRunaway
    ? {
        ...run,
        ...ended(
          'failed',
          `One write has set this flow off, through itself, in ${LIMITS.flowRepeats} runs.`,
        ),
      }
    : run;
}
