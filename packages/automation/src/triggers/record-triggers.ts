import { ExpressionError, remember } from '@objectsmith/core';
import type { FlowRunRow } from '@objectsmith/driver-sql';
import type { ListenerSource, StoredWrite } from '@objectsmith/engine';
import type { Registry } from '@objectsmith/registry';
import { configOf, LIMITS, startOf } from '@objectsmith/spec';
import { armedFlows, type ArmedFlow } from '../armed-flows.js';
import { ended, newRun, type RunQueue } from '../queue/run-queue.js';
import { Values } from '../run/values.js';

/** Queues the runs that a write starts, in that write's transaction. */
export function recordTriggers(queue: RunQueue): ListenerSource {
  const listeners = new WeakMap<Registry, Map<string, ArmedFlow[]>>();
  return (registry, object, action) => {
    const byWrite = remember(listeners, registry, () => flowsByWrite(registry));
    const flows = byWrite.size === 0 ? undefined : byWrite.get(`${action} ${object}`);
    return (
      flows &&
      (async (write) => {
        for (const flow of flows) {
          if (mayStart(flow, write)) {
            await queue.add(write.transaction, [await runFor(flow, write)]);
          }
        }
      })
    );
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
function mayStart(flow: ArmedFlow, { record, previous, user, chain }: StoredWrite): boolean {
  const condition = configOf(startOf(flow), 'start')?.condition;
  // Who began a chain of system writes is looked up by the run.
  if (
    condition === undefined ||
    (user.id === null && chain?.userId && JSON.stringify(condition).includes('current_user'))
  ) {
    return true;
  }
  try {
    return new Values(flow, { record, previous }, { user, now: new Date() }).holds(condition);
  } catch (error) {
    if (error instanceof ExpressionError) return true;
    throw error;
  }
}

async function runFor(flow: ArmedFlow, write: StoredWrite): Promise<FlowRunRow> {
  const { chain, transaction } = write;
  const userId = (write.user.id as string | null) ?? chain?.userId;
  // A run in no organization writes under an empty id.
  const organizationId = write.organizationId === '' ? null : write.organizationId;
  const run = newRun(flow, { ...write, trigger: 'record', organizationId, userId });
  if (!chain) return run;
  if (chain.flows.length >= LIMITS.automationDepth) {
    const reason = `Flows have set each other off ${LIMITS.automationDepth} deep: ${chain.flows.join(', ')}.`;
    return { ...run, ...ended('failed', reason) };
  }
  // Depth alone does not stop a flow that starts itself many times over.
  const isRunaway =
    chain.flows.includes(flow.name) &&
    (await transaction
      .table('flowRun')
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
