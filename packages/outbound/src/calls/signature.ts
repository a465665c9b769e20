import { createHmac, timingSafeEqual } from 'node:crypto';

export const SIGNATURE_HEADER = 'x-objectstack-signature';

export function sign(secret: string, body: string | Uint8Array): string {
  return `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`;
}

/** Compares in constant time. Only the length, which is no secret, can end it early. */
export function isSigned(secret: string, body: Uint8Array, signature: string): boolean {
  const [expected, given] = [Buffer.from(sign(secret, body)), Buffer.from(signature.toLowerCase())];
  return expected.length === given.length && timingSafeEqual(expected, given);
}
