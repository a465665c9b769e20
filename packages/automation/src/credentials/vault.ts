import type { Store } from '@objectsmith/driver-sql';
import { Cipher } from '@objectsmith/feature';
import { own } from '@objectsmith/spec';
import { readCredentials } from './credential-ledger.js';

/** Encrypts credentials with a key from the environment's secret. Each is bound to its flow. */
export class Vault extends Cipher {
  constructor(secret: string) {
    super(secret, 'objectsmith flow credentials');
  }

  override open(sealed: string, flow: string): string | Error {
    const opened = super.open(sealed, flow);
    if (typeof opened === 'string') return opened;
    return new Error(
      `A credential of "${flow}" was stored under another OS_SECRET. Save the flow with it again.`,
      { cause: opened },
    );
  }

  /** Whether two slots hold the same, though each may have been sealed by itself. */
  areSame(a: string | null | undefined, b: string | null | undefined, flow: string): boolean {
    return a === b || (!!a && !!b && this.open(a, flow) === this.open(b, flow));
  }

  /** A published flow's credential, if it has one in this slot. */
  async read(store: Store, flow: string, slot: string): Promise<string | Error | undefined> {
    const sealed = own(await readCredentials(store, { flow, state: 'active' }), slot);
    return sealed ? this.open(sealed, flow) : undefined;
  }
}
