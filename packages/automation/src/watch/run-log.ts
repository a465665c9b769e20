import { groupBy, ObjectsmithError, present, type Principal } from '@objectsmith/core';
import type { Environment } from '@objectsmith/engine';
import { by, LIMITS, type FlowRun, type RouteAnswer, type RouteQuery } from '@objectsmith/spec';
import { RUNS, VERSIONS, WAITS, type FlowRunRow } from '../tables.js';
import { findRun, flowNotFound, homesOf, type RunAddress } from './reach.js';

const LOGGED = [
  ...(['id', 'flow', 'status', 'trigger', 'recordId', 'startedAt', 'finishedAt'] as const),
  ...(['retries', 'steps', 'error', 'version'] as const),
];

type Logged = Pick<FlowRunRow, (typeof LOGGED)[number]>;

/** The runs of the active organization, without their values. The operator also sees those that ran in none. */
export class RunLog {
  constructor(private readonly environment: Environment) {}

  async get(caller: Principal, address: RunAddress): Promise<FlowRun> {
    const { environment } = this;
    const homes = homesOf(environment, caller);
    const { organizationId, ...run } = await findRun(environment.database.reader, homes, address, {
      only: LOGGED,
    });
    return present((await this.#describe([run]))[0], 'the run');
  }

  /** Those of one flow, or of all. */
  async list(
    caller: Principal,
    flow: string | undefined,
    { status, recordId, limit = 20, cursor }: RouteQuery<'listFlowRuns'>,
  ): Promise<RouteAnswer<'listFlowRuns'>> {
    const { environment } = this;
    const { reader } = environment.database;
    if (flow !== undefined && !(await this.#isKnown(flow))) throw flowNotFound(flow);
    if (limit > LIMITS.records) {
      throw new ObjectsmithError('INVALID_REQUEST', `"limit" is at most ${LIMITS.records}.`);
    }
    const found: Logged[] = [];
    /** The oldest id down to which every organization's runs have been read. */
    let oldest = '';
    for (const organizationId of homesOf(environment, caller)) {
      const id = cursor === undefined ? undefined : { below: cursor };
      const { rows, hasMore } = await reader
        .table(RUNS)
        .page(
          { flow, organizationId, status, recordId, id },
          { only: LOGGED, orderBy: ['id'], descending: true, limit },
        );
      found.push(...rows);
      const last = hasMore ? (rows.at(-1)?.id ?? '~') : '';
      if (last > oldest) oldest = last;
    }
    const runs = await this.#describe(
      found
        .filter(({ id }) => id >= oldest)
        .sort(by(({ id }) => id))
        .reverse()
        .slice(0, limit),
    );
    const hasMore = oldest !== '' || found.length > limit;
    return { runs, hasMore, nextCursor: hasMore ? runs.at(-1)?.id : undefined };
  }

  /** A flow that has been removed is known while runs of it may go on. */
  async #isKnown(flow: string): Promise<boolean> {
    const { current, database } = this.environment;
    if (current.registry.served({ type: 'flow', name: flow })) return true;
    return /^\w+$/.test(flow) && (await database.reader.table(VERSIONS).count({ flow })) > 0;
  }

  async #describe(runs: readonly Logged[]): Promise<FlowRun[]> {
    const runId = runs.filter(({ status }) => status === 'paused').map(({ id }) => id);
    const only = ['runId', 'nodeId', 'nodeType', 'createdAt', 'dueAt', 'userId', 'signal'] as const;
    const table = this.environment.database.reader.table(WAITS);
    const waits = groupBy(
      runId.length > 0 ? await table.find({ runId }, { only, orderBy: ['place'] }) : [],
      (wait) => wait.runId,
    );
    return runs.map(({ recordId, finishedAt, error, version, ...run }) => ({
      ...run,
      recordId: recordId ?? undefined,
      finishedAt: finishedAt ?? undefined,
      error: error ?? undefined,
      mayRetry: finishedAt !== null && version !== null,
      waits: waits.get(run.id)?.map(({ nodeId, nodeType, createdAt, dueAt, userId, signal }) => ({
        nodeId,
        nodeType,
        since: createdAt,
        until: dueAt ?? undefined,
        userId: userId ?? undefined,
        signal: signal ?? undefined,
      })),
    }));
  }
}
