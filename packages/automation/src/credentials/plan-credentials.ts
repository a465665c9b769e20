import { groupBy } from '@objectsmith/core';
import type { ChangeContext, Proposal } from '@objectsmith/metadata-protocol';
import { definitionOf } from '@objectsmith/registry';
import {
  credentialId,
  credentialSlots,
  issueAt,
  own,
  type Issue,
  type Plan,
} from '@objectsmith/spec';
import { startOf, triggerOf } from '../definition/flow-trigger.js';
import { readCredentials, type CredentialChange } from './credential-ledger.js';

/** A plan's items, with a line for each credential that changes. It says that it does, and no more. */
export function withCredentialChanges(
  items: Plan['items'],
  credentials: readonly CredentialChange[],
  { next }: Proposal,
): Plan['items'] {
  const published = credentials.filter(({ state }) => state === 'active');
  const planned = [...items];
  for (const [name, changed] of groupBy(published, ({ flow }) => flow)) {
    const slots = credentialSlots(next.registry.served({ type: 'flow', name })?.body);
    const changes = changed.flatMap(({ slot, before, after }) =>
      slots
        .filter(({ id }) => id === slot)
        .map(({ path }) => ({
          path: path.join('.'),
          from: before && '(a credential)',
          to: after && '(a new credential)',
        })),
    );
    const at = planned.findIndex((item) => item.type === 'flow' && item.name === name);
    const item = planned[at];
    if (item) planned[at] = { ...item, changes: [...item.changes, ...changes] };
    else planned.push({ type: 'flow', name, action: 'update', changes });
  }
  return planned;
}

/** Warns of inbound flows that would turn every sender away. */
export async function missingSecrets(
  { store }: ChangeContext,
  credentials: readonly CredentialChange[],
  { requested }: Proposal,
): Promise<Issue[]> {
  const warnings: Issue[] = [];
  for (const { after } of requested) {
    const flow = definitionOf(after, 'flow');
    const start = flow && triggerOf(flow)?.kind === 'inbound' && startOf(flow);
    if (!after || !start) continue;
    const [place, slot] = [
      { flow: after.name, state: 'active' } as const,
      credentialId(start.id, 'secret'),
    ];
    const change = credentials.find(
      (each) => each.flow === place.flow && each.state === 'active' && each.slot === slot,
    );
    if (change ? change.after : own(await readCredentials(store, place), slot)) continue;
    const message =
      'This flow has no "secret" here, so its hook refuses every sender. Save it with one.';
    warnings.push(issueAt(after, ['nodes'], 'missing_credential', message));
  }
  return warnings;
}
