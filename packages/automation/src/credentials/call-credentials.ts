import type { Registry } from '@objectsmith/registry';
import { callsSameHost, type HttpCall, type Vault } from '@objectsmith/outbound';
import { asText, own, writtenNodes, type WrittenNode } from '@objectsmith/spec';
import type { Setting } from '../run/actor.js';
import { NodeFailure } from '../run/signals.js';
import type { Values } from '../run/values.js';
import type { FlowVersion } from '../versions/flow-version.js';

/**
 * What the credentials of an `http` node add to its call. Under an earlier version those are today's while the node
 * is still there and calls the same host, so that a rotation counts. Otherwise they are the ones that it had.
 */
export async function callCredentials(
  vault: Vault,
  { transaction, snapshot }: Setting,
  { version, flow, nodeId }: { version: FlowVersion; flow: string; nodeId: string },
  values: Values,
): Promise<Pick<HttpCall, 'secret' | 'headers'>> {
  const nodesIn = (registry: Registry): WrittenNode[] =>
    writtenNodes(registry.served({ type: 'flow', name: flow })?.body);
  const kept = own(version.credentials, flow);
  const node = kept && nodesIn(version.registry).find(({ id }) => id === nodeId);
  const found =
    kept && node && !callsSameHost(node, nodesIn(snapshot.registry))
      ? vault.pick(kept, flow, nodeId)
      : await vault.read(transaction, flow, nodeId);
  if (found instanceof Error) throw new NodeFailure(found.message);
  return {
    secret: found.keys.get('signingSecret'),
    headers: Object.fromEntries(
      found.headers.map(([name, value]) => [name, asText(values.render(value))]),
    ),
  };
}
