import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';

const CIPHER = 'aes-256-gcm';

/** Encrypts text with a key that is derived from a secret, for one purpose. Each text is bound to its owner. */
export class Cipher {
  readonly #key: Buffer;

  constructor(secret: string, purpose: string) {
    this.#key = Buffer.from(hkdfSync('sha256', secret, '', purpose, 32));
  }

  seal(text: string, owner: string): string {
    const nonce = randomBytes(12);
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
