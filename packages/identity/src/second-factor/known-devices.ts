import { createHmac, timingSafeEqual } from 'node:crypto';
import { DAY_MS } from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import { newId } from '@objectsmith/engine';
import { hashSecret, newSecret } from '../secrets.js';
import { VERIFICATIONS } from '../tables.js';
import type { FactorRow } from './tables.js';

const LIFETIME_MS = 365 * DAY_MS;

/** The wrong codes that one cookie is good for, in all its life. */
const TRIES = 5;

type Factor = Pick<FactorRow, 'id' | 'userId'>;

/**
 * A device that has given a right code gets a signed cookie. That signs nobody in. It gives the device a few tries of
 * its own while the account is locked, so whoever has only the password cannot keep the account's holder out.
 */
export class KnownDevices {
  constructor(private readonly options: { secret: string; baseUrl: () => string }) {}

  /** A `Set-Cookie` header. The cookie ends with the factor. */
  cookieFor(factor: Factor): string {
    const claim = `${Date.now() + LIFETIME_MS}.${newSecret(12)}`;
    const secure = this.options.baseUrl().startsWith('https:') ? '; Secure' : '';
    return `${nameOf(factor)}=${claim}.${this.#sign(factor, claim)}; Max-Age=${LIFETIME_MS / 1000}; Path=/; HttpOnly; SameSite=Lax${secure}`;
  }

  /** Counts a try as wrong, if some cookies are those of a known device that has one left. Gives its id. */
  async takeTry(
    transaction: Transaction,
    factor: Factor,
    cookies = '',
  ): Promise<string | undefined> {
    const shape = new RegExp(`${nameOf(factor)}=((\\d{1,15})\\.[\\da-f]{24})\\.([\\da-f]{64})`);
    const [, claim, until, signature = ''] = shape.exec(cookies) ?? [];
    if (claim === undefined || Number(until) <= Date.now()) return undefined;
    if (!timingSafeEqual(Buffer.from(signature), Buffer.from(this.#sign(factor, claim)))) {
      return undefined;
    }
    const tries = transaction.table(VERIFICATIONS);
    const identifier = hashSecret(`known device ${claim}`);
    if ((await tries.count({ identifier })) >= TRIES) return undefined;
    const [id, now, expiresAt] = [
      newId(),
      new Date().toISOString(),
      new Date(Number(until)).toISOString(),
    ];
    await tries.insert([{ id, identifier, value: '', expiresAt, createdAt: now, updatedAt: now }]);
    return id;
  }

  /** For a try that was not wrong after all. */
  async giveBack(transaction: Transaction, id: string): Promise<void> {
    await transaction.table(VERIFICATIONS).delete({ id });
  }

  #sign({ id }: Factor, claim: string): string {
    return createHmac('sha256', this.options.secret)
      .update(`known device ${id} ${claim}`)
      .digest('hex');
  }
}

/** Several people may share a browser. */
function nameOf({ userId }: Factor): string {
  return `objectsmith.device_${hashSecret(userId).slice(0, 12)}`;
}
