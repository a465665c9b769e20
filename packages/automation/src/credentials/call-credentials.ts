import type { Store } from '@objectsmith/driver-sql';
import type { HttpCall, Vault } from '@objectsmith/outbound';
import { asText } from '@objectsmith/spec';
import { NodeFailure } from '../run/signals.js';
import type { Values } from '../run/values.js';

/** What the credentials of a published flow's `http` node add to its call. */
export async function callCredentials(
  vault: Vault,
  store: Store,
  { flow, nodeId }: { flow: string; nodeId: string },
  values: Values,
): Promise<Pick<HttpCall, 'secret' | 'headers'>> {
  const found = await vault.read(store, flow, nodeId);
  if (found instanceof Error) throw new NodeFailure(found.message);
  return {
    secret: found.keys.get('signingSecret'),
    headers: Object.fromEntries(
      found.headers.map(([name, value]) => [name, asText(values.render(value))]),
    ),
  };
}
