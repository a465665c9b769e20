import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes } from 'node:crypto';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;

/** Encrypts text with a key that is derived from a secret, for one purpose. Each text is bound to its owner. */
export class Cipher {
  readonly #key: Buffer;
  readonly #nonceKey: Buffer;

  constructor(secret: string, purpose: string) {
    const keys = Buffer.from(hkdfSync('sha256', secret, '', purpose, 64));
    [this.#key, this.#nonceKey] = [keys.subarray(0, 32), keys.subarray(32)];
  }

  seal(text: string, owner: string): string {
    return this.#seal(text, owner, randomBytes(NONCE_BYTES));
  }

  /** The same, but within a scope one text always gives one result. So equal texts can be told to be equal. */
  sealAlike(text: string, owner: string, scope: string): string {
    const digest = createHmac('sha256', this.#nonceKey).update(
      JSON.stringify([scope, owner, text]),
    );
    return this.#seal(text, owner, digest.digest().subarray(0, NONCE_BYTES));
  }

  #seal(text: string, owner: string, nonce: Buffer): string {
    const cipher = createCipheriv(CIPHER, this.#key, nonce).setAAD(Buffer.from(owner));
    const data = Buffer.concat([cipher.update(text), cipher.final()]);
    return [
      'v1',
      ...[nonce, cipher.getAuthTag(), data].map((part) => part.toString('base64url')),
    ].join('.');
  }

  /** Gives an error for what another key sealed. */
  open(sealed: string, owner: string): string | Error {
    const [, nonce, tag, data] = sealed.split('.').map((part) => Buffer.from(part, 'base64url'));
    try {
      const decipher = createDecipheriv(CIPHER, this.#key, nonce ?? '', { authTagLength: 16 });
      decipher.setAAD(Buffer.from(owner)).setAuthTag(tag ?? Buffer.alloc(0));
      return Buffer.concat([decipher.update(data ?? Buffer.alloc(0)), decipher.final()]).toString();
    } catch (error) {
      return error as Error;
    }
  }
}
