import { createHmac, hkdfSync } from 'node:crypto';
import type { RowOf } from '@objectsmith/driver-sql';
import type { USERS } from '@objectsmith/identity';

/** Lets an environment know its own accounts in an archive. An id and an address prove nothing: anyone can write those into one. */
export class AccountProofs {
  readonly #key: Buffer;

  constructor(secret: string) {
    this.#key = Buffer.from(hkdfSync('sha256', secret, '', 'objectsmith archived accounts', 32));
  }

  /** The time tells an account from one that an import made under its id, where two environments have one secret. */
  of({ id, createdAt }: RowOf<typeof USERS>, tie: 'member' | 'former'): string {
    return createHmac('sha256', this.#key).update(`${tie} ${createdAt} ${id}`).digest('hex');
  }
}
