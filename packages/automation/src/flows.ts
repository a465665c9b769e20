import { isWalled, ObjectsmithError, present, type Principal } from '@objectsmith/core';
import type { Environment } from '@objectsmith/engine';
import { definitionOf } from '@objectsmith/registry';
import {
  by,
  byName,
  LIMITS,
  type FlowRun,
  type JsonObject,
  type RouteAnswer,
  type RouteQuery,
} from '@objectsmith/spec';
import { armedFlows } from './armed-flows.js';
import { startingObject } from './definition/armed-flow.js';
import { triggerOf, whyUnarmed } from './definition/flow-trigger.js';
import type { RunDriver } from './queue/run-driver.js';
import { newRun } from './queue/run-queue.js';
import { RUNS, type FlowRunRow } from './tables.js';
import { refusalToStart } from './triggers/start-by-hand.js';

const LOGGED = [
  'id',
  'status',
  'trigger',
  'recordId',
  'startedAt',
  'finishedAt',
  'retries',
  'steps',
  'error',
] as const;

/** Flows as callers see them: listed, started by hand, and their runs read. */
export class Flows {
  constructor(
    private readonly environment: Environment,
    private readonly driver: RunDriver,
  ) {}

  list(caller: Principal): RouteAnswer<'listFlows'> {
    const access = this.environment.accessOf(caller);
    const { registry } = this.environment.current;
    const rows = registry.list('flow').sort(byName);
    const items = rows.map((row) => {
      const { name, packageId } = row;
      const flow = definitionOf(row, 'flow');
      const armed = armedFlows(registry).get(name);
      const trigger = flow && triggerOf(flow);
      return {
        name,
        label: flow?.label,
        packageId,
        trigger: trigger?.kind,
        object: startingObject(trigger),
        armed: armed !== undefined,
        mayStart: armed !== undefined && !refusalToStart(access, armed, registry),
      };
    });
    return { flows: rows.map(({ name }) => name), items };
  }

  /** The active organization's runs. The operator also sees those that ran in none. */
  async runs(
    caller: Principal,
    name: string,
    { status, limit = 20, cursor }: RouteQuery<'listFlowRuns'>,
  ): Promise<RouteAnswer<'listFlowRuns'>> {
    const { environment } = this;
    const row = environment.current.registry.served({ type: 'flow', name });
    if (!row) throw flowNotFound(name);
    if (limit > LIMITS.records) {
      throw new ObjectsmithError('INVALID_REQUEST', `"limit" is at most ${LIMITS.records}.`);
    }
    const { active, isOperator } = environment.accessOf(caller);
    const seesPlatform = isOperator && isWalled(environment.tenancy.posture);
    const found: Pick<FlowRunRow, (typeof LOGGED)[number]>[] = [];
    /** The oldest id down to which every organization's runs have been read. */
    let oldest = '';
    for (const organizationId of [
      ...(active ? [active.organizationId] : []),
      ...(seesPlatform ? [null] : []),
    ]) {
      const where = {
        flow: name,
        organizationId,
        status,
        id: cursor === undefined ? undefined : { below: cursor },
      };
      const options = {
        only: LOGGED,
        orderBy: ['id'],
        descending: true,
        limit,
      } as const;
      const { rows, hasMore } = await environment.database.reader.table(RUNS).page(where, options);
      found.push(...rows);
      const last = hasMore ? (rows.at(-1)?.id ?? '~') : '';
      if (last > oldest) oldest = last;
    }
    const runs = found
      .filter(({ id }) => id >= oldest)
      .sort(by(({ id }) => id))
      .reverse()
      .slice(0, limit)
      .map(describeRun);
    const hasMore = oldest !== '' || found.length > limit;
    return { runs, hasMore, nextCursor: hasMore ? runs.at(-1)?.id : undefined };
  }

  /** Runs a flow to its end. */
  async trigger(
    caller: Principal,
    name: string,
    params: JsonObject,
  ): Promise<RouteAnswer<'triggerFlow'>> {
    const { environment } = this;
    const { registry } = environment.current;
    const flow = armedFlows(registry).get(name);
    if (!flow) {
      const stored = registry.definition('flow', name);
      if (!stored) throw flowNotFound(name);
      const reason = whyUnarmed(stored) ?? 'its package is disabled';
      throw new ObjectsmithError('FLOW_DISABLED', `The flow "${name}" does not run: ${reason}.`);
    }
    const access = environment.accessOf(caller);
    const refusal = refusalToStart(access, flow, registry);
    if (refusal) throw refusal;

    const { organizationId } = present(access.active, 'the active organization');
    const run = newRun(flow, {
      trigger: 'manual',
      organizationId,
      userId: caller.userId,
      record: params,
    });
    const end = await this.driver.runNow(run);
    if ('output' in end) return { success: true, output: end.output, runId: run.id };
    throw new ObjectsmithError('FLOW_FAILED', `The flow "${name}" failed. ${end.error}`, {
      runId: run.id,
    });
  }
}

function describeRun({
  recordId,
  finishedAt,
  error,
  ...run
}: Pick<FlowRunRow, (typeof LOGGED)[number]>): FlowRun {
  return {
    ...run,
    recordId: recordId ?? undefined,
    finishedAt: finishedAt ?? undefined,
    error: error ?? undefined,
  };
}

function flowNotFound(name: string): ObjectsmithError {
  return new ObjectsmithError('RESOURCE_NOT_FOUND', `There is no flow "${name}".`);
}
