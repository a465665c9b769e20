import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import type { Store } from '@objectsmith/driver-sql';
import { own } from '@objectsmith/spec';
import { readCredentials } from './credential-ledger.js';

const CIPHER = 'aes-256-gcm';

/** Encrypts credentials with a key from the environment's secret. Each is bound to its flow. */
export class Vault {
  readonly #key: Buffer;

  constructor(secret: string) {
    this.#key = Buffer.from(hkdfSync('sha256', secret, '', 'objectsmith flow credentials', 32));
  }

  seal(value: string, flow: string): string {
    const nonce = randomBytes(12);
    const cipher = createCipheriv(CIPHER, this.#key, nonce).setAAD(Buffer.from(flow));
    const data = Buffer.concat([cipher.update(value), cipher.final()]);
    return [
      'v1',
      ...[nonce, cipher.getAuthTag(), data].map((part) => part.toString('base64url')),
    ].join('.');
  }

  /** Gives an error for what another key sealed. */
  open(sealed: string, flow: string): string | Error {
    const [, nonce, tag, data] = sealed.split('.').map((part) => Buffer.from(part, 'base64url'));
    try {
      const decipher = createDecipheriv(CIPHER, this.#key, nonce ?? '', { authTagLength: 16 });
      decipher.setAAD(Buffer.from(flow)).setAuthTag(tag ?? Buffer.alloc(0));
      return Buffer.concat([decipher.update(data ?? Buffer.alloc(0)), decipher.final()]).toString();
    } catch (cause) {
      return new Error(
        `A credential of "${flow}" was stored under another OS_SECRET. Save the flow with it again.`,
        { cause },
      );
    }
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
