import { groupBy } from '@objectsmith/core';
import type { ChangeContext, Proposal } from '@objectsmith/metadata-protocol';
import type { ItemRow } from '@objectsmith/registry';
import { armedFlows } from '../armed-flows.js';
import { VERSIONS, type VersionRow } from '../tables.js';
import { flowsWithRuns } from '../watch/flows-with-runs.js';
import { carryFlows, flowsUnder } from './carry-flows.js';

/** What a change means for the runs of one flow that have begun. */
export interface Fate {
  flow: string;
  /** The earlier versions that are stored, oldest first, with what the change's renames make of each. */
  earlier: { row: VersionRow; items: ItemRow[] }[];
  /** The version that the change replaces, if it does, after its renames. */
  replaced: ItemRow[] | undefined;
  /** The flow runs no more; it runs again, by an undo or with its package; or one of its name arrives. */
  turn: 'stops' | 'returns' | 'arrives' | undefined;
}

/** A run of any of these may have a version. */
export const MAY_GO_ON = ['running', 'retrying', 'paused', 'failed', 'cancelled'] as const;

/** A release that drops a flow lets its runs finish. Whoever deletes, switches off or uninstalls one wants it to stop. */
export async function flowFates(
  { store, snapshot, services }: ChangeContext,
  proposal: Proposal,
): Promise<Fate[]> {
  const { items, packages, changeSet, next } = proposal;
  if (items.length + packages.length === 0) return [];
  const [before, after] = [snapshot.registry, next.registry];
  const { kind } = changeSet.origin;
  const stored = groupBy(
    await store.table(VERSIONS).find({}, { orderBy: ['flow', 'until'] }),
    ({ flow }) => flow,
  );
  const names = new Set([...stored.keys(), ...(await flowsWithRuns(store, MAY_GO_ON))]);
  const carried = (flows: ItemRow[]): ItemRow[] => carryFlows(services.rules, flows, proposal);
  const hashes = (flows: ItemRow[]): string => flows.map(({ hash }) => hash).join();

  return [...names].map((flow): Fate => {
    const earlier = (stored.get(flow) ?? []).map((row) => ({ row, items: carried(row.items) }));
    const [ran, runs] = [armedFlows(before).has(flow), armedFlows(after).has(flow)];
    const served = before.served({ type: 'flow', name: flow });
    const packageId = (served ?? earlier.at(-1)?.items[0])?.packageId;
    const losesPackage = packages.some(
      (each) => each.id === packageId && each.before?.enabled && !each.after?.enabled,
    );
    const isRelease = kind === 'shipment' || kind === 'manifest';
    const was = ran ? carried(flowsUnder(flow, before)) : undefined;
    const stops = !runs && (losesPackage || (ran && !isRelease));
    const arrival = kind === 'undo' || served ? 'returns' : 'arrives';
    return {
      flow,
      earlier,
      replaced: was && hashes(was) !== hashes(flowsUnder(flow, after)) ? was : undefined,
      turn: stops ? 'stops' : runs && !ran ? arrival : undefined,
    };
  });
}
