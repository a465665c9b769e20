import type { Store } from '@objectsmith/driver-sql';
import { Cipher } from '@objectsmith/feature';
import { slotNamed } from '@objectsmith/spec';
import type { CredentialHolder, Sealed } from './credential-holder.js';
import { readCredentials } from './credential-ledger.js';

/** The credentials of one node, in clear text. The names of its headers are in lower case. */
export interface NodeCredentials {
  keys: Map<string, string>;
  headers: [name: string, value: string][];
}

/** Encrypts one type's credentials with a key from the environment's secret. Each is bound to its item. */
export class Vault extends Cipher {
  constructor(
    secret: string,
    readonly holder: CredentialHolder,
  ) {
    super(secret, `objectsmith ${holder.type} credentials`);
  }

  override open(sealed: string, name: string): string | Error {
    const opened = super.open(sealed, name);
    if (typeof opened === 'string') return opened;
    return new Error(
      `A credential of "${name}" was stored under another OS_SECRET. Save the ${this.holder.type} with it again.`,
      { cause: opened },
    );
  }

  /** Whether two slots hold the same, though each may have been sealed by itself. */
  areSame(a: string | null | undefined, b: string | null | undefined, name: string): boolean {
    return a === b || (!!a && !!b && this.open(a, name) === this.open(b, name));
  }

  /** The credentials of a node of a published item. */
  async read(store: Store, name: string, nodeId: string): Promise<NodeCredentials | Error> {
    const stored = await readCredentials(this.holder, store, { name, state: 'active' });
    return this.pick(stored, name, nodeId);
  }

  /** The credentials of a node, out of those of its item. */
  pick(stored: Sealed, name: string, nodeId: string): NodeCredentials | Error {
    const found: NodeCredentials = { keys: new Map(), headers: [] };
    for (const [slot, sealed] of Object.entries(stored)) {
      const named = slotNamed(slot);
      if (named.nodeId !== nodeId || sealed === null) continue;
      const value = this.open(sealed, name);
      if (value instanceof Error) return value;
      if (named.header === undefined) found.keys.set(named.key, value);
      else found.headers.push([named.header, value]);
    }
    return found;
  }
}
