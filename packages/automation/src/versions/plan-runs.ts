import type { Where } from '@objectsmith/driver-sql';
import type { ChangeContext, Proposal } from '@objectsmith/metadata-protocol';
import { fieldOf, type ItemRow, type Reference, type Registry } from '@objectsmith/registry';
import { issueAt, type Issue, type Plan } from '@objectsmith/spec';
import { SWITCHED_OFF } from '../queue/advance-run.js';
import { HOLDING } from '../queue/stop-runs.js';
import { RUNS, type FlowRunRow } from '../tables.js';
import type { Fate } from './flow-fates.js';
import { registryWith } from './flow-version.js';

const UNDER_WAY = ['running', 'retrying', 'paused'] as const;

type Counted = NonNullable<Plan['runs']>[number];

/** Adds to a plan how many runs wait in the flows that it touches, and what becomes of them. */
export async function planRuns(
  plan: Plan,
  fates: readonly Fate[],
  proposal: Proposal,
  context: ChangeContext,
): Promise<Plan> {
  const runs: Counted[] = [];
  const warnings: Issue[] = [];
  for (const { flow, earlier, replaced, turn } of fates) {
    const count = (where: Where<FlowRunRow>): Promise<number> =>
      context.store.table(RUNS).count({ ...where, flow, organizationId: context.confinedTo });
    const warn = (code: string, rows: number, rest: string): void => {
      const message = `${rows} waiting ${rows === 1 ? 'run' : 'runs'} of this flow ${rest}`;
      warnings.push({ ...issueAt({ type: 'flow', name: flow }, [], code, message), rows });
    };
    const note = (outcome: Counted['outcome'], waiting: number): number => {
      if (waiting > 0) runs.push({ flow, waiting, outcome });
      return waiting;
    };

    if (turn === 'returns') {
      note('resume', await count({ ...HOLDING, status: 'cancelled', error: SWITCHED_OFF }));
    }
    if (turn === 'stops') {
      const waiting = note('cancel', await count({ status: ['pending', ...UNDER_WAY] }));
      const rest = 'will be cancelled. Undoing this brings back those that were paused.';
      if (waiting > 0) warn('runs_cancelled', waiting, rest);
      continue;
    }
    const versions = [...earlier.map(({ items }) => items), ...(replaced ? [replaced] : [])];
    const lost = [...new Set(versions.flatMap((items) => lostTo(items, proposal, context)))];
    const isTouched =
      replaced !== undefined ||
      lost.length > 0 ||
      earlier.some(({ row, items }) => items.some((item) => !row.items.includes(item))) ||
      proposal.items.some(({ type, name }) => type === 'flow' && name === flow);
    const waiting = isTouched ? note('finish', await count({ status: UNDER_WAY })) : 0;
    if (waiting > 0 && lost.length > 0) {
      const rest = `may still use ${lost.join(', ')}, which this removes. They read a removed field as empty and no longer write it. A step that needs more fails, and can be retried after an undo.`;
      warn('runs_lose', waiting, rest);
    }
  }
  return runs.length === 0 ? plan : { ...plan, runs, warnings: [...plan.warnings, ...warnings] };
}

/** What some flows name that a change removes. They have its renames already. */
function lostTo(
  flows: ItemRow[],
  { next, renames }: Proposal,
  { snapshot, services }: ChangeContext,
): string[] {
  const has = (registry: Registry, { target, field }: Reference): boolean => {
    if (field === undefined) return registry.served(target) !== undefined;
    const object = registry.object(target.name);
    return object !== undefined && fieldOf(object, field) !== undefined;
  };
  const former = new Map([...renames.objects].map(([from, to]) => [to, from]));
  const registry = registryWith(next.registry, flows);
  return flows
    .flatMap((row) => services.rules.referencesOf(row, registry))
    .filter((reference) => {
      const { type, name } = reference.target;
      const target = { type, name: (type === 'object' && former.get(name)) || name };
      return has(snapshot.registry, { ...reference, target }) && !has(registry, reference);
    })
    .map(({ target, field }) => `"${target.name}${field === undefined ? '' : `.${field}`}"`);
}
