import { expect, it } from 'vitest';
import { isSigned, sign } from './signature.js';

// The second test case of RFC 4231.
const BODY = 'what do ya want for nothing?';
const DIGEST = '5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843';

it('signs with HMAC-SHA256', () => {
  expect(sign('Jefe', BODY)).toBe(`sha256=${DIGEST}`);
});

it.each([
  ['in either case', 'Jefe', BODY, `sha256=${DIGEST.toUpperCase()}`, true],
  ['of another secret', 'jefe', BODY, `sha256=${DIGEST}`, false],
  ['of another body', 'Jefe', `${BODY}\n`, `sha256=${DIGEST}`, false],
  ['without its prefix', 'Jefe', BODY, DIGEST, false],
  ['with as many characters but more bytes', 'Jefe', BODY, `sha256=${'é'.repeat(64)}`, false],
])('judges a signature %s', (_case, secret, body, signature, expected) => {
  expect(isSigned(secret, Buffer.from(body), signature)).toBe(expected);
});
