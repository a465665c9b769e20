import { groupBy } from '@objectsmith/core';
import type { ChangeContext, Proposal } from '@objectsmith/metadata-protocol';
import { definitionOf, type Registry } from '@objectsmith/registry';
import {
  credentialId,
  credentialSlots,
  issueAt,
  own,
  slotNamed,
  writtenNodes,
  type Issue,
  type Plan,
} from '@objectsmith/spec';
import { startOf, triggerOf } from '../definition/flow-trigger.js';
import { readCredentials, type CredentialChange } from './credential-ledger.js';
import { callsSameHost } from './follow-nodes.js';

/**
 * A plan's items, with a line for each credential that changes. It says that it does, and no more.
 * Its path is that in the first of the `registries` that has its node.
 */
export function withCredentialChanges(
  items: Plan['items'],
  credentials: readonly CredentialChange[],
  registries: readonly Registry[],
): Plan['items'] {
  const published = credentials.filter(({ state }) => state === 'active');
  const planned = [...items];
  for (const [name, changed] of groupBy(published, ({ flow }) => flow)) {
    const ids = changed.map(({ slot }) => slot);
    const slots = registries.flatMap((registry) =>
      credentialSlots(registry.served({ type: 'flow', name })?.body, ids),
    );
    const isKept = registries[0]?.served({ type: 'flow', name }) !== undefined;
    const changes = (isKept ? changed : []).flatMap(({ slot, before, after }) => {
      const path = slots.find(({ id }) => id === slot)?.path.join('.');
      const isMoved = changed.some((other) => other.before === after);
      const to = after && (isMoved ? '(the same credential)' : '(a new credential)');
      return path === undefined ? [] : [{ path, from: before && '(a credential)', to }];
    });
    const at = planned.findIndex((item) => item.type === 'flow' && item.name === name);
    const item = planned[at];
    if (item) planned[at] = { ...item, changes: [...item.changes, ...changes] };
    else planned.push({ type: 'flow', name, action: 'update', changes });
  }
  return planned;
}

/** Says which credentials go, or go to another node, because their node was edited. */
export function displacedCredentials(
  { snapshot }: ChangeContext,
  credentials: readonly CredentialChange[],
  { next }: Proposal,
): Issue[] {
  const published = credentials.filter(({ state }) => state === 'active');
  return published.flatMap(({ flow, slot, before, after }) => {
    const key = { type: 'flow', name: flow };
    const [was, is] = [snapshot.registry.served(key), next.registry.served(key)];
    const { nodeId, key: kind, header } = slotNamed(slot);
    const node = writtenNodes(was?.body).find(({ id }) => id === nodeId);
    if (!before || after || !is || !node) return [];

    const what = `The ${header === undefined ? `"${kind}"` : `secret "${header}" header`} of the node "${nodeId}"`;
    const heir = published.find((other) => other.flow === flow && other.after === before);
    if (heir) {
      const message = `${what} goes with it to its new id, "${slotNamed(heir.slot).nodeId}".`;
      return [issueAt(key, ['nodes'], 'credential_moved', message)];
    }
    const nodes = writtenNodes(is.body);
    const isGone = !nodes.some(({ id }) => id === nodeId);
    if (!isGone && (header === undefined || callsSameHost(node, nodes))) return [];
    const reason = isGone ? 'no node has that id any more' : 'the node now calls another host';
    const message = `${what} is dropped, since ${reason}. Save the flow with that credential if it is still needed.`;
    return [issueAt(key, ['nodes'], 'credential_dropped', message)];
  });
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
