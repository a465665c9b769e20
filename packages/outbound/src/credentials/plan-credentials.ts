import { groupBy } from '@objectsmith/core';
import type { Store } from '@objectsmith/driver-sql';
import type { ChangeContext, Proposal } from '@objectsmith/metadata-protocol';
import type { Registry } from '@objectsmith/registry';
import {
  credentialNodes,
  credentialSlots,
  issueAt,
  own,
  slotNamed,
  type Issue,
  type Plan,
} from '@objectsmith/spec';
import type { CredentialHolder } from './credential-holder.js';
import { readCredentials, type CredentialChange } from './credential-ledger.js';
import { callsSameHost } from './follow-nodes.js';

/**
 * A plan's items, with a line for each credential that changes. It says that it does, and no more.
 * Its path is that in the first of the `registries` that has its node.
 */
export function withCredentialChanges(
  type: string,
  items: Plan['items'],
  credentials: readonly CredentialChange[],
  registries: readonly Registry[],
): Plan['items'] {
  const published = credentials.filter(({ state }) => state === 'active');
  const planned = [...items];
  for (const [name, changed] of groupBy(published, (change) => change.name)) {
    const ids = changed.map(({ slot }) => slot);
    const slots = registries.flatMap((registry) =>
      credentialSlots(registry.served({ type, name })?.body, ids, type),
    );
    const isKept = registries[0]?.served({ type, name }) !== undefined;
    const changes = (isKept ? changed : []).flatMap(({ slot, before, after }) => {
      const path = slots.find(({ id }) => id === slot)?.path.join('.');
      const isMoved = changed.some((other) => other.before === after);
      const to = after && (isMoved ? '(the same credential)' : '(a new credential)');
      return path === undefined ? [] : [{ path, from: before && '(a credential)', to }];
    });
    const at = planned.findIndex((item) => item.type === type && item.name === name);
    const item = planned[at];
    if (item) planned[at] = { ...item, changes: [...item.changes, ...changes] };
    else planned.push({ type, name, action: 'update', changes });
  }
  return planned;
}

/** Says which credentials go, or go to another node, because their node was edited. */
export function displacedCredentials(
  type: string,
  { snapshot }: ChangeContext,
  credentials: readonly CredentialChange[],
  { next }: Proposal,
): Issue[] {
  const published = credentials.filter(({ state }) => state === 'active');
  return published.flatMap(({ name, slot, before, after }) => {
    const key = { type, name };
    const [was, is] = [snapshot.registry.served(key), next.registry.served(key)];
    const { nodeId, key: kind, header } = slotNamed(slot);
    const node = credentialNodes(was?.body, type).find(({ id }) => id === nodeId);
    if (!before || after || !is || !node) return [];

    const isWholeItem = node.path.length === 0;
    const [path, caller] = isWholeItem ? [['url'], type] : [['nodes'], 'node'];
    const what = `The ${header === undefined ? `"${kind}"` : `secret "${header}" header`} of the ${caller} "${isWholeItem ? name : nodeId}"`;
    const heir = published.find((other) => other.name === name && other.after === before);
    if (heir) {
      const message = `${what} goes with it to its new id, "${slotNamed(heir.slot).nodeId}".`;
      return [issueAt(key, path, 'credential_moved', message)];
    }
    const nodes = credentialNodes(is.body, type);
    const isGone = !nodes.some(({ id }) => id === nodeId);
    if (!isGone && (header === undefined || callsSameHost(node, nodes))) return [];
    const reason = isGone ? 'no node has that id any more' : `the ${caller} now calls another host`;
    const message = `${what} is dropped, since ${reason}. Save the ${type} with that credential if it is still needed.`;
    return [issueAt(key, path, 'credential_dropped', message)];
  });
}

/** Whether a published item has a credential in a slot, once some changes have landed. */
export async function willHold(
  holder: CredentialHolder,
  store: Store,
  credentials: readonly CredentialChange[],
  { name, slot }: Pick<CredentialChange, 'name' | 'slot'>,
): Promise<boolean> {
  const change = credentials.find(
    (each) => each.name === name && each.state === 'active' && each.slot === slot,
  );
  if (change) return !!change.after;
  return !!own(await readCredentials(holder, store, { name, state: 'active' }), slot);
}
