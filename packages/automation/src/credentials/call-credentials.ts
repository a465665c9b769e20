import type { Store } from '@objectsmith/driver-sql';
import { asText, slotNamed } from '@objectsmith/spec';
import type { HttpCall } from '../http/call-out.js';
import { NodeFailure } from '../run/signals.js';
import type { Values } from '../run/values.js';
import { readCredentials } from './credential-ledger.js';
import type { Vault } from './vault.js';

/** What the credentials of a published flow's `http` node add to its call. */
export async function callCredentials(
  vault: Vault,
  store: Store,
  { flow, nodeId }: { flow: string; nodeId: string },
  values: Values,
): Promise<Pick<HttpCall, 'secret' | 'headers'>> {
  let secret: string | undefined;
  const headers: [string, string][] = [];
  for (const [slot, sealed] of Object.entries(
    await readCredentials(store, { flow, state: 'active' }),
  )) {
    const named = slotNamed(slot);
    if (named.nodeId !== nodeId || sealed === null) continue;
    const value = vault.open(sealed, flow);
    if (value instanceof Error) throw new NodeFailure(value.message);
    if (named.header !== undefined) headers.push([named.header, asText(values.render(value))]);
    else if (named.key === 'signingSecret') secret = value;
  }
  return { secret, headers: Object.fromEntries(headers) };
}
