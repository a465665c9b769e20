import { createCipheriv, createDecipheriv, hkdfSync, type Cipher } from 'node:crypto';

/** A place in the order of commits: after so many entries of a change. */
export interface Cursor {
  round: number;
  seq: number;
  place: number;
}

/** The `place` after all of a change's entries. */
export const WHOLE = 0xffffffff;

export function isBefore(a: Cursor, b: Cursor): boolean {
  return (a.round - b.round || a.seq - b.seq || a.place - b.place) < 0;
}

const CIPHER = 'aes-256-ecb';

/** Turns cursors into the ids of events. A cursor counts the changes of all tenants, so it is encrypted, as one block. */
export class EventIds {
  readonly #key: Buffer;
  readonly #cipher: Cipher;

  constructor(secret: string) {
    this.#key = Buffer.from(hkdfSync('sha256', secret, '', 'objectsmith event ids', 32));
    this.#cipher = createCipheriv(CIPHER, this.#key, null).setAutoPadding(false);
  }

  of({ round, seq, place }: Cursor): string {
    const block = Buffer.alloc(16);
    block.writeUIntBE(round, 0, 6);
    block.writeUIntBE(seq, 6, 6);
    block.writeUInt32BE(place, 12);
    return this.#cipher.update(block).toString('base64url');
  }

  /** An id that this server did not give comes out far beyond any change. */
  cursorOf(id: string): Cursor {
    const sealed = Buffer.from(id, 'base64url');
    if (sealed.length !== 16) return { round: Infinity, seq: 0, place: 0 };
    const block = createDecipheriv(CIPHER, this.#key, null).setAutoPadding(false).update(sealed);
    return {
      round: block.readUIntBE(0, 6),
      seq: block.readUIntBE(6, 6),
      place: block.readUInt32BE(12),
    };
  }
}
