import { holds, type Principal } from '@objectsmith/core';
import type { Environment } from '@objectsmith/engine';
import { definitionOf } from '@objectsmith/registry';
import { byName, type JsonObject, type RouteAnswer } from '@objectsmith/spec';
import { armedFlows } from '../armed-flows.js';
import { startingObject } from '../definition/armed-flow.js';
import { triggerOf } from '../definition/flow-trigger.js';
import { RUNS, VERSIONS } from '../tables.js';
import { refusalToStart } from '../triggers/start-by-hand.js';
import { outlineOf } from './flow-outline.js';
import { flowsWithRuns } from './flows-with-runs.js';
import { flowNotFound, homesOf } from './reach.js';

type Listed = RouteAnswer<'listFlows'>['items'][number];

/** The flows as admins see them. */
export class FlowList {
  constructor(private readonly environment: Environment) {}

  async list(caller: Principal): Promise<RouteAnswer<'listFlows'>> {
    const { environment } = this;
    const access = environment.accessOf(caller);
    const { registry } = environment.current;
    const [paused, failed] = [
      await this.#count(caller, 'paused'),
      await this.#count(caller, 'failed'),
    ];
    const rows = registry.list('flow').sort(byName);
    const flows = rows.map(({ name }) => name);
    const removed = await environment.database.reader
      .table(VERSIONS)
      .find(
        { flow: [...paused.keys()].filter((name) => !flows.includes(name)) },
        { only: ['flow', 'items'], orderBy: ['until'] },
      );
    const leftOver = new Map(removed.map(({ flow, items }) => [flow, items.slice(0, 1)]));
    const items = [...rows, ...[...leftOver.values()].flat()].map((row): Listed => {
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
        paused: paused.get(name) ?? 0,
        failed: failed.get(name) ?? 0,
        removed: leftOver.has(name) || undefined,
      };
    });
    return { flows, items };
  }

  status(): RouteAnswer<'getFlowStatus'> {
    const { registry } = this.environment.current;
    const flows = registry
      .list('flow')
      .sort(byName)
      .map(({ name }) => {
        const trigger = armedFlows(registry).get(name)?.trigger.kind;
        return { name, enabled: trigger !== undefined, bound: (trigger ?? 'manual') !== 'manual' };
      });
    return { flows, total: flows.length };
  }

  /** As under `/meta`, only authors read what its nodes do. A call's address may be a secret. */
  get(caller: Principal, name: string): JsonObject {
    const { environment } = this;
    const row = environment.current.registry.served({ type: 'flow', name });
    if (!row) throw flowNotFound(name);
    return holds(environment.accessOf(caller), 'manage_metadata') ? row.body : outlineOf(row.body);
  }

  /** By flow, the caller's runs of one status, where there are any. */
  async #count(caller: Principal, status: 'paused' | 'failed'): Promise<Map<string, number>> {
    const { environment } = this;
    const store = environment.database.readerFor(environment.partyOf(caller));
    const counts = new Map<string, number>();
    for (const flow of await flowsWithRuns(store, [status])) {
      for (const organizationId of homesOf(environment, caller)) {
        const count = await store.table(RUNS).count({ status, flow, organizationId });
        if (count > 0) counts.set(flow, (counts.get(flow) ?? 0) + count);
      }
    }
    return counts;
  }
}
